import { slash } from '../../../core/ports/wiring.ts';
import type { Item } from '../../../core/process/item.ts';
import { propose } from '../../../core/process/proposal.ts';
import type { Request } from '../../../core/process/request.ts';
import { blocks, bullets, code } from '../../../core/text/markdown.ts';
import { list } from '../../../core/text/words.ts';
import { handoffBrief } from './handoff.ts';

export function selectionBrief(item: Item, { documents }: Request): string {
  const { lane, reason, verify, skip } = propose(item);
  const lanes = Object.entries(item.graph.lanes).map(([name, { summary }]) => `${code(name)}: ${summary}`);
  return blocks(
    handoffBrief(item, skip),
    `Choose a lane. Proposed: ${code(lane)}, because ${reason}.`,
    bullets(lanes),
    verify.length > 0
      ? `Whatever the lane, these must pass: ${list(verify.map(code), verify.length)}.`
      : 'No test command was found. For a lane with no testing plan, name one with `--verify "COMMAND"`.',
    documents.length > 0 &&
      `${list(documents.map(({ name }) => name))}: approved, not pinned. Approving pins those that pass their checks, as they are now.`,
    `Type \`${slash('approve')}\` for ${code(lane)}, or \`${slash('select')} --lane LANE\` for another.`,
  );
}
