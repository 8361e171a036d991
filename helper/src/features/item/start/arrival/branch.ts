import { posix } from 'node:path';
import type { CarriedFile } from '../../../../core/documents/handoff/handoff.ts';
import { misuse, refusal } from '../../../../core/failure.ts';
import { isId } from '../../../../core/process/ids.ts';
import { BRANCH_PREFIX } from '../../../../core/process/layout.ts';
import type { Workspace } from '../../../../core/process/workspace.ts';
import { fields, git, isAncestor, resolveCommit, runGit } from '../../../../repo/git/git.ts';

export interface SpecBranch {
  branch: string;
  tip: string;
  /** The item's folder on it. */
  id?: string;
  files: CarriedFile[];
}

/**
 * The branch's tip, or undefined if it is gone. An unreachable remote is an error, so that an outage does not make the
 * documents count as missing.
 */
function fetchTip(root: string, branch: string): string | undefined {
  const [own, tracking] = [`refs/heads/${branch}`, `refs/remotes/origin/${branch}`];
  const local = resolveCommit(root, own);
  const listed = runGit(root, ['ls-remote', 'origin', own]);
  if (!listed.ok && !local)
    throw misuse(`${branch} cannot be fetched from origin:\n${listed.stderr}`, 'Mend that, and run this again.');
  if (!listed.ok || listed.stdout.trim() === '') return local;
  git(root, ['fetch', '--quiet', '--no-tags', 'origin', `+${own}:${tracking}`]);
  const remote = resolveCommit(root, tracking);
  if (!local || !remote || isAncestor(root, remote, local)) return local ?? remote;
  throw refusal(
    `origin has commits on ${branch} that your branch of that name lacks.`,
    `Run git switch ${branch} and git pull, then run this again.`,
  );
}

function entriesAt(root: string, tip: string, ...args: string[]): { mode: string; blob: string; path: string }[] {
  return fields(git(root, ['ls-tree', '-z', ...args.slice(0, -1), tip, '--', ...args.slice(-1)])).map((line) => {
    const [mode = '', , blob = ''] = line.slice(0, line.indexOf('\t')).split(' ');
    return { mode, blob, path: line.slice(line.indexOf('\t') + 1) };
  });
}

/** Reads the documents from git's objects, so that nothing is checked out before it is known to be safe. */
export function readSpecBranch(
  { root, specDir }: Workspace,
  branch: string,
  names: readonly string[],
  given: string | undefined,
): SpecBranch | undefined {
  const tip = fetchTip(root, branch);
  if (!tip) return undefined;
  const id =
    entriesAt(root, tip, `${specDir}/`)
      .map(({ path }) => posix.basename(path))
      .findLast((name) => isId(name) && `${branch}-`.startsWith(`${BRANCH_PREFIX}${name}-`)) ?? given;
  const folder = `${specDir}/${id ?? ''}`;
  const ancestors = specDir.split('/').map((_, index, parts) => parts.slice(0, index + 1).join('/'));
  const inside = id ? entriesAt(root, tip, '-r', folder) : [];
  const link = [...ancestors.flatMap((path) => entriesAt(root, tip, path)), ...inside].find(
    ({ mode }) => mode === '120000',
  );
  if (link) {
    throw refusal(
      `${link.path} is a symbolic link on ${branch}, so nothing was imported.`,
      'Put the file itself in its place on that branch, and push it.',
    );
  }
  const files = names.flatMap((name) => {
    const entry = inside.find(({ mode, path }) => mode.startsWith('100') && path === `${folder}/${name}`);
    return entry ? { name, text: git(root, ['cat-file', 'blob', entry.blob]) } : [];
  });
  return { branch, tip, id, files };
}

export function ensureLocalBranch(root: string, { branch, tip }: SpecBranch): void {
  if (resolveCommit(root, `refs/heads/${branch}`)) return;
  git(root, ['branch', '--no-track', branch, tip]);
  // `--track` fails in a clone that fetches only one branch.
  git(root, ['config', `branch.${branch}.remote`, 'origin']);
  git(root, ['config', `branch.${branch}.merge`, `refs/heads/${branch}`]);
}
