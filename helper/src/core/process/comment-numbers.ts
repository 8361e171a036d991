import { entriesOf, type Entry, type EntryOf } from './record.ts';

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
