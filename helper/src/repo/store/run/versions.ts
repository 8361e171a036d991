import { lstatSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { versionKey } from '../../../core/process/change/seen.ts';
import { RUN_DIR } from '../../../core/process/layout.ts';
import type { SeenVersions } from '../../../core/process/record/review-entries.ts';
import type { Snapshot, Versions } from '../../../core/process/snapshot.ts';
import type { Workspace } from '../../../core/process/workspace.ts';
import { readText, unlessUnreadable } from '../../files/disk.ts';
import { ensureIgnoredFolder, writeFile } from '../../files/write.ts';
import { runGit } from '../../git/git.ts';
import { itemRunFolder } from './run-files.ts';

const LARGEST = 1024 * 1024;

const asText = (text: string): string =>
  text.length > LARGEST || text.includes('\0') ? '' : text.replaceAll('\r\n', '\n');
const keptAt = ({ root }: Workspace, id: string, key: string): string => join(itemRunFolder(root, id), 'versions', key);

export function openVersions(workspace: Workspace, id: string, item: () => Snapshot): Versions {
  const { root } = workspace;
  return {
    now(path) {
      const document = [...item().documents.values()].find(({ file }) => file === path);
      if (document) return asText(document.text);
      const stats = unlessUnreadable(() => lstatSync(join(root, path)));
      return stats?.isFile() ? (stats.size > LARGEST ? '' : asText(readFileSync(join(root, path), 'utf8'))) : undefined;
    },
    atBase(path) {
      const { ok, stdout } = runGit(root, ['cat-file', 'blob', `${item().diff().base}:${path}`]);
      return ok ? asText(stdout) : undefined;
    },
    read: (key) => (/^\w+$/.test(key) ? readText(keptAt(workspace, id, key)) : undefined),
  };
}

/** Keeps these files' texts outside git, so that a later diff can start from them. */
export function saveVersions(workspace: Workspace, { id, versions }: Snapshot, paths: readonly string[]): SeenVersions {
  ensureIgnoredFolder(join(workspace.root, RUN_DIR));
  return Object.fromEntries(
    paths.map((path) => {
      const text = versions.now(path);
      if (text !== undefined) writeFile(keptAt(workspace, id, versionKey(text)), text);
      return [path, versionKey(text)];
    }),
  );
}
