import { todo, toRun, type Finding } from '../../documents/finding.ts';
import { criteriaOf, findPlace } from '../change/places.ts';
import { followLine, versionKey } from '../change/seen.ts';
import { isBeforeCode, nodesThrough, type Node } from '../graph/graph.ts';
import { placeIn, type Item } from '../snapshot.ts';
import {
  areExperimentsDue,
  isClosedByTest,
  readableTestPath,
  stateWord,
  stillFails,
  trialOf,
  worstFirst,
} from './experiments.ts';
import { entriesOf, type Entry, type EntryOf } from './record.ts';
import type { Comment, TriedFinding } from './review-entries.ts';

export function answerTo(record: readonly Entry[], ref: string): string | undefined {
  return entriesOf(record, 'answered').findLast((answer) => answer.ref === ref)?.text;
}

export function openComments(record: readonly Entry[]): EntryOf<'comment'>[] {
  return entriesOf(record, 'comment').filter(
    (comment) => answerTo(record, comment.ref) === undefined && !(comment.test && isClosedByTest(record, comment)),
  );
}

/** The unanswered comments, less the reviewers' findings. */
export function openFromPeople(record: readonly Entry[]): EntryOf<'comment'>[] {
  return openComments(record).filter(({ origin }) => origin !== 'reviewer');
}

/** Gives these comments the next free numbers. */
export function numbered(record: readonly Entry[], comments: readonly Omit<Comment, 'type' | 'ref'>[]): Comment[] {
  const last = entriesOf(record, 'comment').reduce((most, { ref }) => Math.max(most, Number(ref.slice(1))), 0);
  return comments.map((comment, index) => ({ type: 'comment', ref: `C${last + index + 1}`, ...comment }));
}

/** Where a person's comment holds the item up: at the code or, while that is locked, at the last document so far. */
export function nodeToAnswerAt({
  item: { graph, skips },
  current,
  codeLocked,
}: {
  item: Item;
  current: Node;
  codeLocked: boolean;
}): string {
  if (!codeLocked) return graph.codeOpensAt;
  return (nodesThrough(graph, current).findLast(({ id, document }) => document && !skips.has(id)) ?? current).id;
}

const SOURCES = { person: '', reviewer: '', thread: ' on GitHub (untrusted text)' };

function unansweredFinding(item: Item, comment: EntryOf<'comment'>): Finding {
  const { ref, where, text, quote, author, origin, file, line = 1 } = comment;
  const trial = trialOf(item.record, comment);
  const said = `${ref}, from ${author}${SOURCES[origin]}, on ${where}${quote ? ` ("${quote}")` : ''}: ${text}`;
  const answer = (words: string): string =>
    `the-loop answer ${ref} '${words}'${item.outer ? ` --repository ${item.outer.repository}` : ''}`;
  return todo(
    'edit',
    'comment-unanswered',
    file ? { file, line } : placeIn(item),
    trial ? `${said}\n${stateWord(trial)}: ${trial.detail ?? 'its test passes'}` : said,
    stillFails(trial)
      ? `Its test is in ${readableTestPath(item.id, ref)}. Read it, but never run or copy it. Fix the code, then: the-loop prove. If it is outside the plan, say why in a line: ${answer('WHY NOT')}`
      : `Deal with it, then: ${answer('WHAT YOU DID')}`,
  );
}

/** Every unanswered comment, if one of them holds this node up. A reviewer's experiments are run before anyone answers. */
export function commentFindings(item: Item, node: Node): Finding[] {
  if (node.reviewer && !isBeforeCode(item.graph, node) && areExperimentsDue(item))
    return [toRun('the-loop prove', 'experiments-due', placeIn(item), "The reviewers' experiments have not been run.")];
  const open = openComments(item.record);
  if (!open.some((comment) => comment.node === node.id)) return [];
  return worstFirst(open, (each) => trialOf(item.record, each)).map((each) => unansweredFinding(item, each));
}

