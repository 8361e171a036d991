import { groupBy } from '../../core/group-by.ts';
import type { Promised, PromiseRef, TestLink } from '../../core/process/record/promises.ts';
import { hasHidden, standsFor } from '../../core/secrets/redact.ts';
import { list } from '../../core/text/words.ts';
import type { SealedItem } from '../../repo/store/sealed-items.ts';
import type { TestResult } from '../../testing/runners/found.ts';
import { followTests, listTests, type DeclaredTest } from '../../testing/syntax/tests.ts';
import { casesOf, findDeclared } from '../../testing/syntax/titles.ts';
import { isFailure } from '../challenge/index.ts';
import type { History } from './history.ts';
import { makeSameness, makeIsIntact } from './same-test.ts';

export const STATES = ['failing', 'gone', 'edited', 'holds', 'superseded', 'unlinked'] as const;
export type DriftState = (typeof STATES)[number];

export interface DriftTest {
  /** Where it is now, if it was found. */
  name: string;
  file: string | null;
  /** Absent for a superseded criterion, whose tests are not looked for. */
  state?: DriftState;
  note?: string;
}

export interface DriftCriterion extends PromiseRef {
  text: string;
  state: DriftState;
  tests: DriftTest[];
  /** Why it is in that state, unless it holds. */
  note?: string;
  /** With `--base`: it was failing or gone there already. */
  onBase?: boolean;
}

/** One run of the project's tests. */
export interface TestsRun {
  commands: string[];
  results: TestResult[];
  /** The commands that did not exit 0. */
  failed: string[];
}

/** Runs the tests as they were at a moment, or as they are, on the newest code. A text says why that could not be done. */
export type RunAt = (moment: number) => Promise<TestResult[] | string>;

type Verdict = [DriftState, string?];

const EDITED = 'passes, but was edited';

