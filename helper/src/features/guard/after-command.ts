import { messageOf } from '../../core/failure.ts';
import { port } from '../../core/ports/wiring.ts';
import { isProductPath, isTestFile } from '../../core/process/layout.ts';
import type { Checkout } from '../../core/process/workspace.ts';
import { list } from '../../core/text/words.ts';
import { fields, runGit, withDeadline } from '../../repo/git/git.ts';
import { productFacts } from '../../repo/git/product.ts';
import { viewRepository } from '../../repo/git/repository.ts';
import { currentEnv } from '../../repo/processes/invocation.ts';
import { readRecord } from '../../repo/store/record-file.ts';
import type { ItemGuardState } from './state.ts';

function deadlineMs(): number {
  return Number(currentEnv().THE_LOOP_COMPARE_MS) || 5000;
}

function findNewChangesWhileLocked(checkout: Checkout, { id, specDir }: ItemGuardState): string[] {
  const workspace = { ...checkout, specDir, config: {}, warnings: [] };
  const facts = productFacts(workspace, viewRepository(workspace, id), id, readRecord(workspace, id).entries);
  const { fresh, markSeen } = withDeadline(deadlineMs(), facts.changesWhileLocked);
  markSeen();
  return fresh;
}

/** A subagent's worktree starts clean and has no record, so all that is uncommitted there is the subagent's. */
function listUncommitted({ root }: Checkout, { specDir }: ItemGuardState): string[] {
  const args = ['status', '--porcelain', '-z', '--no-renames', '--untracked-files=all'];
  return fields(withDeadline(deadlineMs(), () => runGit(root, args)).stdout)
    .map((line) => ({ path: line.slice(3), isTracked: !line.startsWith('??') }))
    .filter(
      ({ path, isTracked }) => isProductPath(path, specDir) && !port('host').isOwnFile(root, path, () => isTracked),
    )
    .map(({ path }) => path);
}

/** Names what a command or a tool of unknown effect changed while the code is locked. Nothing is reverted. */
export function afterCommand(checkout: Checkout, guardState: ItemGuardState): string | undefined {
  const { id, node, bug, isSubagentWorktree } = guardState;
  try {
    const fresh = (isSubagentWorktree ? listUncommitted : findNewChangesWhileLocked)(checkout, guardState);
    const paths = fresh.filter((path) => !(bug && isTestFile(path)));
    if (paths.length === 0) return undefined;
    return [
      `the-loop: code is locked (${id} is at ${node}), and after this command these product files have changed: ${list(paths, 30)}.`,
      `If your command did that, undo your own change and nothing else.${isSubagentWorktree ? '' : " What still differs is listed in the person's brief."}`,
    ].join('\n');
  } catch (thrown) {
    return `the-loop: product files were not compared after this command. ${messageOf(thrown)} They are compared again at the gate.`;
  }
}