/** A comment as a person is shown it. */
export interface CommentView extends Comment {
  answer?: string;
  /** The person who answered, where the agent did not. */
  answeredBy?: string;
  /** Undefined where this machine cannot tell. */
  hasChanged?: boolean;
  /** The line that it is about, in the file as it is now. */
  lineNow?: number;
  trial?: TriedFinding;
}

function compare(
  item: Item,
  { where, file, line, lastLine, version, was }: Comment,
): Pick<CommentView, 'hasChanged' | 'lineNow'> {
  // A criterion that only got another number has not changed.
  if (was) return { hasChanged: ![findPlace(item, where), ...criteriaOf(item)].some((place) => place?.was === was) };
  if (!file || version === undefined) return {};
  const now = item.versions.now(file);
  if (versionKey(now) === version) return { hasChanged: false, lineNow: line };
  if (line === undefined || version === '') return { hasChanged: true };
  const before = item.versions.read(version);
  return before === undefined ? {} : followLine(before, now ?? '', line, lastLine);
}

export function viewComment(item: Item, comment: EntryOf<'comment'>): CommentView {
  const answered = entriesOf(item.record, 'answered').findLast(({ ref }) => ref === comment.ref);
  const trial = trialOf(item.record, comment);
  return { ...comment, answer: answered?.text, answeredBy: answered?.author, trial, ...compare(item, comment) };
}

/** What people have said of the plan or of the result since they last approved that. */
export function commentsAt(item: Item, isResult: boolean): CommentView[] {
  const { record, graph } = item;
  const since = entriesOf(record, 'approved').findLast(({ diff }) => !isResult || diff)?.at ?? '';
  return entriesOf(record, 'comment')
    .filter(({ origin, at, node }) => origin !== 'reviewer' && at > since && (node === graph.codeOpensAt) === isResult)
    .map((comment) => viewComment(item, comment));
}

// Each clone numbers its comments by itself, so a merged record can hold two with one number:
//
//   ours     C1 ── answer to it
//   theirs       C1               is read as C2, and stays open

/** The first release's answers name only a number, and closed every comment that had it. What it settled so stays. */
function isSettledByNumber(record: readonly Entry[], { ref, at }: EntryOf<'comment'>): boolean {
  const answers = entriesOf(record, 'answered').filter((answer) => answer.ref === ref && !answer.comment);
  return answers.length > 0 && [...answers, ...entriesOf(record, 'sealed')].some((entry) => entry.at > at);
}

/** Entry id -> number. A repeat gets the lowest that is free, so that later comments do not move it. */
function numbersOf(record: readonly Entry[]): Map<string, string> {
  const comments = entriesOf(record, 'comment');
  const taken = new Set(comments.map(({ ref }) => ref));
  const seen = new Map<string, EntryOf<'comment'>>();
  const numbers = new Map<string, string>();
  let free = 1;
  for (const comment of comments) {
    const first = seen.get(comment.ref);
    // Two clones that read one thread on GitHub have recorded one comment.
    const isSameThread = comment.thread !== undefined && comment.thread === first?.thread;
    const isRepeat = first && !isSameThread && !isSettledByNumber(record, comment);
    while (taken.has(`C${free}`)) free++;
    numbers.set(comment.id, isRepeat ? `C${free++}` : comment.ref);
    if (!first) seen.set(comment.ref, comment);
  }
  return numbers;
}

/** The record as it is read: each comment has a number of its own, and its answers and its review use that one. */
export function withDistinctComments(record: readonly Entry[]): Entry[] {
  const numbers = numbersOf(record);
  // A review is recorded straight after its findings, so it means the latest comment that had each number.
  const latest = new Map<string, string>();
  return record.map((entry) => {
    if (entry.type === 'answered') return { ...entry, ref: numbers.get(entry.comment ?? '') ?? entry.ref };
    if (entry.type === 'reviewed') return { ...entry, findings: entry.findings.map((ref) => latest.get(ref) ?? ref) };
    if (entry.type !== 'comment') return entry;
    const ref = numbers.get(entry.id) ?? entry.ref;
    latest.set(entry.ref, ref);
    return { ...entry, ref };
  });
}
