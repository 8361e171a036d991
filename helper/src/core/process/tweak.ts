// A tweak is an edit that follows the brief on the result. The person may approve it before it is proved again:
//
//   brief ── edit ── what changed ── approve ── proof, and reviews of new logic ── nothing new ── land
import { errorsIn } from '../documents/finding.ts';
import { keyOf } from '../hash.ts';
import { approvalsOf } from './approvals.ts';
import { digestBeside } from './capabilities.ts';
import { contentAt, specsThrough } from './content.ts';
import type { Position } from './evaluate.ts';
import { indexOf, type Node } from './graph/graph.ts';
import { openFromPeople } from './record/comments.ts';
import { entriesOf, haltOf, type Entry, type EntryOf } from './record/record.ts';
import { requestKey, type Request } from './request.ts';
import type { Item } from './snapshot.ts';

export const resultGate = ({ graph }: Item): Node | undefined =>
  graph.nodes.findLast(({ gate }) => gate?.approves === 'result');

/** The last brief on the whole result, unless the plan has been amended since. */
export function resultBrief(record: readonly Entry[]): EntryOf<'brief'> | undefined {
  const last = entriesOf(record, 'brief', 'approved').findLast((each) =>
    each.type === 'brief' ? each.files : !each.diff,
  );
  return last?.type === 'brief' ? last : undefined;
}

/** What a person may decide of a tweak. There is none once something is known to be wrong with it. */
export function tweakRequest({ item, current, findings, sentBack }: Position): Request | undefined {
  const { graph, record } = item;
  const [gate, brief, at] = [resultGate(item), resultBrief(record), indexOf(graph, current.id)];
  if (!gate || !brief || at <= indexOf(graph, graph.codeOpensAt) || at >= indexOf(graph, gate.id)) return undefined;
  const isOnlyDue = errorsIn(findings).every(
    ({ remedy = 'repair', code }) => /run|edit|advance/.test(remedy) && code !== 'comment-unanswered',
  );
  if (!isOnlyDue || sentBack || haltOf(record) || openFromPeople(record).length > 0) return undefined;
  const content = contentAt(item, gate);
  // The documents that land beside the code need the whole brief.
  if (content.diff === brief.diff || digestBeside(item) !== brief.beside || approvalsOf(record, content).length > 0)
    return undefined;
  const key = keyOf(['tweak', requestKey(item.id, gate.id, content)]);
  return { gate, documents: specsThrough(item, gate), content, key, repairFirst: [], isTweak: true };
}

/** In a lane with no last gate, the authority to land a tweak is all that binds it. */
export function boundDiff({ item }: Position, { isTweak, gate, content }: Request): string | undefined {
  return isTweak && item.skips.has(gate.id) ? content.diff : undefined;
}

/** The change that a person last approved as a tweak, before it was proved or reviewed. */
export function approvedTweak(record: readonly Entry[]): string | undefined {
  const last = entriesOf(record, 'approved', 'land-authorized').findLast(({ diff }) => diff !== undefined);
  return last?.type === 'land-authorized' || last?.isEarly ? last.diff : undefined;
}
