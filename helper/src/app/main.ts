import { Command, CommanderError } from 'commander';
import { version } from '../../../.claude-plugin/plugin.json';
import { Failure, messageOf } from '../core/failure.ts';
import { wire } from '../core/ports/wiring.ts';
import { addContributeVerb } from '../features/contribution/verbs.ts';
import { addOverrideVerbs, addShowVerb } from '../features/decisions/graph-verbs.ts';
import { addDecisionVerbs, addHaltVerbs } from '../features/decisions/verbs.ts';
import { addDriftVerbs } from '../features/drift/verbs.ts';
import { addUndoVerb } from '../features/guard/verbs.ts';
import { addHandoffVerbs } from '../features/handoff/verbs.ts';
import { addImportVerb } from '../features/imports/verbs.ts';
import { addAdvanceVerb } from '../features/item/verbs.ts';
import { addKnowledgeVerbs } from '../features/knowledge/verbs.ts';
import { addLandVerb, addPullRequestVerbs } from '../features/landing/verbs.ts';
import { addPageVerb } from '../features/page/verbs.ts';
import { addChallengeVerb } from '../features/proof/challenge/verb.ts';
import { addScenariosVerb } from '../features/proof/scenarios-verb.ts';
import { addProveVerb } from '../features/proof/verbs.ts';
import { addReposVerb } from '../features/repositories/verbs.ts';
import { addSandboxVerb } from '../features/sandbox/verbs.ts';
import { configWarnings } from '../features/setup/config-warnings.ts';
import { addDoctorVerb } from '../features/setup/doctor/verbs.ts';
import { addInitVerb } from '../features/setup/init/verbs.ts';
import { addStartVerb } from '../features/start/verbs.ts';
import { addReadingVerbs } from '../features/status/verbs.ts';
import { addRunVerbs } from '../features/unattended/verbs.ts';
import { codeOf } from '../repo/files/disk.ts';
import { currentEnv, enterInvocation, type Invocation } from '../repo/processes/invocation.ts';
import { findingText } from '../terminal/findings.ts';
import { styleOf } from '../terminal/style.ts';
import { Interrupted, startVerbRun, type Io, type VerbRun } from '../terminal/verb.ts';
import { hostOfCall } from './last-host.ts';
import { afterProof } from './prove.ts';
import { explainBarredWrite } from './read-only.ts';
import { wireAll } from './wiring.ts';

const HELP = `
Examples:
  the-loop start "add CSV export"
  the-loop approve
  the-loop status

Exit codes: 0 done; 1 a gate is unmet or the request was refused; 2 misuse, or it cannot run.`;

/** For help that goes to a pipe or a file. */
const HELP_WIDTH = 80;

/** The verbs that are rare enough to search the whole repository for a package's own config. */
const SEARCH_PACKAGES = ['start', 'init', 'instructions'];

function buildProgram({ stdout, stderr }: Io): Command {
  const program = new Command('the-loop')
    .description('Takes a work item from an idea to landed, proved code.')
    .version(version)
    .option('--json', 'print JSON')
    .option('--spec-dir <folder>', "where items' folders live (default: docs/specs)")
    .enablePositionalOptions()
    .configureOutput({
      writeOut: (text) => stdout.write(text),
      writeErr: (text) => stderr.write(text),
      getOutHelpWidth: () => stdout.columns ?? HELP_WIDTH,
      getErrHelpWidth: () => stderr.columns ?? HELP_WIDTH,
    })
    .exitOverride()
    .showHelpAfterError('Add --help for the usage and examples.')
    .addHelpText('after', HELP);
  addStartVerb(program.commandsGroup('Work:'));
  addAdvanceVerb(program);
  addProveVerb(program, afterProof);
  addChallengeVerb(program);
  addPullRequestVerbs(program);
  addRunVerbs(program);
  addHandoffVerbs(program);
  addImportVerb(program);
  addUndoVerb(program);
  addReadingVerbs(program.commandsGroup('Read:'));
  addDriftVerbs(program);
  addPageVerb(program);
  addScenariosVerb(program);
  const graph = program.command('graph').description('the process itself: show, repos, skip, force');
  addShowVerb(graph);
  addReposVerb(graph);
  addOverrideVerbs(graph);
  addInitVerb(program.commandsGroup('Set up:'));
  addKnowledgeVerbs(program);
  addDoctorVerb(program);
  addSandboxVerb(program);
  addDecisionVerbs(program.commandsGroup("A person's decisions:"));
  addLandVerb(program);
  addContributeVerb(program);
  addHaltVerbs(program);
  return program;
}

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
function warnOfConfig(verb: string, cwd: string, { io, printed }: VerbRun): void {
  // Doctor has them among its own checks.
  if (verb === 'doctor') return;
  const style = styleOf(io.stderr, currentEnv());
  const untold = configWarnings(cwd, { inPackages: SEARCH_PACKAGES.includes(verb) }).filter(
    ({ code, file }) => !(printed.includes(code) && printed.includes(file)),
  );
  for (const finding of untold) io.stderr.write(`${findingText(finding, style)}\n`);
}

async function runVerb(run: VerbRun, cwd: string): Promise<void> {
  let verb: string | undefined;
  const program = buildProgram(run.io).hook('preAction', (_, command) => void (verb = command.name()));
  try {
    await program.parseAsync(run.argv, { from: 'user' });
  } catch (thrown) {
    if (verb && !(thrown instanceof Interrupted)) warnOfConfig(verb, cwd, run);
    throw thrown;
  }
  if (verb) warnOfConfig(verb, cwd, run);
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
