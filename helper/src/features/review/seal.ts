import { todo, type Finding } from '../../core/documents/finding.ts';
import { contentAt, includes } from '../../core/process/content.ts';
import type { Position } from '../../core/process/evaluate.ts';
import type { Node } from '../../core/process/graph/graph.ts';
import { nodeFindings } from '../../core/process/graph/judge.ts';
import { WORK_ITEM } from '../../core/process/graph/loops.ts';
import { needsPullRequest } from '../../core/process/pull-requests.ts';
import { latest, standingSeal, type Sealed } from '../../core/process/record/record.ts';
import { placeIn, type Change, type Item } from '../../core/process/snapshot.ts';
import { promisesToSeal } from '../proof/index.ts';

/** How a seal notes one changed file. */
export function sealedForm({ object, digest }: Change): string {
  return `${object.slice(0, 12)}:${digest.slice(0, 12)}`;
}

export function sealFor(position: Position): Sealed {
  const { item, current: node, verdicts } = position;
  const walked = verdicts.filter(({ status }) => status !== 'skipped');
  return {
    type: 'sealed',
    ...contentAt(item, node),
    tree: item.tree(),
    tier: item.risk.tier,
    notes: Object.fromEntries(walked.flatMap((verdict) => (verdict.note ? [[verdict.node, verdict.note]] : []))),
    waived: walked.filter(({ status }) => status === 'waived').map((verdict) => verdict.node),
    base: item.diff().base,
    files: Object.fromEntries(item.diff().changes.map((change) => [change.path, sealedForm(change)])),
    ...promisesToSeal(position),
  };
}

/** The seal that is due. A result that is reviewed on a pull request is sealed first, since a push can cost a review. */
export function dueSeal(position: Position): Sealed | undefined {
  const { item, current, findings } = position;
  if (findings[0]?.code === 'unsealed') return sealFor(position);
  const isAsked = current.gate?.approves === 'result' && findings.every(({ remedy }) => remedy === 'ask');
  if (!isAsked || item.graph !== WORK_ITEM || !latest(item.record, 'linked') || !needsPullRequest(position))
    return undefined;
  const [first] = nodeFindings(item, item.graph.nodes.at(-1) as Node);
  return first?.code === 'unsealed' ? { ...sealFor(position), awaits: current.id } : undefined;
}

export function sealed(item: Item, node: Node): Finding[] {
  const held = standingSeal(item.record);
  if (held?.tier === item.risk.tier && held.tree === item.tree() && includes(held, contentAt(item, node))) return [];
  return [
    todo('advance', 'unsealed', placeIn(item), `${item.id} is not sealed on this content.`, 'Run: the-loop advance'),
  ];
}
