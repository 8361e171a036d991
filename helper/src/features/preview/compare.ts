// Ids and times differ in every run. So what differs between two runs of one side is no change.

import { diffRuns, type Run } from '../../core/diff-runs.ts';
import type { Take } from './driver/job.ts';
import { findDifferences, type Box } from './pictures.ts';

/** A take, with its files read. */
export interface Seen extends Omit<Take, 'image' | 'frames' | 'video'> {
  image?: Buffer;
  frames: Buffer[];
  video?: Buffer;
}

/** The runs of one entry. The first of each side is the one that is shown. */
export type Runs = Record<'before' | 'after', [Seen, ...Seen[]]>;

export interface Comparison {
  changed: boolean | null;
  marks: Box[];
  varies?: boolean;
  /** Only words with digits differ, as a time does that two runs had in common by chance. */
  isOfDigits?: boolean;
}

const wordsOf = ({ allText }: Seen): string[] => allText.split(/([\s"',;=&?(){}[\]<>]+)/);
const differences = (one: Seen, other: Seen): Run<string>[] => diffRuns(wordsOf(one), wordsOf(other), (word) => word);
const repeatsOf = (side: readonly Seen[]): Seen[] => side.slice(1).filter(({ isCutShort }) => !isCutShort);

/** Tells whether some words of a side's first run were others in a later one. */
function varyingIn(side: Runs['before']): (from: number, words: string[]) => boolean {
  const runs = repeatsOf(side).flatMap((each) => differences(side[0], each));
  return (from, { length }) =>
    runs.some(
      ({ oldAt, removed }) =>
        oldAt <= from && from + length <= oldAt + removed.length && length > 0 === removed.length > 0,
    );
}

export function compare(sides: Runs): Comparison {
  const [[before], [after]] = [sides.before, sides.after];
  const boxesOf = (pick: (seen: Seen) => Buffer | undefined): Box[] => {
    const ignored = Object.values(sides).flatMap((side) =>
      repeatsOf(side).flatMap((each) => findDifferences(pick(side[0]), pick(each))),
    );
    return findDifferences(pick(before), pick(after), ignored);
  };
  const marks = before.image && after.image ? boxesOf(({ image }) => image) : [];
  if (before.isCutShort || after.isCutShort)
    return { changed: after.isCutShort || before.isUnseeded ? null : true, marks };
  const [variedBefore, variedAfter] = [varyingIn(sides.before), varyingIn(sides.after)];
  const runs = differences(before, after).filter(
    ({ oldAt, removed, newAt, added }) => !variedBefore(oldAt, removed) && !variedAfter(newAt, added),
  );
  const kindsOf = ({ image, frames, video, errors }: Seen): string => [!image, frames.length, !video, ...errors].join();
  const changed =
    runs.length + marks.length > 0 ||
    kindsOf(before) !== kindsOf(after) ||
    after.frames.some((_, at) => boxesOf(({ frames }) => frames[at]).length > 0);
  const isNumber = (words: string[]): boolean => words.length === 1 && /\d/.test(words.join());
  const isOfDigits = runs.length > 0 && runs.every(({ removed, added }) => isNumber(removed) && isNumber(added));
  return { changed, marks, varies: sides.before.length > 1 && !changed, isOfDigits };
}
