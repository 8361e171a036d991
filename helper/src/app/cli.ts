import { Command, CommanderError } from 'commander';
import { version } from '../../../.claude-plugin/plugin.json';
import { Failure, messageOf } from '../core/failure.ts';
import { addContributeVerb } from '../features/contribution/verbs.ts';
import { addOverrideVerbs, addShowVerb } from '../features/decisions/graph-verbs.ts';
import { addDecisionVerbs, addHaltVerbs } from '../features/decisions/verbs.ts';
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
import { configWarnings } from '../features/setup/config-warnings.ts';
import { addDoctorVerb } from '../features/setup/doctor/verbs.ts';
import { addInitVerb } from '../features/setup/init/verbs.ts';
import { addStartVerb } from '../features/start/verbs.ts';
import { addReadingVerbs } from '../features/status/verbs.ts';
import { addRunVerbs } from '../features/unattended/verbs.ts';
import { codeOf } from '../repo/files/disk.ts';
import { findingText } from '../terminal/findings.ts';
import { styleOf } from '../terminal/style.ts';
import { printedText } from '../terminal/verb.ts';
import { wireAll } from './wiring.ts';

const HELP = `
Examples:
  the-loop start "add CSV export"
  the-loop approve
  the-loop status

Exit codes: 0 done; 1 a gate is unmet or the request was refused; 2 misuse, or it cannot run.`;

/** The verbs that are rare enough to search the whole repository for a package's own config. */
const SEARCH_PACKAGES = ['start', 'init', 'instructions'];

function buildProgram(): Command {
  const program = new Command('the-loop')
    .description('Takes a work item from an idea to landed, proved code.')
    .version(version)
    .option('--json', 'print JSON')
    .option('--spec-dir <folder>', "where items' folders live (default: docs/specs)")
    .enablePositionalOptions()
    .exitOverride()
    .showHelpAfterError('Add --help for the usage and examples.')
    .addHelpText('after', HELP);
  addStartVerb(program.commandsGroup('Work:'));
  addAdvanceVerb(program);
  addProveVerb(program);
  addChallengeVerb(program);
  addPullRequestVerbs(program);
  addRunVerbs(program);
  addHandoffVerbs(program);
  addImportVerb(program);
  addReadingVerbs(program.commandsGroup('Read:'));
  addPageVerb(program);
  addScenariosVerb(program);
  const graph = program.command('graph').description('the process itself: show, repos, skip, force');
  addShowVerb(graph);
  addReposVerb(graph);
  addOverrideVerbs(graph);
  addInitVerb(program.commandsGroup('Set up:'));
  addKnowledgeVerbs(program);
  addDoctorVerb(program);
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

function report(thrown: unknown): void {
  const isCommanders = thrown instanceof CommanderError;
  if (isCommanders && thrown.exitCode === 0) return;
  const error = { message: messageOf(thrown), fix: fixFor(thrown) };
  process.exitCode = thrown instanceof Failure ? thrown.exitCode : 2;
  if (process.argv.includes('--json')) process.stdout.write(`${JSON.stringify({ ok: false, error }, null, 2)}\n`);
  if (!isCommanders)
    process.stderr.write(
      `${styleOf(process.stderr, process.env).red('the-loop:')} ${error.message}\nNext: ${error.fix}\n`,
    );
}

/** Said here, so that no verb can forget them. They go to standard error, which leaves each verb's JSON as it is. */
function warnOfConfig(verb: string): void {
  // Doctor has them among its own checks.
  if (verb === 'doctor') return;
  const style = styleOf(process.stderr, process.env);
  // Landing may have removed this folder, and `process.cwd()` would then throw.
  const untold = configWarnings('.', { inPackages: SEARCH_PACKAGES.includes(verb) }).filter(
    ({ code, file }) => !(printedText().includes(code) && printedText().includes(file)),
  );
  for (const finding of untold) process.stderr.write(`${findingText(finding, style)}\n`);
}

async function main(): Promise<void> {
  let verb: string | undefined;
  const program = buildProgram().hook('preAction', (_, command) => void (verb = command.name()));
  try {
    await program.parseAsync();
  } finally {
    if (verb) warnOfConfig(verb);
  }
}

// A reader that has seen enough, such as `head`, is no error.
process.stdout.on('error', (thrown) => {
  if (codeOf(thrown) !== 'EPIPE') throw thrown;
});
wireAll();
main().catch(report);
