import { distance } from 'fastest-levenshtein';
import type { EditedExpectation } from '../../../core/process/record/challenge.ts';
import { isSnapshot } from '../../../testing/file-kinds.ts';
import type { TestResult } from '../../../testing/runners/found.ts';
import { findRenames, listHunks, partOf, squeezed, type ChangedFile, type Hunk, type Line } from './change.ts';
import { findDeclared, listAssertions, listDeclaredTests, type Assertion, type DeclaredTest } from './test-source.ts';

const LONGEST = 200;
const NAMES = /(["'`])(?:\\.|(?!\1)[^\\\n])*\1|(?<![\w$.])[A-Za-z_$][\w$]*(?:\.[A-Za-z_$][\w$]*)*/g;
const MATCHER_OR_VALUE =
  /^(["'`]|_?(debug_)?assert|expect|should|(require|pytest|t)\.|(true|false|null|undefined|none|nil|not|in|is|and|or)$)/i;

interface Placed extends Assertion {
  file: string;
  test?: DeclaredTest;
}

function entry(file: string, line: number, before: string, after = ''): EditedExpectation {
  return { file, line, before: before.slice(0, LONGEST), after: after.slice(0, LONGEST) };
}

function placedAssertions(tests: readonly ChangedFile[], side: 'before' | 'after'): Placed[] {
  return tests.flatMap(({ path: file, [side]: text = '' }) => {
    if (isSnapshot(file)) return [];
    const declared = listDeclaredTests(text);
    return listAssertions(text).map((each) => {
      const test = declared.findLast(({ line, lastLine }) => line <= each.line && each.line <= lastLine);
      return { ...each, file, test };
    });
  });
}

/** An assertion without the names by which it reaches its subject. Its matcher, operators and values stay. */
function shapeOf(text: string): string {
  return squeezed(text.replace(NAMES, (name) => (MATCHER_OR_VALUE.test(name) ? name : '_')));
}

/** The same value is expected of nearly the same subject: `equal(a.lockCount, 2)`, then `equal(a.lock.count, 2)`. */
function isRespelled(before: string, after: string): boolean {
  return shapeOf(before) === shapeOf(after) && /['"]|\b\d/.test(before) && distance(before, after) * 4 <= before.length;
}

/** The new assertions that may stand in an old one's place: those of the same test, or else of the same hunk. */
function candidatesFor({ file, line, test }: Placed, fresh: readonly Placed[], hunk: Hunk | undefined): Placed[] {
  const own = fresh.filter((each) => each.file === file);
  const inTest = own.filter((each) => test && each.test?.name === test.name);
  if (inTest.length > 0 || !hunk) return inTest;
  const from = hunk.line - Math.max(0, (hunk.removed[0]?.number ?? line) - line);
  return own.filter((each) => each.line >= from && each.line <= (hunk.added.at(-1)?.number ?? hunk.line));
}

/** The assertions that the base had and the change lacks, each with the new one that took its place. */
function editedAssertions(
  tests: readonly ChangedFile[],
  rename: (text: string) => string,
  broken: readonly TestResult[],
): EditedExpectation[] {
  const [old, now] = [placedAssertions(tests, 'before'), placedAssertions(tests, 'after')];
  const oldTexts = new Set(old.map(({ text }) => squeezed(rename(text))));
  const nowTexts = new Set(now.map(({ text }) => squeezed(text)));
  const fresh = now.filter(({ text }) => !oldTexts.has(squeezed(text)));
  const hunks = new Map(tests.map((file) => [file.path, listHunks(file)]));
  const gone = old.filter(({ text }) => !nowTexts.has(squeezed(rename(text))) && !nowTexts.has(squeezed(text)));
  const told = new Set<string>();
  return gone.flatMap((assertion) => {
    const { file, line, text, test } = assertion;
    const hunk = hunks.get(file)?.find(({ removed }) => removed.some(({ number }) => number >= line));
    const [successor] = candidatesFor(assertion, fresh, hunk).toSorted(
      (a, b) => distance(a.text, text) - distance(b.text, text),
    );
    if (successor) fresh.splice(fresh.indexOf(successor), 1);
    const isBroken = broken.some(({ name }) => !test || findDeclared([test], name));
    if (successor && !isBroken && isRespelled(text, successor.text)) return [];
    if (successor) return entry(file, successor.line, text, successor.text);
    // What one cut took from one test is one loss, however many assertions it held.
    const cut = `${file} ${test?.line ?? line} ${hunk?.line}`;
    if (told.has(cut)) return [];
    told.add(cut);
    return entry(file, hunk?.line ?? line, text);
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
  const assertions = editedAssertions(tests, rename, broken);
  const snapshots = tests.filter(({ path }) => isSnapshot(path)).flatMap((file) => firstRemoval(file, rename));
  if (assertions.length + snapshots.length > 0 || broken.length === 0) return [...assertions, ...snapshots];
  const holds = ({ path, before = '' }: ChangedFile): boolean =>
    broken.some(({ file, name }) => file === path || findDeclared(listDeclaredTests(before), name));
  return (tests.some(holds) ? tests.filter(holds) : tests).flatMap((file) => firstRemoval(file, rename));
}
