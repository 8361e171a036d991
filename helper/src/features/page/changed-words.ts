import { diffArrays } from 'diff';

/** From the first character of a stretch of a line to just after its last. */
export type Range = [start: number, end: number];

const WORD = /[\p{L}\p{N}_]+|\s+|./gu;
const MOST_EDITS = 60;
/** Below this share of common text, a line is a new one and not an edited one. */
const LEAST_COMMON = 0.4;
/** How many added lines are tried as the successor of one removed line. */
const MOST_TRIES = 3;

function compare(before: string, now: string): [Range[], Range[]] | undefined {
  const parts = diffArrays(before.match(WORD) ?? [], now.match(WORD) ?? [], { maxEditLength: MOST_EDITS });
  const [removed, added]: [Range[], Range[]] = [[], []];
  let [from, to, common] = [0, 0, 0];
  for (const part of parts ?? []) {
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
