import { structuredPatch, type StructuredPatchHunk } from 'diff';
import { pinnedText } from '../../documents/digest.ts';
import { parseDocument } from '../../documents/document.ts';
import type { Document } from '../../documents/facts.ts';
import { linesOf } from '../../documents/markdown/sections.ts';
import { sha256 } from '../../hash.ts';
import { redactDiff } from '../../secrets/lines.ts';
import { documentsOf } from '../item.ts';
import { entriesOf } from '../record/record.ts';
import type { SeenVersions } from '../record/review-entries.ts';
import type { Item } from '../snapshot.ts';

export interface FileDiff {
  path: string;
  /** Absent where the old text is not at hand, or the two are too far apart to compare. */
  hunks?: StructuredPatchHunk[];
}

const MOST_MS = 1000;

export function versionKey(text: string | undefined): string {
  return text === undefined ? '' : sha256(text).slice(0, 16);
}

export function hunksOf(before: string, now: string, context = 3): StructuredPatchHunk[] | undefined {
  const hunks = structuredPatch('', '', before, now, '', '', { context, timeout: MOST_MS })?.hunks;
  return hunks?.map((hunk) => ({ ...hunk, lines: hunk.lines.filter((line) => !line.startsWith('\\')) }));
}

/** A file's hunks with their secrets hidden. It comes before any line is cut or marked, which could split a secret. */
export function redactHunks<Hunk extends { heading?: string; lines: string[] }>(
  { versions, secrets }: Item,
  path: string,
  hunks: readonly Hunk[],
): Hunk[] {
  const wholes = (): (string | undefined)[] => [versions.now(path), versions.atBase(path)];
  const lines = redactDiff(
    path,
    hunks.flatMap(({ heading = '', lines: own }) => [` ${heading}`, ...own]),
    wholes,
    secrets(),
  );
  return hunks.map((hunk) => ({
    ...hunk,
    heading: lines.shift()?.slice(1),
    lines: lines.splice(0, hunk.lines.length),
  }));
}

/** Whether some lines, or the gap above or below them, have changed, and where the first is now. */
export function followLine(
  before: string,
  now: string,
  line: number,
  last = line,
): { hasChanged: boolean; lineNow?: number } {
  const hunks = hunksOf(before, now, 0);
  if (!hunks) return { hasChanged: true };
  const own = hunks.find(({ oldStart, oldLines }) =>
    oldLines === 0 ? line <= oldStart && oldStart <= last + 1 : oldStart <= last && line < oldStart + oldLines,
  );
  if (own && own.oldLines > 0 && own.oldStart <= line) return { hasChanged: true, lineNow: own.newStart };
  const above = hunks.filter(({ oldStart }) => oldStart <= line);
  return {
    hasChanged: own !== undefined,
    lineNow: above.reduce((at, hunk) => at + hunk.newLines - hunk.oldLines, line),
  };
}

/** The files that a review of the item covers: its specs and, once there is code, its change. */
export function pathsToReview(item: Item, withCode: boolean): string[] {
  const specs = item.graph.nodes
    .filter(({ document }) => document?.role === 'spec')
    .flatMap((node) => documentsOf(item, node));
  return [...specs.map(({ file }) => file), ...(withCode ? item.diff().changes.map(({ path }) => path) : [])];
}

/** A document is compared without its front matter's approval keys, and its lines keep the numbers that the file gives them. */
function documentHunks(before: Document, now: Document, context: number): StructuredPatchHunk[] | undefined {
  const firstHeading = (text: string): number => linesOf(text).findIndex((line) => line.startsWith('# '));
  const [old = 0, fresh = 0] = [before, now].map((each) => firstHeading(each.text) - firstHeading(pinnedText(each)));
  const hunks = hunksOf(pinnedText(before), pinnedText(now), context);
  return hunks?.map((hunk) => ({ ...hunk, oldStart: hunk.oldStart + old, newStart: hunk.newStart + fresh }));
}

/** What has changed since these versions were seen. With none, that is the item's whole change. */
export function diffSince(item: Item, seen: SeenVersions, paths: readonly string[], context = 3): FileDiff[] {
  const { versions, documents } = item;
  return [...new Set([...paths, ...Object.keys(seen)])].flatMap((path): FileDiff[] => {
    const [key, now] = [Object.hasOwn(seen, path) ? seen[path] : undefined, versions.now(path)];
    if (key === versionKey(now)) return [];
    const before = key === undefined ? (versions.atBase(path) ?? '') : key === '' ? '' : versions.read(key);
    if (before === undefined) return [{ path }];
    // What the helper itself writes into a document is no change of the agent's.
    const document = [...documents.values()].find(({ file }) => file === path);
    const hunks = document
      ? documentHunks(parseDocument(document.name, path, before), document, context)
      : hunksOf(before, now ?? '', context);
    return hunks?.length === 0 && (document || before !== '') ? [] : [{ path, hunks }];
  });
}

/** What has changed since the person last sent the work back from a gate of this kind. */
export function diffSinceSentBack(item: Item, isResult: boolean, context = 3): FileDiff[] {
  const last = entriesOf(item.record, 'approved', 'changes-requested').findLast(({ diff }) => !isResult || diff);
  if (last?.type !== 'changes-requested' || !last.files || Boolean(last.diff) !== isResult) return [];
  return diffSince(item, last.files, pathsToReview(item, isResult), context);
}
