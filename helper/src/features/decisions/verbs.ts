import type { Command } from 'commander';
import type { Decided } from '../../core/process/decided.ts';
import { makeCall, names, print, repeated, verb, wholeNumber } from '../../terminal/verb.ts';
import { decisionText } from '../progress/index.ts';
import type { ApproveOptions } from './approve.ts';
import type { SelectOptions } from './select.ts';

type Id = string | undefined;

export function printDecision(command: Command, decided: Decided): void {
  print(command, decided, (_, style) => decisionText(decided, style, true));
}

export function addDecisionVerbs(program: Command): void {
  verb(program, 'select [id]', 'choose a lane, or change the choice', [
    'select --lane standard',
    'select --lane full --skip critic-review --with design-critic-review',
    'select --lane quick --verify "make test" --land',
  ])
    .option('--lane <lane>', 'quick, short, standard or full')
    .option('--skip <node...>', 'nodes or sets to leave out', names)
    .option('--with <option...>', 'nodes, sets or options to add', names)
    .option('--tier <n>', 'the risk tier, 1 to 5', wholeNumber)
    .option('--verify <command>', 'a command of the project that must pass; repeat it for several', repeated)
    .option('--save', 'also write the --verify commands to the config')
    .option('--land', 'also give the authority to land')
    .option('--squash', 'with --land: as one commit')
    .action(async (id: Id, options: SelectOptions, command: Command) => {
      const { select } = await import('./select.ts');
      printDecision(command, await select(makeCall(command, id), options));
    });

  verb(program, 'approve [id]', 'answer the open gate', [
    'approve',
    'approve -m "Keep the header short"',
    'approve --security --land',
  ])
    .option('-m, --message <text>', 'feedback to keep with the approval')
    .option('--security', 'also give your named security sign-off')
    .option('--land', 'also give the authority to land')
    .option('--squash', 'with --land: as one commit')
    .action(async (id: Id, options: ApproveOptions, command: Command) => {
      const { approve } = await import('./approve.ts');
      printDecision(command, await approve(makeCall(command, id), options));
    });

  verb(program, 'request-changes [id]', 'send the work back', [
    'request-changes -m "Name the columns in R1"',
    "request-changes --comment 'R1.2: which order?' --comment 'src/csv.js:14: this drops the last row'",
  ])
    .option('-m, --message <text>', 'what to change')
    .option(
      '--comment <where: text>',
      "about FILE:LINE, a criterion's id or design.md#heading; repeat it for several",
      repeated,
    )
    .action(async (id: Id, { message, comment }: { message?: string; comment?: string[] }, command: Command) => {
      const { requestChanges } = await import('./request-changes.ts');
      printDecision(command, await requestChanges(makeCall(command, id), message, comment));
    });

  verb(program, 'waive [id]', 'pass the current node, for the present content only', [
    'waive --reason "staging is down"',
    'waive --row V2 --reason "the linter failed before this item"',
  ])
    .option('--reason <text>', 'why; it goes on the ticket')
    .option('--row <id>', 'only this activity of the proof')
    .action(async (id: Id, { reason, row }: { reason?: string; row?: string }, command: Command) => {
      const { waive } = await import('./waive.ts');
      printDecision(command, await waive(makeCall(command, id), reason, row));
    });
}

export function addHaltVerbs(program: Command): void {
  const halts = {
    pause: 'lift the guard until the item is resumed',
    abandon: 'give the item up; its files and branch stay',
  };
  for (const name of ['pause', 'abandon'] as const) {
    verb(program, `${name} [id]`, halts[name], [name, `${name} --reason "the release comes first"`])
      .option('--reason <text>', 'why; it goes on the ticket')
      .action(async (id: Id, { reason }: { reason?: string }, command: Command) => {
        const { halt } = await import('./halt.ts');
        printDecision(command, await halt(makeCall(command, id), name, reason));
      });
  }
}
