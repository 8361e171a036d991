import { once, onceEach } from '../../core/once.ts';
import { isProductPath } from '../../core/process/layout.ts';
import type { EntryOf } from '../../core/process/record.ts';
import type { Workspace } from '../../core/process/workspace.ts';
import { defaultBranch, listRefs, type Ref } from './branches.ts';
import { DETACHED } from './checkout.ts';
import { scan, type Scan } from './scan.ts';
import { makeHasSeal } from './seals.ts';
import { treeFiles, type TreeFile } from './tree.ts';

/** Git's answers at one moment. Each is fetched when first asked for, and shared by all the items that are read with it. */
export interface Repository {
  scan: () => Scan;
  files: () => TreeFile[];
  /** The refs of a base branch or, if it is gone, of the default branch. */
  baseRefs: (branch: string) => Ref[];
  hasSeal: (branch: string, id: string, seal: EntryOf<'sealed'>) => boolean;
  /** Caches `work` by key, since items that began at one commit ask git the same questions. */
  shared: <Value>(key: unknown[], work: () => Value) => Value;
}

/** With `only`, seals are looked up for that item alone, so that the cost does not grow with the number of items. */
export function viewRepository(workspace: Workspace, only?: string): Repository {
  const { root, specDir } = workspace;
  const isProduct = (path: string): boolean => isProductPath(path, specDir);
  const scanned = once(() => scan(root, isProduct, specDir));
  const baseRefs = onceEach((branch) => {
    const refs = listRefs(root, branch);
    return refs.length > 0 ? refs : listRefs(root, defaultBranch(root, DETACHED));
  });
  const sealedOn = onceEach((branch) => {
    const refs = baseRefs(branch);
    const isOwnBase = refs.some(({ name }) => name.endsWith(`/${branch}`));
    return makeHasSeal(workspace, [...new Set(refs.map(({ commit }) => commit))], isOwnBase, only);
  });
  const answers = new Map<string, unknown>();
  return {
    shared<Value>(parts: unknown[], work: () => Value): Value {
      const key = JSON.stringify(parts);
      if (!answers.has(key)) answers.set(key, work());
      return answers.get(key) as Value;
    },
    scan: scanned,
    files: once(() => treeFiles(root, scanned(), isProduct)),
    baseRefs,
    hasSeal: (branch, id, seal) => sealedOn(branch)(id, seal),
  };
}
