import { approvedText } from '../../core/process/approvals.ts';
import type { Position } from '../../core/process/evaluate.ts';
import { indexOf } from '../../core/process/graph.ts';
import { isBug } from '../../core/process/item.ts';
import { followCommand } from '../../core/process/parent.ts';
import { landingAuthority, latest } from '../../core/process/record.ts';
import type { ItemGuardState } from './state.ts';

/** The documents that may not be written yet, being past the next unanswered gate. Those approved before stay open. */
function closedDocuments({ item, current, codeLocked }: Position): string[] {
  const ahead = item.graph.nodes.slice(indexOf(item.graph, current.id));
  const gate = ahead.findIndex(({ id, gate: isGate }) => isGate && !item.skips.has(id));
  if (!codeLocked || gate < 0) return [];
  return ahead
    .slice(gate)
    .flatMap(({ document }) => (document?.names ?? []).map((name) => ({ name, role: document?.role })))
    .filter(
      ({ name, role }) =>
        approvedText(item.record, name) === undefined && !(role === 'tasks' && item.documents.has(name)),
    )
    .map(({ name }) => name);
}

export function guardStateAt(position: Position, specDir: string): ItemGuardState {
  const { item, current, codeLocked } = position;
  const followed = latest(item.record, 'followed');
  return {
    kind: 'item',
    specDir,
    id: item.id,
    node: current.id,
    atGate: current.gate !== undefined,
    codeLocked,
    closed: closedDocuments(position),
    bug: isBug(item),
    mayLand: landingAuthority(item.record) !== undefined,
    follows: followed && followCommand(followed),
    words: item.config.words,
  };
}
