import { existsSync } from 'node:fs';
import { slashFor } from '../../../core/ports/spelling.ts';
import { WORK_ITEM } from '../../../core/process/graph/loops.ts';
import { checkoutsAround } from '../../../repo/git/checkout.ts';
import { activeWorkspace } from '../../../repo/kinds/linked-checkouts.ts';
import { slash } from '../../../repo/ports.ts';
import { readActiveId } from '../../../repo/store/active.ts';
import type { Call } from '../../../repo/store/locate.ts';
import { activeItemsFolder } from '../../../repo/store/run/run-files.ts';
import { findCheckout, openWorkspace } from '../../../repo/store/workspace.ts';
import { printable } from '../../../terminal/wrap.ts';
import { status } from '../read.ts';

const LONGEST = 110;

/** Leaves out parts from the front, since a command that is cut short would name no item. */
function fitted(parts: readonly string[]): string {
  const line = parts.join(' · ');
  return line.length > LONGEST && parts.length > 1 ? fitted(parts.slice(1)) : line;
}

/** Where the active item stands, in one line for a status bar. It is empty with no item, and never fails. */
export function statusLine(call: Call): string {
  try {
    if (call.id === undefined && readActiveId(activeWorkspace(openWorkspace(call.cwd, call.specDir))) === undefined)
      return '';
    const { workItem, state, lane, currentNode, codeLocked, action } = status(call);
    if (state !== 'open' && state !== 'sealed') return state === 'complete' ? '' : `${workItem} · ${state}`;
    const turn =
      action === 'ASK_USER'
        ? `waits for you: ${slashFor({ id: workItem, slash }, state === 'sealed' ? 'land' : 'approve')}`
        : action === 'WAIT'
          ? 'waiting'
          : '';
    const isGate = state === 'sealed' || WORK_ITEM.nodes.some(({ id, gate }) => id === currentNode && gate);
    const parts = [
      workItem.slice(0, 30),
      lane,
      state === 'sealed' ? state : currentNode,
      codeLocked && 'code locked',
      isGate ? turn : turn.replace(/:.*/, ''),
    ];
    return fitted(parts.filter(Boolean).map((part) => printable(String(part))));
  } catch {
    return checkoutsAround(call.cwd).next().value && existsSync(activeItemsFolder(findCheckout(call.cwd).root))
      ? 'cannot be read: run the-loop doctor'
      : '';
  }
}
