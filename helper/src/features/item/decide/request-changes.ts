import { join, sep } from 'node:path';
import { misuse, refusal } from '../../../core/failure.ts';
import { addressOf, slashFor } from '../../../core/ports/spelling.ts';
import { findPlace, nearestPlace, splitComment, splitQuote, followQuote } from '../../../core/process/change/places.ts';
import { pathsToReview } from '../../../core/process/change/seen.ts';
import { contentAt, specsThrough } from '../../../core/process/content.ts';
import type { Position } from '../../../core/process/evaluate.ts';
import { nodeNamed } from '../../../core/process/graph/graph.ts';
import { isSealed } from '../../../core/process/graph/targets.ts';
import type { Decided } from '../../../core/process/opened.ts';
import { nodeToAnswerAt, openFromPeople } from '../../../core/process/record/comments.ts';
import { latest, type Fact, entriesOf } from '../../../core/process/record/record.ts';
import type { Comment } from '../../../core/process/record/review-entries.ts';
import { openRequest, type Request } from '../../../core/process/request.ts';
import type { Item } from '../../../core/process/snapshot.ts';
import { resultBrief, resultGate } from '../../../core/process/tweak.ts';
import { inSingleQuotes, oneLine } from '../../../core/text/words.ts';
import { slash } from '../../../repo/ports.ts';
import type { Call } from '../../../repo/store/locate.ts';
import { saveVersions } from '../../../repo/store/run/versions.ts';
import { commentFacts } from '../../review/index.ts';
import { decide, recordFeedback, requestAt, type DecisionContext } from './decision.ts';

/** The request to send back: the open gate's or, for a sealed item or one that is still answering, the last one's. */
function requestToRefuse(position: Position): Request {
  const { item } = position;
  const isAnswering = openFromPeople(item.record).length > 0;
  const last = isAnswering ? nodeNamed(item.graph, latest(item.record, 'changes-requested')?.node ?? '') : undefined;
  const isResult = isSealed(position) || (!position.codeLocked && (isAnswering || resultBrief(item.record)));
  const gate = isResult ? resultGate(item) : last;
  if (!gate || openRequest(position)) return requestAt(position);
  return { gate, documents: specsThrough(item, gate), content: contentAt(item, gate), key: '', repairFirst: [] };
}

export function sendBack(
  context: DecisionContext,
  request: Request,
  words: string,
  comments: readonly Fact[] = [],
): Fact[] {
  const {
    workspace,
    position: { item },
  } = context;
  const fact: Fact = {
    type: 'changes-requested',
    ...context.person,
    node: request.gate.id,
    ...request.content,
    message: words,
    files: saveVersions(workspace, item, pathsToReview(item, request.content.diff !== undefined)),
  };
  context.record(fact, ...comments);
  if (words) recordFeedback(context, request, 'changes requested', words);
  return [fact, ...comments];
}

type Placed = Pick<Comment, 'where' | 'text' | 'quote'>;

/** A page keeps its drafts until it is loaded again, so its next command repeats those that were sent. */
function withoutRepeats({ record }: Item, comments: readonly Placed[]): Placed[] {
  const isAmong = (earlier: readonly Comment[], { where, text, quote }: Placed): boolean =>
    earlier.some((each) => each.text === text && (quote ? each.quote === quote : each.where === where));
  const fresh = comments.filter((each) => !each.quote || !isAmong(entriesOf(record, 'comment'), each));
  return (fresh.length > 0 ? fresh : comments).filter((each) => !isAmong(openFromPeople(record), each));
}

/** Refuses unless every comment has a place that exists. The refusal holds the whole command again, mended. */
function assertPlaced(item: Item, call: Call, words: string, given: readonly string[]): Placed[] {
  const faults: string[] = [];
  const comments = given.map((comment) => {
    const { text: whole, quote } = splitQuote(comment);
    const { where: named, text } = splitComment(whole) ?? { where: undefined, text: comment };
    const where = named && followQuote(item, named, quote);
    // What the page showed was there, though it may be gone by now.
    if (where !== undefined && (quote ?? findPlace(item, where))) return { where, text, quote };
    const nearest = where === undefined ? undefined : nearestPlace(item, where);
    faults.push(
      where === undefined
        ? `"${oneLine(comment).slice(0, 40)}" is not WHERE: TEXT, where WHERE is FILE:LINE, a criterion's id or design.md#heading.`
        : `There is no ${where}.${nearest ? ` The nearest place is ${nearest}.` : ''}`,
    );
    return { where: nearest ?? where ?? 'WHERE', text };
  });
  if (faults.length === 0) return comments;
  const command = [
    call.route === 'typed' ? slash('request-changes') : 'the-loop request-changes',
    ...addressOf(item, 'request-changes'),
    ...(words ? ['-m', inSingleQuotes(words)] : []),
    ...comments.map(({ where, text }) => `--comment ${inSingleQuotes(`${where}: ${text}`)}`),
  ];
  throw refusal(`${faults.join(' ')} Nothing was recorded.`, `Check this, and send it:\n${command.join(' ')}`);
}

export function requestChanges(
  call: Call,
  message: string | undefined,
  given: readonly string[] = [],
): Promise<Decided> {
  const words = message?.trim() ?? '';
  if (!words && given.length === 0)
    throw misuse(
      'request-changes needs to say what to change.',
      `Add it: -m "Name the columns in R1", or --comment 'R1.2: name the columns'.`,
    );
  return decide(call, 'request-changes', (context) => {
    const { workspace, position, person } = context;
    const request = requestToRefuse(position);
    if (request.gate.gate?.approves === 'selection') {
      throw refusal(
        'There is nothing to change yet: the item waits for its lane.',
        `Choose another with ${slashFor(position.item, 'select')} --lane LANE.`,
      );
    }
    const from = { author: person.by, origin: 'person', node: nodeToAnswerAt(position) } as const;
    const root = join(workspace.root, sep);
    const fromRoot = given.map((comment) => (comment.startsWith(root) ? comment.slice(root.length) : comment));
    const placed = withoutRepeats(position.item, assertPlaced(position.item, call, words, fromRoot));
    if (!words && placed.length === 0)
      throw refusal(
        'These comments were sent already, and wait for their answers.',
        `To have the agent go on, type ${slashFor(position.item, 'work-on')}.`,
      );
    const comments = placed.map((comment) => ({ ...comment, ...from }));
    return sendBack(context, request, words, commentFacts(workspace, position.item, comments));
  });
}
