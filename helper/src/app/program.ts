// Makes the CLI from the table of commands, and gives each verb its function.
import { Command, InvalidArgumentError, Option } from 'commander';
import { version } from '../../../.claude-plugin/plugin.json';
import { flagsOf, GROUPS, type Command as Declared, type Flag, type VerbName } from '../core/commands.ts';
import { CONTRIBUTION_VERBS } from '../features/contribution/verbs.ts';
import { DRIFT_VERBS } from '../features/drift/verbs.ts';
import { GUARD_VERBS } from '../features/guard/verbs.ts';
import { HANDOFF_VERBS } from '../features/handoff/verbs.ts';
import { IMPORT_VERBS } from '../features/imports/verbs.ts';
import { ITEM_VERBS } from '../features/item/advance/verbs.ts';
import { DECISION_VERBS } from '../features/item/decide/verbs.ts';
import { REPOSITORY_VERBS } from '../features/item/kinds/verbs.ts';
import { START_VERBS } from '../features/item/start/verbs.ts';
import { KNOWLEDGE_VERBS } from '../features/knowledge/verbs.ts';
import { LANDING_VERBS } from '../features/landing/verbs.ts';
import { PAGE_VERBS } from '../features/page/verbs.ts';
import { PROOF_VERBS } from '../features/proof/verbs.ts';
import { SANDBOX_VERBS } from '../features/sandbox/verbs.ts';
import { SETUP_VERBS } from '../features/setup/verbs.ts';
import { STATUS_VERBS } from '../features/status/verbs.ts';
import { UNATTENDED_VERBS } from '../features/unattended/verbs.ts';
import { currentEnv, currentFolder } from '../repo/processes/invocation.ts';
import type { Verb, VerbRun } from '../terminal/verb.ts';
import { approveAndLand } from './approve.ts';
import { challengeOrBrief } from './challenge.ts';
import { previewAndShow } from './preview.ts';
import { proveAndGoOn } from './prove.ts';

const VERBS: Record<VerbName, Verb> = {
  ...CONTRIBUTION_VERBS,
  ...DECISION_VERBS,
  ...DRIFT_VERBS,
  ...GUARD_VERBS,
  ...HANDOFF_VERBS,
  ...IMPORT_VERBS,
  ...ITEM_VERBS,
  ...KNOWLEDGE_VERBS,
  ...LANDING_VERBS,
  ...PAGE_VERBS,
  ...PROOF_VERBS,
  ...REPOSITORY_VERBS,
  ...SANDBOX_VERBS,
  ...SETUP_VERBS,
  ...START_VERBS,
  ...STATUS_VERBS,
  ...UNATTENDED_VERBS,
  approve: approveAndLand,
  challenge: challengeOrBrief,
  preview: previewAndShow,
  prove: proveAndGoOn,
};

const HELP = `
Examples:
  the-loop start "add CSV export"
  the-loop approve
  the-loop status

Exit codes: 0 done; 1 a gate is unmet or the request was refused; 2 misuse, or it cannot run.`;

/** For help that goes to a pipe or a file. */
const HELP_WIDTH = 80;

function whole(value: string): number {
  if (!/^\d+$/.test(value)) throw new InvalidArgumentError('It takes a whole number.');
  return Number(value);
}

function amount(value: string): number {
  if (!(Number(value) > 0)) throw new InvalidArgumentError('It takes a number above 0.');
  return Number(value);
}

const PARSERS: Record<NonNullable<Flag['takes']>, (value: string, earlier?: string[]) => unknown> = {
  list: (value, earlier = []) => [...earlier, ...value.split(',').filter(Boolean)],
  repeated: (value, earlier = []) => [...earlier, value],
  whole,
  count: (value) => amount(String(whole(value))),
  amount,
};

function withCommonFlags(command: Command): Command {
  return command
    .option('--json', 'print JSON')
    .option('--spec-dir <folder>', "where items' folders live (default: docs/specs)");
}

function declare(command: Command, name: VerbName, declared: Declared, run: VerbRun): void {
  const { operands = '', examples, isForParts, takesProse = false } = declared;
  const lines = examples.map((example) => `  the-loop ${name} ${example}`.trimEnd());
  withCommonFlags(command)
    .allowUnknownOption(takesProse)
    .addHelpText('after', `\nExamples:\n${lines.join('\n')}`);
  if (isForParts) command.option('--repository <name>', "the item's part in this other repository");
  for (const { usage, help, takes, choices, default: usual } of flagsOf(declared)) {
    const option = new Option(usage, help).default(usual);
    if (takes) option.argParser((value, earlier) => PARSERS[takes](value, earlier as string[] | undefined));
    command.addOption(choices ? option.choices(choices) : option);
  }
  command.action(() => {
    const options = command.optsWithGlobals<{ json?: boolean; specDir?: string; repository?: string }>();
    const id = /^.id\b/.test(operands) ? command.args[0] : undefined;
    const repository = isForParts && options.repository;
    const call = {
      cwd: currentFolder(),
      env: currentEnv(),
      route: 'cli',
      specDir: options.specDir,
      id,
      repository,
    } as const;
    Object.assign(run, { verb: name, isJson: Boolean(options.json) });
    return VERBS[name](call, options as never, command.args);
  });
}

export function buildProgram(run: VerbRun): Command {
  const { stdout, stderr } = run.io;
  const program = withCommonFlags(new Command('the-loop').version(version))
    .description('Takes a work item from an idea to landed, proved code.')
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
  for (const [group, commands] of Object.entries(GROUPS)) {
    program.commandsGroup(`${group}:`);
    for (const [name, declared] of Object.entries(commands)) {
      const [first, second] = name.split(' ');
      const parent = program.commands.find((each) => each.name() === first) ?? program;
      const command = parent
        .command(`${second ?? first} ${declared.operands ?? ''}`.trim())
        .description(declared.summary);
      if (Object.hasOwn(VERBS, name)) declare(command, name as VerbName, declared, run);
    }
  }
  return program;
}
