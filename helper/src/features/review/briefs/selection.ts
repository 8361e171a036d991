import { slashFor } from '../../../core/ports/spelling.ts';
import type { Config } from '../../../core/process/config.ts';
import { isProposable, propose } from '../../../core/process/graph/proposal.ts';
import { highestTierIn } from '../../../core/process/graph/risk.ts';
import { floorOf } from '../../../core/process/graph/walk.ts';
import { approvedInChat, describeImport, importOf } from '../../../core/process/handoff.ts';
import { latest, openProposal, startOf } from '../../../core/process/record/record.ts';
import type { Request } from '../../../core/process/request.ts';
import type { Item } from '../../../core/process/snapshot.ts';
import { blocks, bullets, code, plain, quote } from '../../../core/text/markdown.ts';
import { list } from '../../../core/text/words.ts';

/** What the selection ratifies besides the lane. */
function handoffBrief(item: Item, skip: readonly string[]): string | undefined {
  const imported = importOf(item);
  if (!imported) return undefined;
  const approved = approvedInChat(item).map(({ name }) => name);
  const others = imported.carried.filter((name) => !approved.includes(name));
  return blocks(
    plain(describeImport(imported)),
    approved.length > 0 &&
      `The handoff says that you approved ${list(approved.map((name) => code(`${item.folder}/${name}`)))} in the chat. Choosing a lane ratifies that, and records your approval of the text as it was handed off.`,
    approved.length > 0 && imported.confirmation && quote(imported.confirmation.slice(0, 500)),
    others.length > 0 && `Still to be approved at a gate: ${list(others)}.`,
    skip.length > 0 && `The proposal skips ${list(skip)}: the next gate locks those documents too.`,
  );
}

/** The services' commands run outside the sandbox, so the person reads them with the others. */
function servicesLine({ services = [], prepare }: Config): string {
  const commands = [...services.map(({ up }) => up), ...(prepare ? [prepare] : [])].map(code);
  return commands.length > 0 ? ` Each run of the tests starts with ${list(commands, commands.length)}.` : '';
}

function verifyLine(item: Item, verify: readonly string[]): string {
  return verify.length > 0
    ? `Whatever the lane, these must pass: ${list(verify.map(code), verify.length)}.${servicesLine(item.config)}`
    : `No test command was found, so nothing may be tested. To name one: \`${slashFor(item, 'select')} --verify "COMMAND"\`.`;
}

/** The lane that the agent proposes, its reason, and how to choose otherwise. */
export function proposalLines(item: Item): string | undefined {
  const proposal = openProposal(item.record);
  if (!proposal) return undefined;
  const { lane, why, raised } = proposal;
  const others = Object.keys(item.graph.lanes).filter((name) => name !== lane);
  return [
    `Approving chooses the ${code(lane)} lane (${item.graph.lanes[lane]?.summary}).${raised ? ` It was ${plain(raised)}.` : ''}`,
    `The agent's reason: ${plain(why)}`,
    verifyLine(item, propose(item).verify),
    `For another lane, type \`${slashFor(item, 'select')} --lane ${others.join('|')}\`.`,
  ].join('\n');
}

/** A tier that the agent has raised adds steps to any lane. */
function raisedTierLine(item: Item): string | false {
  const tier = Math.max(latest(item.record, 'tier-raised')?.tier ?? 0, highestTierIn(item.documents.values()) ?? 0);
  const added = [...new Set(floorOf(item.graph, tier))];
  return added.length > 0 && `The agent rates it as risky, which adds ${list(added)}.`;
}

export function selectionBrief(item: Item, { documents }: Request): string {
  const own = proposalLines(item);
  if (own)
    return blocks(
      own,
      raisedTierLine(item),
      !startOf(item.record)?.private && `Its record and proof land with it, in ${code(item.folder)}.`,
      `Type \`${slashFor(item, 'approve')}\` to let the agent make the change. Add \`--land\` to let it land once it is proved, and \`--squash\` for one commit.`,
    );
  const { lane, reason, verify, skip } = propose(item);
  const lanes = Object.entries(item.graph.lanes).map(([name, { summary }]) => `${code(name)}: ${summary}`);
  return blocks(
    handoffBrief(item, skip),
    `Choose a lane. Proposed: ${code(lane)}, because ${reason}.`,
    bullets(lanes),
    verifyLine(item, verify),
    documents.length > 0 &&
      `${list(documents.map(({ name }) => name))}: approved, not pinned. Approving pins those that pass their checks, as they are now.`,
    `Type \`${slashFor(item, 'approve')}\` for ${code(lane)}, or \`${slashFor(item, 'select')} --lane LANE\` for another.${isProposable(item) ? ' Or tell the agent to go on: it reads the code, and proposes a lane.' : ''}`,
  );
}
