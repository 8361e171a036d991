import { misuse, refusal } from '../../core/failure.ts';
import { once } from '../../core/once.ts';
import type { Config } from '../../core/process/config.ts';
import { BRANCH_PREFIX, CONFIG_FILES, RECORD } from '../../core/process/layout.ts';
import { startOf } from '../../core/process/record/record.ts';
import type { Workspace } from '../../core/process/workspace.ts';
import { list } from '../../core/text/words.ts';
import { readActiveItem } from '../store/active-item-file.ts';
import { readConfig } from '../store/config-file.ts';
import { parseRecord, readRecordBackup, union } from '../store/record-file.ts';
import { defaultBranch, listRefs } from './branches.ts';
import { DETACHED, readBranch } from './checkout.ts';
import { askGit, emptyTree, fields, git, resolveCommit, runGit } from './git.ts';
import { branchName } from './item-branches.ts';
import { SEAL_LINE } from './seals.ts';

const LONG_LIVED =
  /^(main|master|trunk|dev|develop|development|next|staging|production|stable|releases?[/-].+|v?\d+\.x)$/;

/** Whether this is a long-lived branch, which work starts from and is merged into, but is not done on. */
export function isTrunk({ root, config }: Workspace, branch: string): boolean {
  if (LONG_LIVED.test(branch) || branch === config.base) return true;
  // A clone of someone's checkout takes their current branch as its default, so a name with a slash does not count.
  return branch !== DETACHED && !branch.includes('/') && branch === defaultBranch(root, branch);
}

function branchNames(root: string, ...filter: string[]): string[] {
  const refs = git(root, ['for-each-ref', '--format=%(refname)', ...filter, 'refs/heads', 'refs/remotes']).split('\n');
  return [...new Set(refs.filter(Boolean).map(branchName))].filter((name) => name !== 'HEAD');
}

/** `develop`, from `develop` or `origin/develop`. Nothing for a commit, a tag or a branch that is gone. */
export function existingBranch(root: string, name: string): string | undefined {
  if (listRefs(root, name).length > 0) return name;
  const ref = askGit(root, 'rev-parse', '--verify', '--quiet', '--symbolic-full-name', '--end-of-options', name);
  return ref && /^refs\/(heads|remotes)\//.test(ref) ? branchName(ref) : undefined;
}

/**
 * The branch that this one was made from, according to the reflog. A clone has no such entry for a teammate's branch.
 */
function loggedSource(root: string, branch: string): string | undefined {
  const log = (ref: string): string[] =>
    askGit(root, 'log', '--walk-reflogs', '--format=%H %gs', ref, '--')?.split('\n') ?? [];
  const [, commit, from] = /^(\w+) branch: Created from (.+)/.exec(log(`refs/heads/${branch}`).at(-1) ?? '') ?? [];
  const move = (): string | undefined =>
    log('HEAD').findLast(
      (line) => line.startsWith(`${commit} checkout: moving from `) && line.endsWith(` to ${branch}`),
    );
  const name = from === 'HEAD' ? move()?.split(' ')[4] : from;
  const source = name && existingBranch(root, name);
  return source === branch ? undefined : source;
}

function itemBase(workspace: Workspace, branch: string): string | undefined {
  const { root, specDir } = workspace;
  const id =
    readActiveItem(root, branch)?.id ?? (branch.startsWith(BRANCH_PREFIX) ? branch.slice(BRANCH_PREFIX.length) : '');
  if (!id) return undefined;
  const committed = askGit(root, 'cat-file', 'blob', `${branch}:${specDir}/${id}/${RECORD}`) ?? '';
  return startOf(union([...parseRecord(committed, RECORD).entries, ...readRecordBackup(workspace, id)]))?.baseBranch;
}

/** The long-lived branches that HEAD has the fewest commits beyond. */
function nearestTrunks(workspace: Workspace, current: string): string[] {
  const { root } = workspace;
  const usual = defaultBranch(root, current);
  const distances = branchNames(root)
    .filter((name) => LONG_LIVED.test(name) || (name === usual && !name.includes('/')))
    .map((name) => {
      const tips = listRefs(root, name).map(({ commit }) => commit);
      return { name, ahead: Number(askGit(root, 'rev-list', '--count', 'HEAD', '--not', ...tips)) };
    });
  const least = Math.min(...distances.map(({ ahead }) => ahead));
  return distances.filter(({ ahead }) => ahead === least).map(({ name }) => name);
}

/** A base that a flag or the config names, checked. */
export function namedBase({ root }: Workspace, name: string, where: string): string {
  const found = name === '' || name.startsWith('-') ? undefined : existingBranch(root, name);
  if (found) return found;
  const known = branchNames(root).filter((each) => !each.startsWith(BRANCH_PREFIX));
  throw misuse(
    `${where} names the branch "${name}", which this clone does not have.`,
    known.length > 0 ? `Fetch it, or use one of ${list(known, 6)}.` : 'Make the first commit, and run this again.',
  );
}

/** The branch that a new item lands on: the flag's, else the config's, else the one that the work was cut from. */
export function chooseBase(workspace: Workspace, { base, here }: { base?: string; here?: boolean }): string {
  const { root, config } = workspace;
  const current = readBranch(workspace);
  if (base !== undefined) return namedBase(workspace, base, '--base');
  if (isTrunk(workspace, current) && (here || !config.base || current === config.base)) return current;
  if (config.base) return namedBase(workspace, config.base, 'The config key base');
  const source = itemBase(workspace, current) ?? loggedSource(root, current);
  const logged = source && (isTrunk(workspace, source) ? source : (itemBase(workspace, source) ?? source));
  if (logged && existingBranch(root, logged)) return logged;
  const [nearest, ...rivals] = nearestTrunks(workspace, current);
  if (nearest && rivals.length === 0) return nearest;
  throw refusal(
    `It is unclear which branch ${current} was cut from${nearest ? `: ${[nearest, ...rivals].join(' or ')}` : ''}. Nothing was started.`,
    'Ask the person which branch this work lands on, and start again with --base BRANCH. The config key base settles it for good.',
  );
}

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

/** Where the branch left its base. On the base itself, that is the uncommitted work or else the last commit. */
export function findBranchBase(workspace: Workspace, given: string | undefined, isDirty: boolean): string {
  const { root } = workspace;
  if (!resolveCommit(root, 'HEAD')) return emptyTree(root);
  const name = given ?? chooseBase(workspace, { here: true });
  // A clone has a ref origin/HEAD, which is not what HEAD means.
  const refs = name === 'HEAD' ? [] : listRefs(root, name).map(({ commit }) => commit);
  if (given === undefined && name === readBranch(workspace))
    return (!isDirty && resolveCommit(root, 'HEAD^')) || (resolveCommit(root, 'HEAD') ?? '');
  const tips = refs.length > 0 ? refs : [resolveCommit(root, name) ?? []].flat();
  if (tips.length === 0)
    throw misuse(
      `--base names "${name}", which is no branch or commit here.`,
      'Fetch it, or name another, such as main or HEAD~1.',
    );
  const met = askGit(root, 'merge-base', 'HEAD', ...tips);
  if (met) return met;
  throw misuse(`This clone does not show where it left ${name}.`, 'In a shallow clone, run: git fetch --unshallow');
}
