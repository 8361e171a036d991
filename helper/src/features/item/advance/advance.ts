import { error } from '../../../core/documents/finding.ts';
import { misuse, refusal } from '../../../core/failure.ts';
import { slashFor } from '../../../core/ports/spelling.ts';
import { messageFacts } from '../../../core/process/change/commit-message.ts';
import { DEFAULT_TARGET, nextAction, type Action } from '../../../core/process/coordinator.ts';
import { evaluate, evaluateUntilCode } from '../../../core/process/evaluate.ts';
import { WORK_ITEM } from '../../../core/process/graph/loops.ts';
import { assertTier } from '../../../core/process/graph/proposal.ts';
import { recordedRisk } from '../../../core/process/graph/risk.ts';
import { assertTarget } from '../../../core/process/graph/targets.ts';
import { latest, type Fact } from '../../../core/process/record/record.ts';
import { placeIn } from '../../../core/process/snapshot.ts';
import { withinStep } from '../../../core/process/unattended.ts';
import type { Workspace } from '../../../core/process/workspace.ts';
import { gitObstacle } from '../../../repo/git/stash.ts';
import { loadSnapshot } from '../../../repo/store/load.ts';
import { locate, withItem, type Call, type LockedItem } from '../../../repo/store/locate.ts';
import { artifactFact, recordCleanReview } from '../../review/index.ts';
import { delegateToChildItems, forChildItem } from '../kinds/delegate.ts';
import { reconcile } from './reconcile.ts';
import { syncedStep } from './synced-step.ts';
import { publishTicket } from './ticket.ts';

export interface AdvanceOptions {
  through?: string;
  /** A question to park for the person. */
  ask?: string;
  /** Something for the ticket, such as the person's answer. */
  note?: string;
  tier?: number;
  /** The URL of the published page, or `none`. */
  artifact?: string;
  /** What `land` commits with. */
  commitMessage?: string;
  /** Who reviewed the change and found nothing. */
  cleanReview?: string;
  /** Prints the guidance although this session has had it. */
  guidance?: boolean;
}

function agentFacts(locked: LockedItem, { ask, note, tier, artifact, commitMessage }: AdvanceOptions): Fact[] {
  if ((ask ?? note ?? tier ?? artifact ?? commitMessage) === undefined) return [];
  const position = evaluate(locked.load());
  const { item, landed } = position;
  if (landed) throw refusal(`${item.id} is complete, so its record is closed.`, 'Start a new item for more work.');
  if (tier !== undefined && tier < item.risk.tier) {
    throw refusal(
      `The tier is ${item.risk.tier}, and only a person lowers it.`,
      `A person types ${slashFor(item, 'select')} --tier ${tier}.`,
    );
  }
  const facts: Fact[] = tier !== undefined && tier > recordedRisk(item).tier ? [{ type: 'tier-raised', tier }] : [];
  if (note && latest(item.record, 'note')?.text !== note) facts.push({ type: 'note', text: note });
  if (artifact !== undefined) facts.push(artifactFact(position, artifact));
  facts.push(...messageFacts(item.record, commitMessage));
  if (ask) facts.push({ type: 'question', text: ask });
  return facts;
}

/** While git is in the middle of something, the one action is to finish that, and nothing is written. */
export function finishGit(workspace: Workspace, id: string): Action | undefined {
  const obstacle = gitObstacle(workspace, id);
  if (!obstacle) return undefined;
  const { code, message: summary, fix } = obstacle;
  const { current, item } = evaluateUntilCode(loadSnapshot(workspace, id));
  const findings = [error(code, placeIn(item), summary, fix)];
  return { action: 'REPAIR', workItem: id, node: current.id, summary, findings, resume: `the-loop advance ${id}` };
}

async function act(locked: LockedItem, options: AdvanceOptions, through: string): Promise<Action> {
  const facts = agentFacts(locked, options);
  if (options.cleanReview !== undefined) recordCleanReview(locked, reconcile(locked), options.cleanReview);
  if (facts.length > 0) locked.record(...facts);
  if (!options.ask) return syncedStep(locked, through);
  const { workItem, node, resume } = nextAction(reconcile(locked), through);
  const summary = `The agent has a question.${await publishTicket(locked)}`;
  return { action: 'ASK_USER', workItem, node, summary, findings: [], resume, brief: options.ask };
}

export async function advance(call: Call, options: AdvanceOptions = {}): Promise<Action> {
  const { through = DEFAULT_TARGET, ask, tier } = options;
  assertTarget(WORK_ITEM, through);
  if (tier !== undefined) assertTier(tier);
  if (ask?.trim() === '') throw misuse('--ask got no question.', 'Give it in quotes: --ask "Which of the two ...?"');
  if (options.cleanReview?.trim() === '')
    throw misuse('--clean-review got no reviewer.', "Say who reviewed: --clean-review 'a fresh subagent'");
  const { workspace, id } = locate(call);
  const own = (given: AdvanceOptions): Promise<Action> => withItem(call, (locked) => act(locked, given, through));
  const action = finishGit(workspace, id) ?? (await own(options));
  const next = await delegateToChildItems(call, forChildItem(action, workspace), syncedStep, () => own({}));
  return withinStep(next, call.env.THE_LOOP_STEP);
}
