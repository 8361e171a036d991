import { misuse } from '../../core/failure.ts';
import { once } from '../../core/once.ts';
import type { Config } from '../../core/process/config.ts';
import { CONFIG_FILES, RECORD } from '../../core/process/layout.ts';
import type { Workspace } from '../../core/process/workspace.ts';
import { readConfig } from '../store/config-file.ts';
import { defaultBranch, listRefs } from './branches.ts';
import { readBranch } from './checkout.ts';
import { fields, git, resolveCommit, runGit } from './git.ts';
import { SEAL_LINE } from './seals.ts';

/** The branch that a pull request goes into, as it is committed. */
export interface BaseBranch {
  config: () => Config;
  hasSeal: (id: string) => boolean;
  /** The paths that changed from where HEAD left this branch until a commit. */
  changedUntil: (commit: string) => string[];
}

export function readBaseBranch(workspace: Workspace, given: string | undefined): BaseBranch {
  const { root, specDir } = workspace;
  const name = given ?? defaultBranch(root, readBranch(workspace));
  const tip =
    resolveCommit(root, `refs/remotes/origin/${name}`) ?? listRefs(root, name)[0]?.commit ?? resolveCommit(root, name);
  if (!tip) throw misuse(`This clone has no branch ${name}.`, 'Fetch it, or name another branch with --base.');
  const fork = once(() => git(root, ['merge-base', 'HEAD', tip]).trim());
  return {
    config: () => {
      const file = CONFIG_FILES.find((path) => runGit(root, ['cat-file', '-e', `${tip}:${path}`]).ok);
      if (!file) return {};
      const bytes = Buffer.from(git(root, ['cat-file', 'blob', `${tip}:${file}`], { encoding: 'latin1' }), 'latin1');
      return readConfig(bytes, `${name}:${file}`).config;
    },
    hasSeal: (id) => runGit(root, ['grep', '-q', '-E', SEAL_LINE, tip, '--', `${specDir}/${id}/${RECORD}`]).ok,
    changedUntil: (commit) => fields(git(root, ['diff', '--name-only', '--no-renames', '-z', fork(), commit, '--'])),
  };
}
