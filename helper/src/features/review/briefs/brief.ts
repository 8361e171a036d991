import { errorsIn } from '../../../core/documents/finding.ts';
import { slashFor } from '../../../core/ports/spelling.ts';
import { lastDecision } from '../../../core/process/approvals.ts';
import type { Action } from '../../../core/process/coordinator.ts';
import type { Position } from '../../../core/process/evaluate.ts';
import { INDEPENDENT } from '../../../core/process/graph/gates.ts';
import { hasOwnSeal, isSealed } from '../../../core/process/graph/targets.ts';
import { titleOf } from '../../../core/process/item.ts';
import { waitsForParent } from '../../../core/process/parent.ts';
import { startOf } from '../../../core/process/record/record.ts';
import type { Request } from '../../../core/process/request.ts';
import { blocks, bullets, code, plain, quote } from '../../../core/text/markdown.ts';
import { artifactUrl, pageFile } from '../artifact.ts';
import { commentsBrief } from './comments.ts';
import { viewGate, viewResult, viewText, type GateView } from './gate.ts';

function heading({ item }: Position, node: string): string {
  return `**${plain(titleOf(item))}** (${code(item.id)}${item.outer ? `, in ${plain(item.outer.repository)}` : ''}) waits at ${node}.`;
}

function howToReply({ replies }: GateView): string {
  if (!replies) return INDEPENDENT;
  const { approve, isSignOff, sendBack, mayLand } = replies;
  const signOff = isSignOff ? ', which is also your named security sign-off' : '';
  const landing = mayLand
    ? ' Add `--land` to approve and land in one reply, and `--squash` for one commit. Put them before any words of yours.'
    : '';
  return `Type \`${approve}\`${signOff}, or \`${sendBack}\` and what to change.${landing}`;
}

/** One screen that lets a person answer a gate, ending in what to type. */
export function gateBrief(position: Position, request: Request): string {
  const { item } = position;
  const { id } = request.gate;
  const gate = viewGate(position, request);
  const view = { ...gate, notices: gate.notices.map((notice) => `**Note:** ${notice}`) };
  if (view.asks === 'selection') return blocks(heading(position, id), lastAsked(position), viewText(view));
  const parent = view.replies?.mayLand && waitsForParent(item) && item.parent();
  return blocks(
    heading(position, id),
    lastAsked(position, id),
    viewText(view, commentsBrief(item, !position.codeLocked)),
    parent && `It shows only its own change, and lands after ${code(parent.id)}.`,
    `All of it on one page: ${artifactUrl(item) ?? code(pageFile(item))}, or ${code(`the-loop page ${item.id} --open`)}.`,
    howToReply(view),
  );
}

function isApproved({ item: { graph }, verdicts }: Position): boolean {
  return graph.nodes.some(({ gate }, index) => gate?.approves === 'result' && verdicts[index]?.status === 'pass');
}

/** What the person last asked for at this gate or, with none named, at any, so that they can look for it. */
function lastAsked({ item: { record } }: Position, gate?: string): string | false {
  const last = lastDecision(record);
  return (
    last?.type === 'changes-requested' &&
    last.node === (gate ?? last.node) &&
    last.message !== '' &&
    `${plain(last.by)} had asked for:\n\n${quote(last.message.slice(0, 500))}`
  );
}

/** For a stop that is no gate: the landing, a dead end, or a choice that only a person may make. */
export function stopBrief(position: Position, { node, summary, findings }: Action): string {
  const started = startOf(position.item.record);
  if (isSealed(position) && started) {
    const move = started.branch === started.baseBranch ? 'commit it on' : `merge ${code(started.branch)} into`;
    return blocks(
      `**${plain(titleOf(position.item))}** is sealed and ready to land.`,
      // Whoever has just approved it has read all this.
      !isApproved(position) && viewText(viewResult(position), commentsBrief(position.item, true)),
      ...errorsIn(findings)
        .filter(({ code: kind }) => kind !== 'unlanded')
        .map(({ message }) => `**Note:** ${plain(message)}`),
      `Type \`${slashFor(position.item, 'land')}\` to ${move} ${code(started.baseBranch)}.`,
    );
  }
  const errors = errorsIn(findings);
  if (errors.length === 0) return plain(summary);
  if (position.merged || hasOwnSeal(position)) return blocks(plain(summary), errors[0]?.fix);
  return blocks(
    heading(position, node),
    summary !== errors[0]?.message && plain(summary),
    bullets(errors.slice(0, 8).map(({ message, fix }) => `${plain(message)} ${plain(fix)}`)),
    `Say how to go on, or type \`${slashFor(position.item, 'waive')} --reason "..."\` to pass this step, or \`${slashFor(position.item, 'pause')}\`.`,
  );
}
