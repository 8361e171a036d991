import { withFeedback } from '../../../core/documents/edits.ts';
import { errorsIn } from '../../../core/documents/finding.ts';
import { misuse, refusal } from '../../../core/failure.ts';
import { keyOf } from '../../../core/hash.ts';
import { nextAction } from '../../../core/process/coordinator.ts';
import { evaluate, type Position } from '../../../core/process/evaluate.ts';
import type { Decided } from '../../../core/process/opened.ts';
import { describeEntry } from '../../../core/process/record/history.ts';
import {
  haltOf,
  latest,
  openProposal,
  type Entry,
  type Fact,
  type Person,
} from '../../../core/process/record/record.ts';
import { openRequest, type Request } from '../../../core/process/request.ts';
import { statusOf } from '../../../core/process/status.ts';
import { tweakRequest } from '../../../core/process/tweak.ts';
import { plain, quote } from '../../../core/text/markdown.ts';
import { slash } from '../../../repo/ports.ts';
import { editDocument } from '../../../repo/store/item-files.ts';
import { withItem, type Call, type LockedItem } from '../../../repo/store/locate.ts';
import { personBehind } from '../../../repo/store/person.ts';
import { lastShown, readSession, TERMINAL, updateSession } from '../../../repo/store/run/sessions.ts';
import { findCheckout, itemFolder } from '../../../repo/store/workspace.ts';
import { reconcile } from '../advance/reconcile.ts';
import { showBrief } from '../advance/step.ts';
import { publishTicket } from '../advance/ticket.ts';
import { routeToChildItem } from '../kinds/delegate.ts';

export interface DecisionContext extends LockedItem {
  person: Person;
  position: Position;
}

export async function concludeDecision(
  decision: string,
  person: Person,
  facts: readonly Fact[],
  locked: LockedItem,
): Promise<Decided> {
  const { workItem, currentNode, codeLocked, next } = statusOf(reconcile(locked));
  const summary =
    facts.flatMap((fact) => describeEntry(fact as Entry)?.what.replace(/:$/, '.') ?? []).join('\n') +
    (await publishTicket(locked));
  const isClosed = facts.some(({ type }) => type === 'closed');
  const rest = isClosed
    ? ` Commit ${itemFolder(locked.workspace, locked.id)} on its base branch, so that others see this.`
    : '';
  return { decision, ...person, workItem, summary: summary + rest, currentNode, codeLocked, next };
}

/** What all decisions share: only a person makes one, and only on an item that is under way. */
export function decide(call: Call, verb: string, apply: (context: DecisionContext) => Fact[]): Promise<Decided> {
  const person = personBehind(call, findCheckout(call.cwd).root, verb);
  return withItem(
    ['approve', 'request-changes', 'waive'].includes(verb) ? routeToChildItem(call) : call,
    (locked) => {
      const position = evaluate(locked.load());
      const { id, record } = position.item;
      if (position.landed)
        throw refusal(`${id} is complete, so there is nothing to decide.`, 'Start a new item for more work.');
      const halt = haltOf(record);
      if (halt)
        throw refusal(
          `${id} was ${halt.type} by ${halt.by}.`,
          `Resume it first: ${slash('work-on')} ${id}, or the-loop start ${id}`,
        );
      const facts = apply({ ...locked, person, position });
      const { shown } = readSession(locked.workspace.root, locked.session);
      if (shown?.item === id)
        updateSession(locked.workspace.root, locked.session, { shown: { ...shown, answered: true } });
      return concludeDecision(verb, person, facts, locked);
    },
    { evenAsleep: true },
  );
}

/** The open gate's request. Refuses if no gate is open. */
export function requestAt(position: Position): Request {
  const request = openRequest(position) ?? tweakRequest(position);
  if (request) return request;
  const { current, item, findings } = position;
  const errors = errorsIn(findings).slice(0, 5);
  const lines = errors.map(({ file, line, message }) => `\n  ${file}:${line}: ${message}`).join('');
  throw refusal(`No gate is open: ${item.id} is at ${current.id}.${lines}`, errors[0]?.fix ?? 'Run: the-loop advance');
}

/** Whether the agent has changed its proposal since a brief showed an earlier one. */
function isReproposed(record: readonly Entry[]): boolean {
  const proposal = openProposal(record);
  const before = proposal ? record.slice(0, record.indexOf(proposal)) : [];
  const sinceFirst = before.slice(before.findIndex(({ type }) => type === 'proposed'));
  return latest(before, 'proposed') !== undefined && latest(sinceFirst, 'brief') !== undefined;
}

/** Refuses a decision on content that the person was not shown. The refusal shows the brief, so a second try works. */
export function assertShown(context: DecisionContext, request: Request): void {
  const { position } = context;
  const { record } = position.item;
  const brief = latest(record, 'brief');
  const shownIn = (session: string): string | undefined => lastShown(context.workspace.root, session, context.id);
  // Another session may have shown something newer, so check this one's own brief. If it has shown none, as after
  // /clear, use the last brief on the ticket.
  const seen =
    context.session === TERMINAL ? [brief?.shown] : [shownIn(context.session) ?? brief?.shown, shownIn(TERMINAL)];
  // The agent's own shell shows a brief too, so a changed proposal counts only once the helper itself has told the person.
  const isSwapped =
    isReproposed(record) && readSession(context.workspace.root, context.session).told?.key !== request.key;
  if ((seen.includes(request.key) || position.sentBack) && !isSwapped) return;
  const text = showBrief(context, position, nextAction(position));
  updateSession(context.workspace.root, context.session, { told: { key: request.key, text: keyOf(text) } });
  const changed = isSwapped
    ? "The agent's proposal"
    : (request.isTweak || brief?.node === request.gate.id) && 'The content';
  const why = changed ? `${changed} changed after its brief was shown` : "This gate's brief had not been shown";
  throw refusal(`${why}, so nothing was recorded.\n\n${text}\n`, 'Read this, and give your decision again.');
}

/**
 * Writes the person's feedback into the document that the gate judges. Feedback on the result goes only on the ticket.
 */
export function recordFeedback(
  { workspace, id, person, position }: DecisionContext,
  request: Request,
  decision: string,
  message: string,
): void {
  if (request.content.diff) return;
  const producers = position.item.graph.nodes.filter((node) => request.gate.gate?.of?.includes(node.id));
  const own = request.documents.find(({ name }) => producers.some(({ document }) => document?.names.includes(name)));
  const name = (own ?? request.documents.at(-1))?.name;
  const feedback = `**${plain(person.by)}**, ${new Date().toISOString().slice(0, 10)}, ${decision}:\n\n${quote(message)}`;
  if (name)
    editDocument(workspace, id, name, (document) =>
      document.text.includes(feedback) ? document.text : withFeedback(document, feedback),
    );
}

export interface LandFlags {
  land?: boolean;
  squash?: boolean;
}

export function assertLandFlags({ land, squash }: LandFlags): void {
  if (squash && !land)
    throw misuse(
      '--squash says how to land, and --land was not given.',
      'Add --land, or leave --squash for the landing.',
    );
}

export function authorityFacts(person: Person, { land, squash }: LandFlags, diff?: string): Fact[] {
  return land ? [{ type: 'land-authorized', ...person, squash: squash || undefined, diff }] : [];
}
