// Runs the tests on broken code.
import { keyOf } from '../../core/hash.ts';
import type { Edit } from '../../testing/copy/edits.ts';
import type { TestResult } from '../../testing/runners/found.ts';
import { isMissingCode } from '../../testing/runners/load-errors.ts';
import { ancestorsOf, FUNCTION, outermostFunction, spliced } from '../../testing/syntax/nodes.ts';
import { helperName, withHelper } from '../../testing/syntax/probes.ts';
import { isParsed } from '../../testing/syntax/source.ts';
import type { DeclaredTest } from '../../testing/syntax/tests.ts';
import type { Break } from './breaks/operators.ts';
import type { Site } from './breaks/sites.ts';
import type { Control } from './control.ts';
import { isFailure, resultsByTest, type Copies, type Suite, type SuiteRun } from './copies.ts';
import type { Memory } from './memory.ts';
import type { Reach } from './reach.ts';

/** The change with one fault in it. */
export interface Mutant {
  site: Site;
  fault: Break;
}

/** How a test failed: on an assertion, or in some other way. */
export interface Failed extends Pick<TestResult, 'name' | 'file' | 'result'> {
  isAssertion: boolean;
  isCrash: boolean;
}

export interface Trial {
  result: 'caught' | 'survived' | 'invalid';
  failed: Failed[];
  /** The tests that never ran, since the runner stopped at another's failure. */
  unrun: string[];
  /** Every test ran, whichever were asked for. */
  isWhole?: boolean;
  isRemembered?: boolean;
}

/** What the runs after the control share. */
export interface Bench {
  copies: Copies;
  control: Control;
  memory: Memory;
  sites: readonly Site[];
  /** Absent if the tests do not run with probes. */
  reach?: Reach;
  declarationOf: (test: { name: string; file?: string | null }) => DeclaredTest | undefined;
  /** The test files that the change is about. */
  ownFiles: string[];
  /** Stands for the changed code that is in no site. */
  rest: string;
  /** The names of the tests that were seen to run no changed statement. Such a test can only read a fault. */
  strangers: Set<string>;
}