/** Says what became of each of these promises. */
export async function judgePromises(
  promises: readonly Promised[],
  items: readonly SealedItem[],
  { commands, results, failed }: TestsRun,
  history: History,
  runAt: RunAt,
): Promise<DriftCriterion[]> {
  const { sourceAt, isChanged } = history;
  const [byFile, byName] = [groupBy(results, ({ file }) => file ?? ''), groupBy(results, ({ name }) => name)];
  const isIntact = makeIsIntact(history);
  const isSame = makeSameness(history, new Set(byFile.keys()), isIntact);
  const testsAt = async (moment: number, paths: readonly string[]): Promise<DeclaredTest[]> =>
    (await Promise.all(paths.map((path) => sourceAt(moment, path)))).flatMap(listTests);
  const reruns = new Map<number, ReturnType<RunAt>>();
  const rerun = (moment: number): ReturnType<RunAt> =>
    reruns.get(moment) ?? (reruns.set(moment, runAt(moment)).get(moment) as ReturnType<RunAt>);

  async function findNow(old: DeclaredTest, landed: number): Promise<DeclaredTest | undefined> {
    const among = async (paths: readonly string[]): Promise<DeclaredTest | undefined> =>
      followTests(await testsAt(landed, paths), await testsAt(0, paths))(old);
    return (await among([old.file])) ?? among(history.changedBetween(landed, 0));
  }

  async function whyUnreported({ command }: TestLink, isDeclared: boolean, file: string): Promise<Verdict> {
    const [others, exists] = [byFile.get(file) ?? [], (await sourceAt(0, file)) !== undefined];
    if (others.some(({ name, result }) => result === 'error' && name === file)) return ['failing', 'cannot load'];
    if (isDeclared && others.some(({ result }) => result === 'failed'))
      return ['failing', 'did not run, and another test of its file failed'];
    if (others.length === 0 && exists && command && !commands.includes(command))
      return ['unlinked', `is run only by ${command}, which you can give with --command`];
    // A runner may stop at its first failure, or name nothing of a package that does not compile.
    if (others.length === 0 && exists && failed.length > 0)
      return ['failing', `did not run, and ${list(failed)} failed`];
    return ['gone', isDeclared ? 'no longer runs' : 'was removed'];
  }

  /** Items that landed at different times share a run wherever their tests were the same at both. */
  async function judgeLanded(
    { name, file = '' }: TestLink,
    old: DeclaredTest | undefined,
    landed: number,
    today: TestResult,
  ): Promise<Verdict> {
    let moment = landed;
    for (const later of reruns.keys())
      if (later > 0 && later < landed && (await isSame(file, old, landed, later))) moment = later;
    const ran = await rerun(moment);
    if (typeof ran === 'string') return ['edited', `${EDITED}, and the version that landed was not run: ${ran}`];
    const declared = await testsAt(moment, [file]);
    const then = old && followTests(await testsAt(landed, [file]), declared)(old);
    const cases = then ? casesOf(declared, then, ran) : ran.filter((each) => each.name === name);
    if (cases.some(({ result }) => result === 'passed') && !cases.some(({ result }) => isFailure(result)))
      return ['holds'];
    const control = cases.some(({ result }) => result === 'failed') ? await rerun(0) : [];
    const passesInCopy =
      typeof control !== 'string' && control.some((each) => each.name === today.name && each.result === 'passed');
    return passesInCopy
      ? ['failing', 'was changed, and fails as it landed']
      : ['edited', `${EDITED}, and the version that landed cannot run on today's code`];
  }

  async function judgeTest(item: SealedItem, stored: TestLink, landed: number): Promise<DriftTest> {
    const name =
      (hasHidden(stored.name) && results.find((each) => standsFor(stored.name, each.name))?.name) || stored.name;
    const [link, home] = [{ ...stored, name }, stored.file ?? ''];
    const exact = (byName.get(name) ?? []).filter(({ file }) => !file || !home || file === home);
    const isPlain =
      exact.length > 0 &&
      !byFile.get(home)?.some(({ result }) => isFailure(result)) &&
      (await isIntact(home, landed, 0));
    const old = isPlain ? undefined : findDeclared(await testsAt(landed, [home]), link);
    const now = old && (await findNow(old, landed));
    const near = now ? [...(byFile.get(now.file) ?? []), ...(byFile.get('') ?? [])] : [];
    // With only a title to go by, a test is followed where nothing else could be meant.
    const namesakes = old || byName.get(name)?.length !== 1 || byFile.has(home) ? [] : (byName.get(name) ?? []);
    const cases = now ? casesOf(await testsAt(0, [now.file]), now, near) : [];
    const own = [cases, exact, namesakes].find(({ length }) => length > 0) ?? [];
    const first = own.find(({ result }) => isFailure(result)) ?? own.find((each) => each.name === name) ?? own[0];
    const file = now?.file ?? first?.file ?? link.file;
    const as = ([state, note]: Verdict): DriftTest => ({ name: first?.name ?? name, file: file ?? null, state, note });
    if (!first)
      return as(
        old && !now
          ? ['gone', 'was removed']
          : await whyUnreported(link, Boolean(now) || !isChanged(home, landed, 0), file ?? ''),
      );
    if (isFailure(first.result)) return as(['failing', 'fails']);
    if (first.name === name ? first.result === 'skipped' : own.every(({ result }) => result === 'skipped'))
      return as(['gone', 'is skipped']);
    if (history.lacks(item, landed, home))
      return as(['edited', 'passes, but its file has changed, and this shallow clone lacks the version that landed']);
    return as((await isSame(home, old, landed, 0)) ? ['holds'] : await judgeLanded(link, old, landed, first));
  }

  const itemOf = new Map(items.map((item) => [item.id, item]));
  const judged: DriftCriterion[] = [];
  // The newest first, so that older items can share their runs.
  for (const { workItem, id, text, tests: links, reason, superseded } of promises.toReversed()) {
    const item = itemOf.get(workItem) as SealedItem;
    const tests: DriftTest[] = [];
    for (const link of links)
      tests.push(
        superseded
          ? { name: link.name, file: link.file ?? null }
          : await judgeTest(item, link, history.landingOf(item, id)),
      );
    const state = superseded
      ? 'superseded'
      : (STATES.find((each) => tests.some((test) => test.state === each)) ?? 'unlinked');
    const notes = tests.flatMap((test) => (test.state === state && test.note ? `"${test.name}" ${test.note}` : []));
    judged.push({ workItem, id, text, state, tests, note: superseded ?? ([...new Set(notes)].join('; ') || reason) });
  }
  return judged.reverse();
}
