// An edited expectation is an assertion that left its own test, or an old test that fails on the new code.
import { distance } from 'fastest-levenshtein';
import { diffRuns } from '../../core/diff-runs.ts';
import { isSnapshot } from '../../core/process/change/file-kinds.ts';
import type { EditedExpectation } from '../../core/process/record/challenge.ts';
import { descendantsOf, LITERAL } from '../../testing/syntax/nodes.ts';
import { isParsed, type Source } from '../../testing/syntax/source.ts';
import { followTests, listTests, type Assertion, type DeclaredTest } from '../../testing/syntax/tests.ts';
import { findDeclared } from '../../testing/syntax/titles.ts';
import { withRenames } from './breaks/renames.ts';
import { testFiles, testsIn, type ChangedFile } from './change.ts';

const LONGEST = 200;
const NAMES = /(["'`])(?:\\.|(?!\1)[^\\\n])*\1|(?<![\w$.])[A-Za-z_$][\w$]*(?:\.[A-Za-z_$][\w$]*)*/g;
const MATCHER_OR_VALUE =
  /^(["'`]|_?(debug_)?assert|expect|should|(require|pytest|t|self)\.|(true|false|null|undefined|none|nil|not|in|is|and|or)$)/i;

type Named = { name: string; file?: string };

function entry(file: string, line: number, before: string, after = ''): EditedExpectation {
  return { file, line, before: before.slice(0, LONGEST), after: after.slice(0, LONGEST) };
}

/** The same value is expected of nearly the same subject: `equal(a.lockCount, 2)`, then `equal(a.lock.count, 2)`. */
function isRespelled(before: string, after: string): boolean {
  const shapeOf = (text: string): string =>
    text.replace(NAMES, (name) => (MATCHER_OR_VALUE.test(name) ? name : '_')).replace(/\s/g, '');
  return shapeOf(before) === shapeOf(after) && /['"]|\b\d/.test(before) && distance(before, after) * 4 <= before.length;
}

/** `others` are the tests that are new, into which an assertion may have moved. */
function editedIn(
  old: DeclaredTest,
  now: DeclaredTest | undefined,
  others: readonly DeclaredTest[],
  isBroken: boolean,
): EditedExpectation[] {
  const has = (tests: readonly DeclaredTest[], { key }: Assertion): boolean =>
    tests.some(({ assertions }) => assertions.some((each) => each.key === key));
  const gone = old.assertions.filter((each) => !has(now ? [now] : [], each));
  const fresh = now?.assertions.filter((each) => !has([old], each)) ?? [];
  const entries = gone.flatMap((assertion) => {
    const [successor] = fresh.toSorted((a, b) => distance(a.text, assertion.text) - distance(b.text, assertion.text));
    if (!successor && has(others, assertion)) return [];
    if (!successor) return entry(now?.file ?? old.file, now?.line ?? assertion.line, assertion.text);
    fresh.splice(fresh.indexOf(successor), 1);
    return !isBroken && isRespelled(assertion.text, successor.text)
      ? []
      : entry(now?.file ?? old.file, successor.line, assertion.text, successor.text);
  });
  // What one cut took from one test is one loss, however many assertions it held.
  return entries.filter((each) => each.after || each === entries.find(({ after }) => !after));
}

/** The first line of a table, a fixture or a snapshot in which a value changed. */
function firstChangedValue(before: Source, after: Source | undefined): EditedExpectation[] {
  const valuesOf = (source: Source | undefined): { value: string; line: number }[] => {
    if (!isParsed(source))
      return (source?.text ?? '').split('\n').map((text, at) => ({ value: text.trim(), line: at + 1 }));
    const titles = new Set(listTests(source).map(({ name }) => name));
    return descendantsOf(source.root, ({ type }) => /^import|^use_/.test(type))
      .filter(
        ({ type, children, text }) => children.length === 0 && LITERAL.test(type) && !titles.has(text.slice(1, -1)),
      )
      .map(({ text, from }) => ({ value: text.replace(/["`]/g, "'"), line: source.lineAt(from) }));
  };
  const now = valuesOf(after);
  const run = diffRuns(valuesOf(before), now, ({ value }) => value).find(({ removed }) =>
    removed.some(({ value }) => value),
  );
  const textOf = (source: Source | undefined, line = 0): string => source?.text.split('\n')[line - 1]?.trim() ?? '';
  const old = run?.removed.find(({ value }) => value);
  // Among new entries, the one that took its place starts as it did.
  const headOf = (source: Source | undefined, line?: number): string => textOf(source, line).split(/[=:]/)[0] ?? '';
  const alike = now.filter(({ line }) => headOf(after, line) === headOf(before, old?.line));
  const fresh = alike.length === 1 ? alike[0] : run?.added[0];
  return old
    ? [
        entry(
          before.path,
          fresh?.line ?? now[run?.newAt ?? 0]?.line ?? 1,
          textOf(before, old.line),
          textOf(after, fresh?.line),
        ),
      ]
    : [];
}

/** `broken` are the base's tests that fail on the new code. */
export async function findEdited(
  files: readonly ChangedFile[],
  renames: ReadonlyMap<string, string>,
  broken: readonly Named[],
): Promise<EditedExpectation[]> {
  const own = await Promise.all(
    testFiles(files).map(async (file) => ({ ...file, before: await withRenames(file.before, renames) })),
  );
  const [old, now] = [testsIn(own, 'before'), testsIn(own, 'after')];
  const follow = followTests(old, now);
  const successors = new Map(old.map((test) => [test, follow(test)]));
  const followed = new Set(successors.values());
  const arrived = now.filter((test) => !followed.has(test));
  const failing = new Set(broken.map((test) => findDeclared(old, test)));
  // A test that got a new title and a new expectation at once still stands where it stood.
  const inItsPlace = ({ file, line }: DeclaredTest): DeclaredTest | undefined =>
    arrived.find((test) => test.file === file && test.line === line);
  const isOutermost = (test: DeclaredTest): boolean =>
    !old.some(
      (each) =>
        each !== test && each.file === test.file && each.body.from <= test.body.from && test.body.to <= each.body.to,
    );
  const changed = old.filter((test) => successors.get(test)?.key !== test.key).filter(isOutermost);
  const assertions = changed.flatMap((test) =>
    editedIn(test, successors.get(test) ?? inItsPlace(test), arrived, failing.has(test)),
  );
  const valuesIn = (wanted: (path: string) => boolean): EditedExpectation[] =>
    own.flatMap(({ path, role, before, after }) =>
      before && role === 'test' && wanted(path) ? firstChangedValue(before, after) : [],
    );
  const found = [...assertions, ...valuesIn(isSnapshot)];
  if (found.length > 0 || broken.length === 0) return found;
  const inTheirFiles = valuesIn((path) => broken.some(({ file }) => file === path));
  return inTheirFiles.length > 0
    ? inTheirFiles
    : valuesIn((path) => !old.some(({ file }) => file === path) || broken.some(({ file }) => !file));
}