const ASSERTION_FAILED =
  /Assertion|ERR_ASSERTION|Expectation|^assert|\bexpect\(|DID NOT RAISE|did not panic|TestingLibrary/;
const CRASHED = /panic:|TypeError|ReferenceError|threw|thrown|\b(?!Assertion)\w+(Error|Exception)\b/;
/** A linter, a type checker or a coverage threshold objects to a mutant's form, which says nothing of the tests. */
const OBJECTS_TO_FORM =
  /no-constant-condition|no-unused-vars|\d+ problems? \(|\berror TS\d+|\bTS\d+:|Code style issues|would reformat|coverage .*(?:threshold|not reached)/i;

export function describeFailure({ name, file, result, message = '' }: TestResult): Failed {
  const isAssertion = ASSERTION_FAILED.test(message);
  return { name, file, result, isAssertion, isCrash: !isAssertion && CRASHED.test(message) };
}

function editOf({ site: { source }, fault }: Mutant, log: string): Edit {
  const needsHelper = isParsed(source) && fault.text.includes(helperName(source));
  return { path: source.path, text: needsHelper ? withHelper(source, [fault], log, 0) : spliced(source.text, [fault]) };
}

function judge({ control, strangers }: Bench, run: SuiteRun, { site, fault }: Mutant): Trial {
  const [before, find] = [resultsByTest(control.now.tests), resultsByTest(run.tests)];
  const fresh = run.tests.filter((test) => isFailure(test.result) && !isFailure(before(test)?.result ?? ''));
  const failures = fresh.filter(({ name }) => !(site.probe && strangers.has(name)));
  const failed = failures.filter((test) => before(test)?.result === 'passed');
  const ranFiles = new Set(run.tests.map(({ file }) => file));
  const unrun = control.now.tests
    .filter((test) => !find(test) && (run.tests.length < 200 || ranFiles.has(test.file)))
    .map(({ name }) => name);
  const as = (result: Trial['result']): Trial => ({
    result,
    failed: result === 'caught' ? failed.map(describeFailure) : [],
    unrun: run.ok ? [] : unrun.slice(0, 500),
  });
  // What is put back may use a name that the change has taken away.
  const isStale =
    fault.kind === 'put back' &&
    failures.every(({ message }) => /ReferenceError|NameError|is not defined/.test(message ?? ''));
  if (run.hung) return as('caught');
  if (failures.length > 0 && (isStale || failures.every(({ message = '' }) => OBJECTS_TO_FORM.test(message))))
    return as('invalid');
  if (failed.some(({ result }) => result === 'failed') && (run.isNamed || !OBJECTS_TO_FORM.test(run.output)))
    return as('caught');
  // A script that fails as it loads has run. In a compiled language, and for a hunk, it may never have been valid code.
  const isScript = site.statement && !site.source.language?.isCompiled;
  if (failures.length > 0)
    return as(
      run.isNamed && (isScript || failed.length > 0) && !/SyntaxError|Transform failed/.test(run.output)
        ? 'caught'
        : isScript && isMissingCode(run.output)
          ? 'caught'
          : 'invalid',
    );
  if (run.ok || !control.now.ok || fresh.length > 0) return as('survived');
  // No test failed. If they all ran, a later step did.
  return as(!run.isNamed ? 'invalid' : OBJECTS_TO_FORM.test(run.output) ? 'survived' : 'caught');
}

/** Stands for the changed code that a test may depend on. Without a test, or where that is not known, it is all of it. */
function signatureOf({ sites, reach, declarationOf, rest }: Bench, test?: Failed): string {
  const declared = test && declarationOf(test);
  const ran = declared && reach?.during(declared)?.size ? reach.mayAffect(declared) : undefined;
  // A fault can lead a test into another branch of a function that it runs.
  const functionOf = ({ statement }: Site): unknown => statement && outermostFunction(statement);
  const entered = new Set(sites.filter(({ probe }) => probe && ran?.has(probe)).map(functionOf));
  const own = sites.filter((site) => !ran || !site.probe || !functionOf(site) || entered.has(functionOf(site)));
  return keyOf([rest, own.map(({ key, context }) => [key, context])]);
}

/**
 * Whether a narrowed run says what the whole command would. A test that needs another file's to run first fails there
 * whatever the code is, and one that loads what the command builds passes whatever the code is.
 */
function isTelling(
  { control, ownFiles }: Bench,
  { result, failed }: Trial,
  places?: readonly string[],
): Promise<boolean> {
  if (result === 'survived') return control.seeAlone(places);
  const files = new Set(failed.map(({ file }) => file));
  const own = ownFiles.filter((file) => files.has(file));
  return control.passAlone(own.length > 0 ? own : [...files].slice(0, 1));
}

/** Runs the tests of these files, or all, on the code with this fault. A result that still holds is reused. */
export async function tryMutant(bench: Bench, mutant: Mutant, places?: readonly string[]): Promise<Trial> {
  const { copies, control, memory } = bench;
  const { site, fault } = mutant;
  const key = [places, site.key, site.breaks.indexOf(fault), fault.text];
  const known = memory.recall<Trial & { all: string; signatures: string[] }>(key);
  if (known?.all === signatureOf(bench)) return { ...known, isRemembered: true };
  const standing = known?.failed.filter((test, at) => known.signatures[at] === signatureOf(bench, test)) ?? [];
  if (known && standing.length === known.failed.length && standing.length > 0) return { ...known, isRemembered: true };

  const runOn = async (suites: readonly Suite[]): Promise<Trial> => ({
    ...judge(
      bench,
      await copies.run(suites, { edits: (log) => [editOf(mutant, log)], seconds: control.seconds }),
      mutant,
    ),
    isWhole: control.whole.every((suite) => suites.includes(suite)),
  });
  const narrowed = await runOn(await control.narrow(places));
  const trial = (await isTelling(bench, narrowed, places)) ? narrowed : await runOn(control.whole);
  const failed = trial.failed.slice(0, 200);
  memory.keep(key, {
    ...trial,
    failed,
    all: signatureOf(bench),
    signatures: failed.map((test) => signatureOf(bench, test)),
  });
  return trial;
}

/** The test files that run a site, the busiest first. Absent where any test might. */
export function placesOf({ reach }: Bench, site: Site): string[] | undefined {
  const runners = reach?.runnersOf(site);
  // Python loads a module once, for whichever test is the first to ask.
  const isAtLoad =
    site.source.path.endsWith('.py') && site.probe && !ancestorsOf(site.probe).some(({ type }) => FUNCTION.test(type));
  if (!runners || runners.size === 0 || runners.has('') || isAtLoad) return undefined;
  return [...runners].toSorted((a, b) => b[1] - a[1]).map(([place]) => place);
}
