import { diffArrays } from 'diff';

/** From the first character of a stretch of a line to just after its last. */
export type Range = [start: number, end: number];

/** Anything outside ASCII counts, so that no character is split between its two halves. */
const IN_WORD = /[\w\u0080-\uffff]/;
const WORD = /[\w\u0080-\uffff]+|\s+|./g;
const MOST_EDITS = 60;
/** Below this share of common text, a line is a new one and not an edited one. */
const LEAST_COMMON = 0.4;
/** How many added lines are tried as the successor of one removed line. */
const MOST_TRIES = 3;

/** The lengths of the start and the end that two lines share, in whole words. Most of an edited line is in these. */
function sharedEnds(a: string, b: string): [head: number, tail: number] {
  const shortest = Math.min(a.length, b.length);
  let [head, tail] = [0, 0];
  while (head < shortest && a.charCodeAt(head) === b.charCodeAt(head)) head++;
  while (head > 0 && IN_WORD.test(a.charAt(head - 1))) head--;
  while (tail < shortest - head && a.charCodeAt(a.length - 1 - tail) === b.charCodeAt(b.length - 1 - tail)) tail++;
  while (tail > 0 && IN_WORD.test(a.charAt(a.length - tail))) tail--;
  return [head, tail];
}

function compare(before: string, now: string): [Range[], Range[]] | undefined {
  const [head, tail] = sharedEnds(before, now);
  const middleOf = (text: string): string[] => text.slice(head, text.length - tail).match(WORD) ?? [];
  const [old, fresh] = [middleOf(before), middleOf(now)];
  // With no word in common there is nothing to line up, and the library is slow to say so.
  const parts = old.some((word) => fresh.includes(word))
    ? diffArrays(old, fresh, { maxEditLength: MOST_EDITS })
    : [
        { value: old, removed: true, added: false },
        { value: fresh, removed: false, added: true },
      ].filter(({ value }) => value.length > 0);
  if (!parts) return undefined;
  const [removed, added]: [Range[], Range[]] = [[], []];
  let [from, to, common] = [head, head, before.slice(0, head).trim().length + tail];
  for (const part of parts) {
    const text = part.value.join('');
    if (part.removed) removed.push([from, from + text.length]);
    else if (part.added) added.push([to, to + text.length]);
    else common += text.trim().length;
    if (!part.added) from += text.length;
    if (!part.removed) to += text.length;
  }
  const shortest = Math.min(before.trim().length, now.trim().length);
  return common > 0 && common >= shortest * LEAST_COMMON ? [removed, added] : undefined;
}

/** For the lines of a hunk, by index: the words by which an edited line differs from its other version. */
export function changedWords(lines: readonly string[]): Map<number, Range[]> {
  const marks = new Map<number, Range[]>();
  const textAt = (index: number): string => lines[index]?.slice(1) ?? '';
  let next = 0;
  for (const [index, line] of lines.entries()) {
    if (!line.startsWith('-')) continue;
    if (!lines[index - 1]?.startsWith('-')) for (next = index; lines[next]?.startsWith('-');) next++;
    for (let other = next; other < next + MOST_TRIES && lines[other]?.startsWith('+'); other++) {
      const [removed, added] = compare(textAt(index), textAt(other)) ?? [];
      if (!removed || !added) continue;
      marks.set(index, removed).set(other, added);
      next = other + 1;
      break;
    }
  }
  return marks;
}
