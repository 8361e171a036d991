import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { onceEach } from '../../core/once.ts';
import { DRAFT_PREFIX, isProductPath, RECORD } from '../../core/process/layout.ts';
import type { Workspace } from '../../core/process/workspace.ts';
import { isSharedMark } from '../files/folder-marks.ts';

const OPENS_AN_ITEM = [RECORD, 'requirements.md', 'bugfix.md', 'brainstorm.md', 'design.md', 'tasks.md'];
/** For a folder that is no longer there. */
const OF_AN_ITEM = /\.(md|jsonl)$|\/(\.[^/]+|work-item-state\.json|biome\.jsonc?)$|\/(evidence|pr-loops)\//;

/** As `isProductPath`, but in the spec folder only the items' own folders are set apart. An API's schema there is code. */
export function makeIsProduct({ root, specDir }: Pick<Workspace, 'root' | 'specDir'>): (path: string) => boolean {
  const isItem = onceEach((name) => {
    const folder = join(root, specDir, name);
    if (name.startsWith(DRAFT_PREFIX) || OPENS_AN_ITEM.some((file) => existsSync(join(folder, file)))) return true;
    return existsSync(folder) ? false : undefined;
  });
  return (path) => {
    if (!path.startsWith(`${specDir}/`)) return isProductPath(path, specDir);
    const end = path.indexOf('/', specDir.length + 1);
    if (isSharedMark(specDir, path)) return false;
    if (end > 0 && OPENS_AN_ITEM.includes(path.slice(end + 1))) return false;
    return end < 0 || !(isItem(path.slice(specDir.length + 1, end)) ?? OF_AN_ITEM.test(path));
  };
}
