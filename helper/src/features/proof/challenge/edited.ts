import { distance } from 'fastest-levenshtein';
import type { EditedExpectation } from '../../../core/process/challenge.ts';
import type { TestResult } from '../runners/results.ts';
import { findRenames, listHunks, partOf, type ChangedFile, type Line } from './change.ts';
import { isSnapshot } from './file-kinds.ts';
import { findDeclared, listAssertions, listDeclaredTests, type Assertion } from './test-source.ts';

const LONGEST = 200;

/** The same after a formatter. */
const squeezed = (text: string): string => text.replace(/\s|;|,(?=\s*[)\]}])/g, '').replace(/["`]/g, "'");

function entry(file: string, line: number, before: string, after = ''): EditedExpectation {
  return { file, line, before: before.slice(0, LONGEST), after: after.slice(0, LONGEST) };
}

/** The assertions that the base had and the change lacks, each with the new one that took its place. */
function editedAssertions(tests: readonly ChangedFile[], rename: (text: string) => string): EditedExpectation[] {
  const all = (side: 'before' | 'after'): (Assertion & { file: string })[] =>
    tests.flatMap((file) =>
      isSnapshot(file.path) ? [] : listAssertions(file[side] ?? '').map((each) => ({ ...each, file: file.path })),
    );
  const [old, now] = [all('before'), all('after')];
  const [oldTexts, nowTexts] = [
    new Set(old.map(({ text }) => squeezed(rename(text)))),
    new Set(now.map(({ text }) => squeezed(text))),
  ];
  const fresh = now.filter(({ text }) => !oldTexts.has(squeezed(text)));
  const hunks = new Map(tests.map((file) => [file.path, listHunks(file)]));
  return old
    .filter(({ text }) => !nowTexts.has(squeezed(rename(text))) && !nowTexts.has(squeezed(text)))
    .map(({ file, line, text }) => {
      const hunk = hunks.get(file)?.find(({ removed }) => removed.some(({ number }) => number >= line));
      const [from, to] = [
        (hunk?.line ?? 0) - ((hunk?.removed[0]?.number ?? line) - line),
        hunk?.added.at(-1)?.number ?? hunk?.line ?? 0,
      ];
      const near = fresh.filter(
        (each) => each.file === file && each.line >= Math.min(from, hunk?.line ?? 0) && each.line <= to,
      );
      const [successor] = near.toSorted((a, b) => distance(a.text, text) - distance(b.text, text));
      return entry(file, successor?.line ?? hunk?.line ?? line, text, successor?.text);
    });
}

function firstRemoval(file: ChangedFile, rename: (text: string) => string): EditedExpectation[] {
  const added = new Set(listHunks(file).flatMap((hunk) => hunk.added.map(({ text }) => squeezed(text))));
  const isGone = ({ text }: Line): boolean =>
    !added.has(squeezed(rename(text))) && !/^(import|from|use)\b|\brequire\(/.test(text);
  const hunk = listHunks(file).find(({ removed }) => removed.some(isGone));
  const before = hunk?.removed.find(isGone)?.text ?? '';
  const [after] = hunk?.added.toSorted((a, b) => distance(a.text, before) - distance(b.text, before)) ?? [];
  return hunk ? [entry(file.path, after?.number ?? hunk.line, before, after?.text)] : [];
}

/**
 * The old expectations that the change edited or removed. `broken` are the base's tests that fail on the new code,
 * which also shows an expected value that was changed in a table or a fixture.
 */
export function findEdited(files: readonly ChangedFile[], broken: readonly TestResult[]): EditedExpectation[] {
  const tests = partOf(files, 'test');
  const rename = findRenames(partOf(files, 'code'));
  const assertions = editedAssertions(tests, rename);
  const snapshots = tests.filter(({ path }) => isSnapshot(path)).flatMap((file) => firstRemoval(file, rename));
  if (assertions.length + snapshots.length > 0 || broken.length === 0) return [...assertions, ...snapshots];
  const holds = ({ path, before = '' }: ChangedFile): boolean =>
    broken.some(({ file, name }) => file === path || findDeclared(listDeclaredTests(before), name));
  return (tests.some(holds) ? tests.filter(holds) : tests).flatMap((file) => firstRemoval(file, rename));
}
