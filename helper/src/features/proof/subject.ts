import { join } from 'node:path';
import { misuse, refusal } from '../../core/failure.ts';
import { classifyFile } from '../../core/process/change/file-kinds.ts';
import { evaluateUntilCode } from '../../core/process/evaluate.ts';
import { isId } from '../../core/process/ids.ts';
import { chooseCommands } from '../../core/process/project-commands.ts';
import type { Change } from '../../core/process/snapshot.ts';
import type { Workspace } from '../../core/process/workspace.ts';
import { readTyped, unlessUnreadable } from '../../repo/files/disk.ts';
import { describeChanges } from '../../repo/git/changes.ts';
import { findBranchBase } from '../../repo/git/choose-base.ts';
import { diffTrees } from '../../repo/git/diff.ts';
import { askGit, emptyTree, resolveCommit } from '../../repo/git/git.ts';
import { viewRepository } from '../../repo/git/repository.ts';
import { readTheChange } from '../../repo/git/the-change.ts';
import { readActiveId } from '../../repo/store/active.ts';
import { findRecord } from '../../repo/store/find-record.ts';
import { loadSnapshot } from '../../repo/store/load.ts';
import { locate, type Call } from '../../repo/store/locate.ts';
import { detectCommands } from '../../repo/store/verify-commands.ts';
import { openWorkspace } from '../../repo/store/workspace.ts';
import { editsToReach, withoutFiles, type Edit } from '../../testing/copy/edits.ts';
import { readAt } from '../challenge/index.ts';
import { activitiesOf } from './activities.ts';

// Which change `challenge` is about: an item's, a branch's, uncommitted work, or a past commit.
interface Subject {
  workspace: Workspace;
  base: string;
  changes: Change[];
  /** Set where a past commit is challenged. */
  commit?: string;
  setting: Edit[];
  commands: string[];
}

function ofBranch(workspace: Workspace, given: string | undefined): Subject {
  const { root, config } = workspace;
  const repository = viewRepository(workspace);
  const isDirty = [...repository.status().dirty].some(
    ([path, { isUntracked }]) => repository.isProduct(path) && (!isUntracked || /code|test/.test(classifyFile(path))),
  );
  const { base, changes } = readTheChange(workspace, repository, findBranchBase(workspace, given, isDirty));
  return { workspace, base, changes, setting: [], commands: config.verify ?? detectCommands(root) };
}

function ofCommit(workspace: Workspace, commit: string, given: string | undefined): Subject {
  const { root, config } = workspace;
  const isFirst =
    given === undefined && !/^parent /m.test(askGit(root, 'cat-file', 'commit', commit)?.split('\n\n')[0] ?? '');
  const base = isFirst
    ? emptyTree(root)
    : given === undefined
      ? resolveCommit(root, `${commit}^`)
      : askGit(root, 'merge-base', '--end-of-options', commit, given);
  if (!base)
    throw misuse(
      `This clone does not have what ${commit.slice(0, 10)} is to be compared with.`,
      'Check --base. In a shallow clone, run: git fetch --unshallow',
    );
  const { isProduct } = viewRepository(workspace);
  const changes = describeChanges(
    root,
    base,
    commit,
    diffTrees(root, base, commit).filter(({ path }) => isProduct(path)),
  );
  const setting = editsToReach(root, commit);
  const readThen = (name: string): string | undefined =>
    setting.some(({ path }) => path === name)
      ? readAt(root, commit, name)
      : unlessUnreadable(() => readTyped(join(root, name)));
  return { workspace, base, commit, changes, setting, commands: config.verify ?? chooseCommands(readThen) };
}

export function findSubject(call: Call, base: string | undefined): Subject {
  const here = openWorkspace(call.cwd, call.specDir);
  const isItem = call.id !== undefined && isId(call.id) && findRecord(here, call.id).length > 0;
  const commit = call.id !== undefined && !isItem && resolveCommit(here.root, call.id);
  if (commit) return ofCommit(here, commit, base);
  if (call.id !== undefined && !isItem && /^[\da-f]{7,}$|[~^]/.test(call.id))
    throw misuse(`There is no commit or item "${call.id}" here.`, 'Fetch it, or name another, such as HEAD~1.');
  if (call.id === undefined && (base !== undefined || readActiveId(here) === undefined)) return ofBranch(here, base);
  const { workspace, id } = locate(call);
  const { item, codeLocked } = evaluateUntilCode(loadSnapshot(workspace, id));
  if (!item.isOnItsBranch() || item.isLanded())
    throw refusal(
      `${id} is not under way on this branch, so its change is not at hand.`,
      `Leave the id out to challenge this branch, or run: the-loop start ${id}`,
    );
  const approved = codeLocked ? [] : activitiesOf(item).flatMap((activity) => activity.commands);
  const diff = item.diff();
  const own =
    base === undefined
      ? { workspace, base: diff.base, changes: diff.changes, setting: withoutFiles(diff.prior) }
      : ofBranch(workspace, base);
  return {
    ...own,
    commands: approved.length > 0 ? approved : (workspace.config.verify ?? detectCommands(workspace.root)),
  };
}
