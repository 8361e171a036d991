import { misuse } from '../../core/failure.ts';
import { port } from '../../repo/ports.ts';
import { print, type Verbs } from '../../terminal/verb.ts';
import { wholeBoard } from './board.ts';
import { check, checkAll, status, trace } from './read.ts';
import { boardText } from './text/board.ts';
import { checksText, checkText } from './text/check.ts';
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

export const STATUS_VERBS = {
  async status(call, { all, open = false, line }: StatusFlags) {
    assertOneScope(call.id, all || open);
    if (line) print(statusLine(call), (text) => text);
    else if (all || open) print(await wholeBoard(call, { open }), (items, style) => boardText(items, style, open));
    else print(status(call), statusText);
  },
  trace: (call) => print(trace(call), traceText),
  async check(call, options: GateOptions & { all?: boolean }) {
    const isGate = options.verifyApprovals ?? options.requireItem;
    if (isGate && !options.changed)
      throw misuse('--verify-approvals and --require-item judge a pull request.', 'Add --changed.');
    const isMany = options.all ?? options.changed;
    assertOneScope(call.id, isMany);
    if (!isMany) {
      const report = check(call, options);
      return print(report, checkText, report.ok);
    }
    const reports = isGate
      ? await (await import('./verify-approvals.ts')).checkPullRequest(call, options)
      : checkAll(call, options);
    const isPullRequestRun = Boolean(options.changed) && port('tracker').isPullRequestJob(call.env);
    const ok = reports.every((report) => report.ok);
    print(reports, (_, style) => checksText(reports, style, isPullRequestRun), ok);
  },
} satisfies Verbs;
