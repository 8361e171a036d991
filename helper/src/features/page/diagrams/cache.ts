import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { sha256 } from '../../../core/hash.ts';
import { unlessUnreadable } from '../../../repo/files/disk.ts';
import { cacheFolder, save } from '../../../repo/files/user-cache.ts';

export async function cached(source: string, draw: () => Promise<string>): Promise<string> {
  const folder = unlessUnreadable(cacheFolder);
  if (!folder) return draw();
  const file = join(folder, `${sha256(source)}.svg`);
  const kept = unlessUnreadable(() => readFileSync(file, 'utf8'));
  if (kept?.endsWith('</svg>')) return kept;
  const svg = await draw();
  unlessUnreadable(() => save(folder, file, svg));
  return svg;
}
