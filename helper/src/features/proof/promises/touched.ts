import { groupBy } from '../../../core/group-by.ts';
import type { Challenge } from '../../../core/process/record/challenge.ts';
import type { Promised, TestLink, TouchedPromise } from '../../../core/process/record/promises.ts';
import { standsFor } from '../../../core/secrets/redact.ts';
import { followTests } from '../../../testing/syntax/tests.ts';
import { casesOf, findDeclared } from '../../../testing/syntax/titles.ts';
import { testFiles, testsIn, type ChangedFile } from '../../challenge/index.ts';

/**
 * The promises that a change ends: it removes or skips their test, or edits it so that the base's version no longer
 * passes. `readPromises` is called only if an old test file changed.
 */
export function findTouched(
  readPromises: () => Promised[],
  change: readonly ChangedFile[],
  { tests, oldTests = [], hasNoCode }: Challenge,
): TouchedPromise[] {
  const files = testFiles(change);
  if (!files.some(({ before }) => before)) return [];
  const [old, now] = [testsIn(files, 'before'), testsIn(files, 'after')];
  const follow = followTests(old, now);
  const [results, oldResults] = [groupBy(tests, ({ file }) => file ?? ''), groupBy(oldTests, ({ file }) => file ?? '')];
  const changeTo = ({
    name: stored,
    file: home = '',
  }: TestLink): Pick<TouchedPromise, 'change' | 'file'> | undefined => {
    const ofHome = [...(oldResults.get(home) ?? []), ...(oldResults.get('') ?? [])];
    const name = [...ofHome, ...(results.get(home) ?? [])].find((each) => standsFor(stored, each.name))?.name ?? stored;
    const own = files.find(({ path }) => path === home);
    // A test that has moved since it landed no longer runs where it was.
    const before = findDeclared(old, { name, file: own || results.has(home) ? home : undefined });
    const after = before && follow(before);
    const file = after?.file ?? before?.file ?? home;
    const oldCases = before ? casesOf(old, before, oldTests) : ofHome.filter((each) => each.name === name);
    const cases = after ? casesOf(now, after, tests) : (results.get(home) ?? []).filter((each) => each.name === name);
    if (before ? !after : own?.before && cases.length === 0 && (!own.after || results.has(home)))
      return { change: 'removed', file };
    if (oldCases.some(({ result }) => result === 'failed')) return { change: 'edited', file };
    if (!before && !own) return undefined;
    if (cases.length > 0 ? cases.every((each) => each.now === 'skipped') : results.has(file))
      return { change: 'skipped', file };
    const stillHolds = hasNoCode || oldCases.some(({ result }) => result === 'passed');
    return before?.key === after?.key || stillHolds ? undefined : { change: 'edited', file };
  };
  return readPromises().flatMap(({ workItem, id, text, tests: links, area, superseded }) =>
    (superseded ? [] : links)
      .flatMap((link) => {
        const touch = changeTo(link);
        return touch ? { workItem, id, text, test: link.name, ...touch, ...(area && { areas: [area] }) } : [];
      })
      .slice(0, 1),
  );
}
