// The changed files: the item's whole change, and what has changed since the person last looked.
import { onceEach } from '../../core/once.ts';
import type { Hunk } from '../../core/process/change/hunks.ts';
import { splitComment } from '../../core/process/change/places.ts';
import { diffSinceSentBack, redactHunks, hunksOf } from '../../core/process/change/seen.ts';
import type { Position } from '../../core/process/evaluate.ts';
import type { Item, Change } from '../../core/process/snapshot.ts';
import { count } from '../../core/text/words.ts';
import { inReadingOrder } from '../review/index.ts';
import { diffBlock, numberedDiff } from './diff.ts';
import type { Section } from './documents.ts';
import { h, type Html, type Part } from './html.ts';
import type { Notes } from './notes.ts';
import { badge } from './parts.ts';

const MOST = { files: 200, lines: 6000, linesInAll: 15_000 };

interface ChangedFile {
  path: string;
  kind?: string;
  /** Absent where there is nothing to compare with. */
  hunks?: readonly Hunk[];
}

const remark = (text: string): Html => h`<p class="cut">${text}</p>`;

function firstLines(hunks: readonly Hunk[], most: number): Hunk[] {
  let room = most;
  return hunks.flatMap((hunk) => {
    const lines = hunk.lines.slice(0, room);
    room -= lines.length;
    return lines.length > 0 ? { ...hunk, lines } : [];
  });
}

/** A comment cannot name a path that has a colon in it, or one that is also the name of a document. */
function canBeNamed({ documents }: Item, path: string): boolean {
  return !documents.has(path) && splitComment(`${path}:1: text`)?.where === `${path}:1`;
}

function linesOf(item: Item, { path, kind, hunks }: ChangedFile, most: number, notes: Map<number, Html[]>): Part {
  if (!hunks) return remark('It changed, but its earlier text is not on this machine, or is too different to compare.');
  if (hunks.length === 0)
    return remark('No lines to show: it is binary, large or empty, or only its name or its mode changed.');
  const shown = redactHunks(item, path, firstLines(hunks, most));
  const rest = hunks.reduce((sum, { lines }) => sum + lines.length, 0) - most;
  const notesAt = (line: number): Part => {
    const own = notes.get(line);
    notes.delete(line);
    return own;
  };
  return [
    [...item.documents.values()].some(({ file }) => file === path)
      ? diffBlock(shown.flatMap(({ lines }) => ['@@', ...lines]))
      : numberedDiff(shown, { path, hasPlaces: canBeNamed(item, path), isDeleted: kind === 'deleted', notesAt }),
    rest > 0 && remark(`The diff is cut here. ${count(rest, 'more line')}: see git diff.`),
  ];
}

function fileList(item: Item, files: readonly ChangedFile[], total: number, id: string, notes?: Notes): Part {
  let room = MOST.linesInAll;
  const shown = files.map((file, index) => {
    const lines = ([] as string[]).concat(...(file.hunks ?? []).map((hunk) => hunk.lines));
    const most = Math.min(MOST.lines, room);
    room -= Math.min(most, lines.length);
    const unplaced = new Map(notes?.inFile(file.path));
    const body = linesOf(item, file, most, unplaced);
    const [added, removed] = ['+', '-'].map((sign) => lines.filter((line) => line.startsWith(sign)).length);
    const size = lines.length > 0 && h`<span class="good">+${added}</span> <span class="bad">−${removed}</span>`;
    return h`<details class="file" id="${id}-${index + 1}" open><summary><code>${file.path}</code> ${file.kind && badge(file.kind)} <span class="size">${size}</span></summary>${body}${[...unplaced.values()]}</details>`;
  });
  return [
    shown,
    total > files.length && remark(`The diff is cut here. ${count(total - files.length, 'more file')}: see git diff.`),
  ];
}

const MOST_PAIRS = 2500;

/** A deleted and an added file that share most of their lines are shown as one that was renamed. */
function withRenames({ versions }: Item, changes: readonly Change[]): ChangedFile[] {
  const [gone = [], added = []] = ['deleted', 'added'].map((kind) => changes.filter((change) => change.kind === kind));
  const linesIn = onceEach(
    (path) =>
      new Set(
        changes
          .find((each) => each.path === path)
          ?.lines()
          .map((line) => line.slice(1)),
      ),
  );
  const likeness = (old: Change, now: Change): number =>
    [...linesIn(old.path)].filter((line) => linesIn(now.path).has(line)).length /
    Math.max(1, linesIn(old.path).size, linesIn(now.path).size);
  const origins = new Map<Change, Change>();
  for (const now of gone.length * added.length > MOST_PAIRS ? [] : added) {
    const free = gone.filter((old) => ![...origins.values()].includes(old) && likeness(old, now) > 0.5);
    const [old] = free.sort((a, b) => likeness(b, now) - likeness(a, now));
    if (old) origins.set(now, old);
  }
  return changes.flatMap((change): ChangedFile[] => {
    const { path, kind, hunks } = change;
    const from = origins.get(change)?.path;
    if (from === undefined) return [...origins.values()].includes(change) ? [] : [{ path, kind, hunks: hunks() }];
    return [
      { path, kind: `renamed from ${from}`, hunks: hunksOf(versions.atBase(from) ?? '', versions.now(path) ?? '') },
    ];
  });
}

export function changeSection({ item }: Position, notes: Notes): Section {
  const all = inReadingOrder(item.diff().changes);
  const files = withRenames(item, all.slice(0, MOST.files));
  const total = files.length + Math.max(0, all.length - MOST.files);
  return {
    id: 'diff',
    label: 'Changed files',
    outline: files.map(({ path }, index) => ({ id: `diff-${index + 1}`, text: path })),
    body: h`<div id="diff"><h2>${count(total, 'changed file')}</h2>${fileList(item, files, total, 'diff', notes)}</div>`,
  };
}

export function sinceLastSeen({ item, codeLocked }: Position): Part {
  const diffs = diffSinceSentBack(item, !codeLocked);
  const files = diffs
    .slice(0, MOST.files)
    .map((diff) => ({ ...diff, kind: item.versions.now(diff.path) === undefined ? 'deleted' : undefined }));
  return (
    files.length > 0 &&
    h`<div id="since"><h3>Since you last looked</h3>${fileList(item, files, diffs.length, 'since')}</div>`
  );
}
