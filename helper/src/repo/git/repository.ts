import { once, onceEach } from '../../core/once.ts';
import type { EntryOf } from '../../core/process/record/record.ts';
import type { Workspace } from '../../core/process/workspace.ts';
import { defaultBranch, listRefs, type Ref } from './branches.ts';
import { DETACHED } from './checkout.ts';
import { makeIsProduct } from './product-paths.ts';
import { makeHasSeal } from './seals.ts';
import { readStatus, type Status } from './status.ts';

/** Git's answers at one moment. Each is fetched when first asked for, and shared by all the items that are read with it. */
export interface Repository {
  status: () => Status;
  isProduct: (path: string) => boolean;
  /** The refs of a base branch or, if it is gone, of the default branch. */
  baseRefs: (branch: string) => Ref[];
  hasSeal: (branch: string, id: string, seal: EntryOf<'sealed'>) => boolean;
  /** Caches `work` by key, since items that began at one commit ask git the same questions. */
  shared: <Value>(key: unknown[], work: () => Value) => Value;
}

/** With `only`, seals are looked up for that item alone, so that the cost does not grow with the number of items. */
export function viewRepository(workspace: Workspace, only?: string): Repository {
  const { root } = workspace;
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
    status: once(() => readStatus(root)),
    isProduct: makeIsProduct(workspace),
    baseRefs,
    hasSeal: (branch, id, seal) => sealedOn(branch)(id, seal),
  };
}
