import { rmSync } from 'node:fs';
import { errorsIn } from '../documents/finding.ts';
import { mayLand } from '../process/checks/seal.ts';
import type { Position } from '../process/evaluate.ts';
import { refusal } from '../process/failure.ts';
import { titleOf } from '../process/item.ts';
import { BRANCH_PREFIX } from '../process/layout.ts';
import { startOf } from '../process/record.ts';
import { isSealed } from '../process/targets.ts';
import { unbind } from '../workspace/active.ts';
import { switchBranch } from '../workspace/branches.ts';
import { branchOf } from '../workspace/checkout.ts';
import { commitOf, git, isAncestor, runGit } from '../workspace/git.ts';
import { personBehind } from '../workspace/person.ts';
import { itemRunFolder } from '../workspace/run-files.ts';
import { withItem, type Call } from './call.ts';
import { settle } from './settle.ts';

export interface Landing {
  workItem: string;
  landed: boolean;
  summary: string;
}

function assertSealed(position: Position): void {
  if (isSealed(position)) return;
  const [first] = errorsIn(position.findings);
  throw refusal(
    `${position.item.id} is not ready to land: it is at ${position.current.id}. ${first?.message}`,
    first?.fix ?? '',
  );
}

export function land(call: Call): Promise<Landing> {
  return withItem(call, (held) => {
    const { workspace, id } = held;
    const { root } = workspace;
    const person = mayLand(held.load().record) ? undefined : personBehind(call, root, 'land');
    const position = settle(held);
    const { item } = position;
    const base = startOf(item.record)?.baseBranch ?? '';
    if (position.landed) return { workItem: id, landed: true, summary: `${id} is on ${base} already.` };
    assertSealed(position);
    const branch = branchOf(workspace);
    const tip = commitOf(root, `refs/heads/${base}`);
    if (tip && !isAncestor(root, tip, 'HEAD')) {
      throw refusal(
        `${base} has moved since ${id} was proved.`,
        `Run git merge ${base}, then the-loop advance, and land again.`,
      );
    }
    if (person) held.record({ type: 'land-authorized', ...person });
    settle(held);
    const input = [item.folder, ...item.diff().changes.map(({ path }) => path)].join('\0');
    const paths = ['--pathspec-from-file=-', '--pathspec-file-nul'];
    runGit(root, ['add', '--all', '--ignore-errors', ...paths], { input });
    if (git(root, ['diff', '--cached', '--name-only']) !== '') git(root, ['commit', '--quiet', '-m', titleOf(item)]);
    if (branch !== base) {
      git(root, ['branch', '--force', base, 'HEAD']);
      switchBranch(root, [base]);
      if (branch.startsWith(BRANCH_PREFIX)) git(root, ['branch', '--delete', branch]);
    }
    unbind(root, id);
    rmSync(itemRunFolder(root, id), { recursive: true, force: true });
    return { workItem: id, landed: true, summary: `${id} is complete: it is on ${base}. Nothing was pushed.` };
  });
}
