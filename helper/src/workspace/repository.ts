import { isProductPath, RECORD } from '../process/layout.ts';
import { defaultBranch, refsOf, type Ref } from './branches.ts';
import { DETACHED } from './checkout.ts';
import { fields, runGit } from './git.ts';
import { once, onceEach } from '../documents/once.ts';
import { scan, type Scan } from './scan.ts';
import { treeFiles, type TreeFile } from './tree.ts';
import type { Workspace } from './workspace.ts';

/** Git's answers at one moment. Each is fetched when first asked for, and shared by all the items that are read with it. */
export interface Repository {
  scan: () => Scan;
  files: () => TreeFile[];
  /** The refs of a base branch or, if it is gone, of the default branch. */
  baseRefs: (branch: string) => Ref[];
  hasSeal: (branch: string, id: string) => boolean;
  /** Items that began at one commit ask the same of git. */
  shared: <Value>(key: unknown[], work: () => Value) => Value;
}

export const SEAL_LINE = '^\\{"v":[0-9]+,"type":"sealed"';

/** With `only`, seals are looked up for that item alone, which does not grow with the number of items. */
export function viewRepository({ root, specDir }: Workspace, only?: string): Repository {
  const isProduct = (path: string): boolean => isProductPath(path, specDir);
  const scanned = once(() => scan(root, isProduct, specDir));
  const baseRefs = onceEach((branch) => {
    const refs = refsOf(root, branch);
    return refs.length > 0 ? refs : refsOf(root, defaultBranch(root, DETACHED));
  });
  const sealedOn = onceEach((branch) => {
    const commits = [...new Set(baseRefs(branch).map(({ commit }) => commit))];
    const within = only
      ? `:(literal)${specDir}/${only}/${RECORD}`
      : `:(glob)${specDir.replace(/[*?[\\]/g, '\\$&')}/*/${RECORD}`;
    const args = ['--no-literal-pathspecs', 'grep', '-l', '-z', '-E', SEAL_LINE, ...commits, '--', within];
    const found = commits.length > 0 ? fields(runGit(root, args).stdout) : [];
    return new Set(found.map((match) => match.slice(match.indexOf(':') + 1)));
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
    hasSeal: (branch, id) => sealedOn(branch).has(`${specDir}/${id}/${RECORD}`),
  };
}
