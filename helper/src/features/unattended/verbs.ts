import { InvalidArgumentError, Option, type Command } from 'commander';
import { port } from '../../core/ports/wiring.ts';
import { blocks } from '../../core/text/markdown.ts';
import { PLAIN, type Style } from '../../terminal/style.ts';
import { makeCall, print, printNote, repeated, verb, wholeNumber } from '../../terminal/verb.ts';
import { printable } from '../../terminal/wrap.ts';
import { actionText } from '../progress/index.ts';
import type { Ran } from './run-item.ts';
import type { RunOptions } from './run.ts';

function amount(value: string): number {
  if (!(Number(value) > 0)) throw new InvalidArgumentError('It takes a number above 0.');
  return Number(value);
}

const counted = (value: string): number => amount(String(wholeNumber(value)));

function ranText(runs: readonly Ran[], style: Style): string {
  const told = runs.map(({ workItem, ok, summary, brief }) =>
    blocks(`${(ok ? style.green : style.red)(workItem)}: ${summary}`, runs.length === 1 && brief),
  );
  return told.join('\n') || 'No item is ready or armed.';
}

export function addRunVerbs(program: Command): void {
  verb(
    program,
    'run [id]',
    `work unattended, with a fresh ${port('hostProgram').name} for each step, up to the next gate`,
    ['run --permission-mode acceptEdits', 'run 42 --watch --max-cost 10', 'run --all --jobs 4'],
  )
    .option('--all', 'every ready item and armed issue, each in its own worktree')
    .option('--jobs <n>', 'with --all: how many sessions at once (default: 2)', counted)
    .option('--watch', "wait for each gate's answer on the ticket, with no model call")
    .option('--through <target>', 'stop at agreed, built, proven, ready, or after any node')
    .option('--max-steps <n>', 'sessions for each item (default: 60)', counted)
    .option('--max-minutes <n>', 'for the whole run (default: 240; none with --watch)', amount)
    .option('--max-cost <dollars>', 'for the whole run (default: 25)', amount)
    .option('--interval <seconds>', 'between looks at the ticket, and after a rate limit (default: 30)', amount)
    .addOption(
      new Option('--permission-mode <mode>', 'in place of your default').choices(['acceptEdits', 'auto', 'dontAsk']),
    )
    .option('--allowed-tools <rule>', 'one more permission rule, such as "Bash(git commit *)"', repeated)
    .option('--model <name>', 'the model for each session (default: your own setting)')
    .option('--claude <path>', `the ${port('hostProgram').name} program (default: claude on the PATH)`)
    .action(async (id: string | undefined, options: RunOptions, command: Command) => {
      const { run } = await import('./run.ts');
      const runs = await run(makeCall(command, id), {
        ...options,
        promptFor: (action) => actionText(action, PLAIN),
        say: (item, text) =>
          printNote(
            text
              .split('\n')
              .map((line) => `${item}: ${printable(line)}`)
              .join('\n'),
          ),
      });
      print(
        command,
        options.all ? runs : runs[0],
        (_, style) => ranText(runs, style),
        runs.every(({ ok }) => ok),
      );
    });

  verb(program, 'armed', 'the numbers of the issues that may run unattended', [
    'armed',
    'armed --event "$GITHUB_EVENT_PATH"',
  ])
    .option('--event <file>', "only the issue that this workflow event wakes, if an authorized user's")
    .action(async ({ event }: { event?: string }, command: Command) => {
      const { armed } = await import('./armed.ts');
      print(command, await armed(makeCall(command), event), (numbers) => numbers.join('\n'));
    });
}
