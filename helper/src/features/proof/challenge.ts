import { resolve } from 'node:path';
import { errorsIn } from '../../core/documents/finding.ts';
import { misuse } from '../../core/failure.ts';
import { readReport, REPORT_FORM, type Report } from '../../core/process/change/review-report.ts';
import { mayRunTests } from '../../core/process/project-commands.ts';
import type { Promised } from '../../core/process/record/promises.ts';
import type { Diff } from '../../core/process/snapshot.ts';
import { count } from '../../core/text/words.ts';
import { readDecoded, unlessUnreadable } from '../../repo/files/disk.ts';
import type { Call } from '../../repo/store/locate.ts';
import { branchReportFile } from '../../repo/store/run/run-files.ts';
import { readSealedItems, sealedIn } from '../../repo/store/sealed-items.ts';
import { untilInterrupted } from '../../testing/running/interrupt.ts';
import { plainOutput, withoutRoot } from '../../testing/running/log.ts';
import { openProject } from '../../testing/running/runs.ts';
import type { DeclaredTest } from '../../testing/syntax/tests.ts';
import {
  challengeFindings,
  challengeWithReview,
  DEFAULT_BUDGET,
  findChangedTests,
  hasCode,
  readChange,
  runChallenge,
  testFiles,
  type ChallengeReport,
} from '../challenge/index.ts';
import { listPromises } from './promises/ledger.ts';
import { findTouched } from './promises/touched.ts';
import { findSubject } from './subject.ts';
import { suspicionsIn } from './suspicions.ts';

export interface ChallengeOptions {
  base?: string;
  command?: string[];
  budget?: number;
  strict?: boolean;
  /** A file with a reviewer's report. */
  review?: string;
  onProgress?: (line: string) => void;
}

/** Only the report that the hook took from its own reviewer is witnessed. */
function readReview(root: string, path: string): Report & { isWitnessed: boolean } {
  const text = unlessUnreadable(() => readDecoded(path));
  if (text === undefined)
    throw misuse(`--review names ${path}, which cannot be read.`, "Wait for the reviewer's report, or name its file.");
  const report = readReport(withoutRoot(plainOutput(text), root));
  if (typeof report === 'string') throw misuse(`The report in ${path} cannot be used. ${report}`, REPORT_FORM);
  return { ...report, isWitnessed: path === branchReportFile(root) };
}

/** Takes the change of any branch or commit apart. It records nothing, and changes nothing in the repository. */
export async function challenge(call: Call, options: ChallengeOptions = {}): Promise<ChallengeReport> {
  if (options.command?.some((command) => !command.trim()))
    throw misuse('--command is empty.', 'Give it in quotes: --command "npm test".');
  const { workspace, base, commit, changes, setting, commands: own } = findSubject(call, options.base);
  const { root, config } = workspace;
  const given = options.review === undefined ? undefined : readReview(root, resolve(call.cwd, options.review));
  const commands = options.command ?? [...new Set(own)];
  const files = await readChange({ root, base, commit, paths: changes.map(({ path }) => path) });
  if (!(options.command ?? own.filter(mayRunTests)).length && (hasCode(files) || testFiles(files).length > 0))
    throw misuse('No test command was found in this repository.', 'Name it: the-loop challenge --command "COMMAND"');
  const project = await openProject(workspace, call.env, options);
  project.say(`${count(changes.length, 'file')} changed since ${base.slice(0, 10)}`);
  const budget = options.budget ?? config.challengeBudget ?? DEFAULT_BUDGET;
  const found = await untilInterrupted((signal) => {
    const plan = { workspace, project, base, files, setting, commands, budget, signal };
    return given ? challengeWithReview(plan, given) : runChallenge(plan);
  });
  const readPromises = (): Promised[] => {
    const earlier = sealedIn(workspace, [base], readSealedItems(workspace));
    return listPromises(workspace, earlier, earlier);
  };
  const report = { ...found, oldTests: undefined, promises: findTouched(readPromises, files, found) };
  const findings = challengeFindings(report, files, suspicionsIn(changes, commands), Boolean(options.strict));
  return { ok: errorsIn(findings).length === 0, ...report, findings };
}

export async function listChangedTests(root: string, { base, changes }: Diff): Promise<DeclaredTest[]> {
  const files = await readChange({ root, base, paths: changes.map(({ path }) => path) });
  return [...findChangedTests(files).keys()];
}
