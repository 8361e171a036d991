import { CommanderError } from 'commander';
import { Failure, messageOf } from '../core/failure.ts';
import { configWarnings } from '../features/setup/config-warnings.ts';
import { codeOf } from '../repo/files/disk.ts';
import { wire } from '../repo/ports.ts';
import { currentEnv, enterInvocation, type Invocation } from '../repo/processes/invocation.ts';
import { findingText } from '../terminal/findings.ts';
import { styleOf } from '../terminal/style.ts';
import { Interrupted, startVerbRun, type Io, type VerbRun } from '../terminal/verb.ts';
import { hostOfCall } from './last-host.ts';
import { buildProgram } from './program.ts';
import { explainBarredWrite } from './read-only.ts';
import { wireAll } from './wiring.ts';

/** The verbs that are rare enough to search the whole repository for a package's own config. */
const SEARCH_PACKAGES = ['start', 'init', 'instructions'];

function fixFor(thrown: unknown): string {
  if (thrown instanceof Failure) return thrown.fix;
  if (thrown instanceof CommanderError) return 'Add --help for the usage and examples.';
  return codeOf(thrown)
    ? 'Check the path, its permissions and the free space, and run this again.'
    : 'Run: the-loop doctor';
}

/** Prints an error with its next step, and gives the exit code. */
function report(thrown: unknown, { argv, io }: VerbRun): number {
  if (thrown instanceof Interrupted) return 130;
  const isCommanders = thrown instanceof CommanderError;
  if (isCommanders && thrown.exitCode === 0) return 0;
  const error = { message: messageOf(thrown), fix: fixFor(thrown) };
  if (argv.includes('--json')) io.stdout.write(`${JSON.stringify({ ok: false, error }, null, 2)}\n`);
  if (!isCommanders)
    io.stderr.write(`${styleOf(io.stderr, currentEnv()).red('the-loop:')} ${error.message}\nNext: ${error.fix}\n`);
  return thrown instanceof Failure ? thrown.exitCode : 2;
}

/** The config's warnings are printed here, so that no verb can forget them. Standard error leaves the JSON as it is. */
function warnOfConfig(cwd: string, { verb, io, printed }: VerbRun): void {
  // Doctor has them among its own checks.
  if (!verb || verb === 'doctor') return;
  const style = styleOf(io.stderr, currentEnv());
  const untold = configWarnings(cwd, { inPackages: SEARCH_PACKAGES.includes(verb) }).filter(
    ({ code, file }) => !(printed.includes(code) && printed.includes(file)),
  );
  for (const finding of untold) io.stderr.write(`${findingText(finding, style)}\n`);
}

async function runVerb(run: VerbRun, cwd: string): Promise<void> {
  try {
    await buildProgram(run).parseAsync(run.argv, { from: 'user' });
  } catch (thrown) {
    if (!(thrown instanceof Interrupted)) warnOfConfig(cwd, run);
    throw thrown;
  }
  warnOfConfig(cwd, run);
}

/** Runs the CLI with the words after `the-loop`, and gives the exit code. Calls in one thread must not overlap. */
export async function main(argv: readonly string[], { cwd, env, io }: Invocation & { io: Io }): Promise<number> {
  wireAll();
  wire({ host: hostOfCall({ cwd, env }) });
  const leave = enterInvocation({ cwd, env });
  const run = startVerbRun(argv, io);
  try {
    await runVerb(run, cwd);
    return run.exitCode;
  } catch (thrown) {
    return report(explainBarredWrite(thrown, env), run);
  } finally {
    leave();
  }
}
