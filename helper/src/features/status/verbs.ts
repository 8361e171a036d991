import { Option, type Command } from 'commander';
import { misuse } from '../../core/failure.ts';
import { port } from '../../core/ports/wiring.ts';
import { makeCall, print, verb } from '../../terminal/verb.ts';
import { statusOfAll } from './board.ts';
import { check, checkAll, status, trace } from './read.ts';
import { boardText } from './text/board.ts';
import { checkText } from './text/check.ts';
import { checksText } from './text/gate.ts';
import { statusLine } from './text/line.ts';
import { statusText } from './text/status.ts';
import { traceText } from './text/trace.ts';
import type { GateOptions } from './verify-approvals.ts';

interface StatusFlags {
  all?: boolean;
  open?: boolean;
  line?: boolean;
}

export function assertOneScope(id: string | undefined, all: boolean | undefined): void {
  if (id !== undefined && all)
    throw misuse(`Both the item "${id}" and a flag for several were given.`, 'Keep one of them.');
}

export function addReadingVerbs(program: Command): void {
  verb(program, 'status [id]', 'where an item stands, and what comes next', [
    'status',
    'status --all --open',
    'status --all --json',
  ])
    .option('--all', 'every item, with those on fetched branches')
    .option('--open', 'as --all, without the finished items')
    .option('--line', 'one line for a status bar; empty with no active item')
    .action((id: string | undefined, { all, open = false, line }: StatusFlags, command: Command) => {
      assertOneScope(id, all || open);
      if (line) print(command, statusLine(makeCall(command, id)), (text) => text);
      else if (all || open)
        print(command, statusOfAll(makeCall(command), { open }), (items, style) => boardText(items, style, open));
      else print(command, status(makeCall(command, id)), statusText);
    });

  verb(program, 'trace [id]', 'criterion -> task -> test row -> result', ['trace', 'trace csv-export --json']).action(
    (id: string | undefined, _: unknown, command: Command) => print(command, trace(makeCall(command, id)), traceText),
  );

  verb(program, 'check [id]', "every node's verdict; exits 1 short of the target", [
    'check',
    'check csv-export --through agreed',
    'check --all --fail-on block',
    'check --changed --base main',
    'check --changed --verify-approvals --require-item',
  ])
    .option('--all', 'every item')
    .option('--changed', 'the items that this branch touches, as in a pull request')
    .option('--base <branch>', 'what --changed compares with (default: the default branch)')
    .option('--verify-approvals', 'with --changed: confirm each standing approval on GitHub')
    .option('--require-item', 'with --changed: fail a branch that carries no open item')
    .option('--through <target>', 'agreed, built, proven, ready (default), landed, or any node')
    .option('--recompute', 'use no cache (verdicts always come from the files)')
    .addOption(
      new Option('--fail-on <what>', 'unmet: short of the target; block: only a fault of the current node')
        .choices(['unmet', 'block'])
        .default('unmet'),
    )
    .action(async (id: string | undefined, options: GateOptions & { all?: boolean }, command: Command) => {
      const isGate = options.verifyApprovals ?? options.requireItem;
      if (isGate && !options.changed)
        throw misuse('--verify-approvals and --require-item judge a pull request.', 'Add --changed.');
      const isMany = options.all ?? options.changed;
      assertOneScope(id, isMany);
      if (!isMany) {
        const report = check(makeCall(command, id), options);
        return print(command, report, checkText, report.ok);
      }
      const reports = isGate
        ? await (await import('./verify-approvals.ts')).checkPullRequest(makeCall(command), options)
        : checkAll(makeCall(command), options);
      const isPullRequestRun = Boolean(options.changed) && port('tracker').isPullRequestJob(makeCall(command).env);
      const ok = reports.every((report) => report.ok);
      print(command, reports, (_, style) => checksText(reports, style, isPullRequestRun), ok);
    });
}
