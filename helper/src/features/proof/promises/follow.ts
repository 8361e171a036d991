import { groupBy } from '../../../core/group-by.ts';
import { once, onceEach } from '../../../core/once.ts';
import type { Fingerprint, TestLink } from '../../../core/process/record/promises.ts';
import { hasHidden, standsFor } from '../../../core/secrets/redact.ts';
import type { TestResult } from '../../../testing/runners/found.ts';
import { declaredNames } from '../challenge/test-source.ts';
import { distinguisherOf, fitsTemplate, pickDeclaration, type Declaration, type TestSources } from './declarations.ts';

/** The titles that a stored one stands for, if it has a secret hidden. */
function titlesFor(stored: string, tests: () => readonly { name: string }[]): string[] {
  return hasHidden(stored) ? [...new Set(tests().flatMap(({ name }) => (standsFor(stored, name) ? name : [])))] : [];
}

/** Finds a test again: in its place, or moved or renamed with the same code, or edited under the same title. */
export function makeFollower({
  inFile,
  all,
}: TestSources): (file: string, print: Fingerprint) => Declaration | undefined {
  const index = (key: 'name' | 'body', list: () => readonly Declaration[]): (() => Map<string, Declaration[]>) =>
    once(() => groupBy(list(), (test) => test[key]));
  const own = onceEach((file) => index('name', () => inFile(file))());
  const [byName, byBody] = [index('name', all), index('body', all)];
  return (file, print) => {
    const { within, body, asserts, others = [] } = print;
    const name =
      titlesFor(print.name, () =>
        inFile(file).toSorted((a, b) => Number(b.body === body) - Number(a.body === body)),
      )[0] ?? print.name;
    const namesakes = own(file).get(name) ?? [];
    const inPlace = namesakes.filter((test) => test.within === within);
    const same = inPlace.find((test) => test.body === body);
    if (same) return same;
    // A test that is still in its place was edited, whatever other test has its old code.
    if (inPlace[0]) return inPlace[0];
    const rank = (test: Declaration): number => Number(test.file === file) * 2 + Number(test.name === name);
    const isNew = (test: Declaration): boolean => !others.includes(distinguisherOf(test, print));
    const [twin] = (byBody().get(body) ?? []).filter(isNew).toSorted((a, b) => rank(b) - rank(a));
    // Its file has as many tests of that title as it had, so it is the suite that was renamed.
    const renamed = namesakes.length > (print.namesakes ?? 0) ? namesakes.filter(isNew) : [];
    const isAlike = (test: Declaration): boolean =>
      asserts.filter((each) => test.asserts.includes(each)).length * 2 >= Math.max(1, asserts.length);
    const alike = (): Declaration | undefined =>
      [...namesakes, ...(byName().get(name) ?? [])].filter(isNew).find(isAlike);
    return twin ?? alike() ?? (renamed.length === 1 ? renamed[0] : undefined);
  };
}

export type Reported = Pick<TestResult, 'name' | 'file' | 'result'>;

/** Gives what a run reported of a linked test, under whatever title and file it has now. */
export function makeResultFinder(
  results: readonly Reported[],
  { inFile }: TestSources,
): (link: TestLink, found: Declaration | undefined) => Reported[] {
  const byName = groupBy(results, ({ name }) => name);
  const byFile = once(() => groupBy(results, ({ file }) => file ?? ''));
  const ownTitle = ({ name }: { name: string }): string => declaredNames(name)[0] ?? '';
  const find = (link: TestLink, found: Declaration | undefined): Reported[] => {
    const file = found?.file ?? link.file;
    const namesakes = byName.get(link.name) ?? [];
    const exact = namesakes.filter((result) => !result.file || !file || result.file === file);
    const stored = link.fingerprint?.name ?? '';
    const before = found && standsFor(stored, found.name) ? found.name : stored;
    if (exact.length > 0 && (!found || found.name === before)) return exact;
    const near = [...(byFile().get(file ?? '') ?? []), ...(byFile().get('') ?? [])];
    if (!found) {
      if (link.fingerprint) return [];
      // With only a title to go by, it is followed where nothing else could be meant.
      const others = near.length === 0 ? namesakes : near.filter((result) => ownTitle(result) === ownTitle(link));
      return others.length === 1 ? others : [];
    }
    const isFound = ({ name }: Reported): boolean => pickDeclaration(inFile(found.file), name) === found;
    // Under a new computed title, the case cannot be told from the table's others.
    if (fitsTemplate(before, link.name))
      return near.filter((result) => (found.name !== before || ownTitle(result) === ownTitle(link)) && isFound(result));
    // What follows the declared title names a case, as in `test_a[1]`.
    const ending = found.name + link.name.slice(link.name.lastIndexOf(before) + before.length);
    return near.filter((result) => result.name.endsWith(ending) && isFound(result));
  };
  return (link, found) => {
    const titles = titlesFor(link.name, () => results);
    return (titles.length > 0 ? titles : [link.name]).flatMap((name) => find({ ...link, name }, found));
  };
}
