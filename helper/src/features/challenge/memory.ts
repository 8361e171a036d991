// Results are kept outside the repository, under a key for all the content that they depend on.
import { join } from 'node:path';
import { keyOf } from '../../core/hash.ts';
import { readCache, unlessUnreadable } from '../../repo/files/disk.ts';
import { cacheFolder, save } from '../../repo/files/user-cache.ts';

export interface Memory {
  recall: <Value>(key: unknown) => Value | undefined;
  keep: (key: unknown, value: unknown) => void;
  close: () => void;
}

/** `setting` is what every result depends on. A checkout has one memory, which a new setting empties. */
export function openMemory(root: string, setting: unknown): Memory {
  const folder = unlessUnreadable(cacheFolder);
  const file = folder && join(folder, `challenge-${keyOf(root).slice(0, 16)}.json`);
  const saved = file ? readCache<{ setting: string; values: Record<string, unknown> }>(file) : undefined;
  const [old, values] = [saved?.setting === keyOf(setting) ? saved.values : {}, {} as Record<string, unknown>];
  return {
    recall: <Value>(key: unknown) => (values[keyOf(key)] ??= old[keyOf(key)]) as Value | undefined,
    keep: (key, value) => void (values[keyOf(key)] = value),
    close() {
      if (folder && file)
        unlessUnreadable(() => save(folder, file, JSON.stringify({ setting: keyOf(setting), values })));
    },
  };
}
