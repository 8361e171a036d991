import { error, type Finding } from '../../core/documents/finding.ts';
import { Failure, messageOf } from '../../core/failure.ts';
import { evaluate, type Position } from '../../core/process/evaluate.ts';
import type { Workspace } from '../../core/process/workspace.ts';
import { viewRepository } from '../../repo/git/repository.ts';
import { loadSnapshot } from '../../repo/store/load.ts';

/** Reports on each item, so that one unreadable item does not hide the others. */
export function eachItem<Report>(
  workspace: Workspace,
  ids: readonly string[],
  report: (position: Position) => Report,
  unreadable: (finding: Finding, id: string) => Report,
): Report[] {
  const repository = viewRepository(workspace);
  return ids.map((id) => {
    try {
      return report(evaluate(loadSnapshot(workspace, id, repository)));
    } catch (thrown) {
      const fix = thrown instanceof Failure ? thrown.fix : 'Run: the-loop doctor';
      return unreadable(
        error('item-unreadable', { file: `${workspace.specDir}/${id}`, line: 1 }, messageOf(thrown), fix),
        id,
      );
    }
  });
}
