import { misuse, refusal } from '../../core/failure.ts';
import { mayRunTests } from '../../core/process/project-commands.ts';
import type { TestLink } from '../../core/process/record/promises.ts';
import { latest } from '../../core/process/record/record.ts';
import type { Workspace } from '../../core/process/workspace.ts';
import { list, oneLine } from '../../core/text/words.ts';
import type { Call } from '../../repo/store/locate.ts';
import { readRecord } from '../../repo/store/record-file.ts';
import type { SealedItem } from '../../repo/store/sealed-items.ts';
import { detectCommands } from '../../repo/store/verify-commands.ts';
import { printable } from '../../terminal/wrap.ts';
import { untilInterrupted } from '../../testing/running/interrupt.ts';
import { plainOutput } from '../../testing/running/log.ts';
import { openProject, runInCheckout } from '../../testing/running/runs.ts';
import type { TestsRun } from './judge.ts';

export interface RunTestsOptions {
  command?: string[];
  onProgress?: (line: string) => void;
}

function provingCommands(workspace: Workspace, items: readonly SealedItem[], links: readonly TestLink[]): string[] {
  const selected = items.flatMap(({ id }) => latest(readRecord(workspace, id).entries, 'selected')?.verify ?? []);
  return [...selected, ...links.flatMap(({ command }) => command ?? [])].filter(mayRunTests);
}

/** The project's own test commands or, if it has none, those that proved its items. */
function chooseCommands(workspace: Workspace, items: readonly SealedItem[], links: readonly TestLink[]): string[] {
  const own = (workspace.config.verify ?? detectCommands(workspace.root)).filter(mayRunTests);
  return own.length > 0 ? own : provingCommands(workspace, items, links);
}

/** A detected command is a guess. If it passes no test where another command proved the items, the guess is at fault. */
function assertGuessedRight(commands: readonly string[], proving: readonly string[]): void {
  const other = proving.at(-1);
  if (other === undefined || proving.some((command) => commands.includes(command))) return;
  throw misuse(
    `${list(commands)} passed no test, so nothing is concluded. The landed items were proved with: ${printable(oneLine(other))}`,
    'Give that with the-loop drift --command "COMMAND", or as verify in .the-loop/config.yaml.',
  );
}

/** Runs each test command once, in the checkout. */
export async function runTests(
  { env }: Call,
  workspace: Workspace,
  { items, links }: { items: readonly SealedItem[]; links: readonly TestLink[] },
  { command: given, onProgress: say = () => {} }: RunTestsOptions,
): Promise<TestsRun> {
  if (given?.some((command) => !command.trim()))
    throw misuse('--command is empty.', 'Give it in quotes: --command "npm test".');
  const commands = [...new Set(given ?? chooseCommands(workspace, items, links))];
  if (commands.length === 0)
    throw misuse('No test command was found in this repository.', 'Name it: the-loop drift --command "COMMAND"');
  const run: TestsRun = { commands, results: [], failed: [] };
  const project = await openProject(workspace, env, { onProgress: say });
  const { seconds } = project;
  let [output, isNamed] = ['', false];
  await untilInterrupted(async (signal) => {
    for (const command of commands) {
      say(`Running ${oneLine(command)}`);
      const onHeartbeat = (elapsed: number): void => say(`Running for ${elapsed.toFixed(0)} s`);
      const ran = await runInCheckout(project, command, { seconds, signal, onHeartbeat });
      if (signal.aborted) throw refusal('Interrupted, so nothing is concluded.', 'Run this again.');
      if (ran.unprepared)
        throw misuse(`Nothing is concluded, because ${ran.unprepared}`, 'Mend that, and run this again.');
      if (ran.timedOutAfter)
        throw misuse(
          `${command} timed out after ${seconds} s.`,
          'Raise proveTimeout in the config, or mend the test that hangs.',
        );
      run.results = run.results.concat(ran.run.tests ?? []);
      // A runner that fails on its own settings has started, and named nothing.
      isNamed ||= ran.run.tests !== undefined && (ran.run.tests.length > 0 || ran.exit === 0);
      if (ran.exit !== 0) run.failed.push(command);
      if (ran.exit !== 0 || !output) output = ran.output;
    }
  });
  if (!given && !workspace.config.verify && !run.results.some(({ result }) => result === 'passed'))
    assertGuessedRight(commands, provingCommands(workspace, items, links));
  if (isNamed) return run;
  const last = plainOutput(output).trimEnd().split('\n').slice(-8).join('\n');
  throw misuse(
    `${list(commands)} ${run.failed.length > 0 ? 'failed before any test was named' : 'named no test'}, so nothing is concluded.\n${printable(last)}`.trim(),
    'Mend that, or give the command that runs only the tests: the-loop drift --command "COMMAND"',
  );
}
