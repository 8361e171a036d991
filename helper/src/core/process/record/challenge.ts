import type { TouchedPromise } from './promises.ts';

// What taking a change apart found. `challenge` prints it, and `prove` keeps a part of it in the record.

export type TestWord = 'passed' | 'failed' | 'skipped' | 'error' | 'absent';

export interface TestOutcome {
  name: string;
  file: string | null;
  now: TestWord;
  /** With the base's code. `error` and `absent` mean that it could not even load there. */
  without: TestWord;
  /** Whether it needs the change; null where that could not be told. */
  bites: boolean | null;
  /** Why it could not be told. */
  unknown?: string;
  /** It fails on the base too. */
  isSetAside?: boolean;
  changed?: 'added' | 'edited';
  /** It stands for a whole command, whose runner named no test. */
  isCommand?: boolean;
  /** The testing plan's command that ran it, if the project's own commands did not. */
  command?: string;
}

/** An old expectation that the change edited. `after` is empty for one that it removed. */
export interface EditedExpectation {
  file: string;
  line: number;
  before: string;
  after: string;
}

export interface MutantOutcome extends EditedExpectation {
  /** It is `unchecked` if it survived while some tests could not run. */
  result: 'caught' | 'survived' | 'unchecked' | 'invalid' | 'not-run';
}

/** What became of one changed line that has behaviour. */
export interface LineOutcome {
  file: string;
  line: number;
  state: 'caught' | 'survived' | 'unreached' | 'unchecked';
  why: string;
}

/** Neighbouring lines with one outcome. */
export interface LineRange extends LineOutcome {
  lastLine: number;
}

export interface Challenge {
  base: string;
  bites: boolean | null;
  /** Why runs were left out, or could not tell. */
  note?: string;
  /** Set where runs could not be made. With `isOfCommands`, the cause is in the commands, and not in this machine. */
  unchecked?: { why: string; fix: string; isOfCommands?: boolean };
  tests: TestOutcome[];
  edited: EditedExpectation[];
  mutants: MutantOutcome[];
  lines: LineOutcome[];
  hasNoCode?: boolean;
  /** How the base's tests do on the new code, where the change took something from them. */
  oldTests?: { name: string; file?: string; result: TestWord }[];
}

/** A test that a criterion names, with what its source says. */
export interface NamedTest extends TestOutcome {
  /** A short digest of its source, by which a later run tells that it was changed. */
  source?: string;
  assertions?: string[];
}

/** What one name in `evidence/tests.md` stands for. */
export interface NameMatch {
  /** One test, or the cases of one parameterised test. */
  tests: NamedTest[];
  /** Where it matches no test or several: the nearest names. */
  nearest?: string[];
  isAmbiguous?: boolean;
}

/** The record's entry. It holds only what a verdict or a brief reads, so it does not grow with the test suite. */
export interface Challenged extends Pick<Challenge, 'bites' | 'note' | 'unchecked' | 'edited' | 'hasNoCode'> {
  type: 'challenged';
  tree: string;
  /** Stands for the commands, and for the names that were looked up. */
  key: string;
  /** A name from `evidence/tests.md`, or a criterion's id that tests hold in their titles -> those tests. */
  matches: Record<string, NameMatch>;
  /** Whether any runner named its tests. */
  hasNames: boolean;
  /** The tests could not be run in a copy at all. */
  isBroken?: boolean;
  /** Some tests could not run in the copy. */
  hasBlockedTests?: boolean;
  /** The commands whose runner named no test, each in the place of its tests. */
  commands?: NamedTest[];
  /** Criterion -> a short digest of its text, then those of its tests' sources. */
  criteria: Record<string, string[]>;
  /** A test of the change fails in its own body without it, which is what a bug's red run shows. */
  isRed: boolean;
  /** A file's change -> a digest of its code without the comments, which is empty where that is the base's. */
  code?: Record<string, string>;
  /** The criteria that were reworded, and whose tests are as they were then. */
  outdated?: string[];
  survivors: EditedExpectation[];
  /** The landed criteria whose tests the change edits or removes. */
  promises?: TouchedPromise[];
  totals: { edited: number; caught: number; survived: number; notRun: number };
  /** How many lines are in each state, and the first of those that no test runs or that were not checked. */
  lines?: { counts: Record<string, number>; gaps: LineRange[] };
}
