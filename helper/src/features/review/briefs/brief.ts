import { errorsIn } from '../../../core/documents/finding.ts';
import { slashFor } from '../../../core/ports/spelling.ts';
import { lastDecision } from '../../../core/process/approvals.ts';
import { shortDigest } from '../../../core/process/change/logic.ts';
import { diffSince, pathsToReview, redactHunks } from '../../../core/process/change/seen.ts';
import type { Action } from '../../../core/process/coordinator.ts';
import type { Position } from '../../../core/process/evaluate.ts';
import { INDEPENDENT, needsSignOff } from '../../../core/process/graph/gates.ts';
import { hasOwnSeal, isSealed } from '../../../core/process/graph/targets.ts';
import { titleOf } from '../../../core/process/item.ts';
import { waitsForParent } from '../../../core/process/parent.ts';
import { freshPreviews } from '../../../core/process/record/previews.ts';
import { startOf, entriesOf, landingAuthority } from '../../../core/process/record/record.ts';
import type { Request } from '../../../core/process/request.ts';
import type { Item } from '../../../core/process/snapshot.ts';
import { approvedTweak, resultBrief } from '../../../core/process/tweak.ts';
import { blocks, bullets, code, fenced, plain, quote } from '../../../core/text/markdown.ts';
import { list, shortened } from '../../../core/text/words.ts';
import { previewsBrief, previewFlags } from '../../proof/index.ts';
import { artifactUrl, pageFile } from '../artifact.ts';
import { commentsBrief } from './comments.ts';
import { viewGate, viewResult, viewText, type GateView } from './gate.ts';

const WAITS_FOR: Record<GateView['asks'], string> = {
  selection: 'waits for you to choose how much process it gets',
  documents: 'waits for you to approve its plan',
  reading: 'waits for you to read its explainer',
  result: 'is ready for your review',
};

function heading({ item }: Position, state: string): string {
  return `**${plain(titleOf(item))}** (${code(item.id)}${item.outer ? `, in ${plain(item.outer.repository)}` : ''}) ${state}.`;
}

function pageLine(item: Item): string {
  return `All of it on one page: ${artifactUrl(item) ?? code(pageFile(item))}, or ${code(`the-loop page ${item.id} --open`)}.`;
}

function howToReply({ replies }: GateView): string {
  if (!replies) return INDEPENDENT;
  const { approve, isSignOff, sendBack, mayLand } = replies;
  const signOff = isSignOff ? ', which is also your named security sign-off' : '';
  const landing = mayLand
    ? ' To land it too, add `--land` before any words of yours, and `--squash` for one commit. For a tweak, just say it.'
    : '';
  return `Type \`${approve}\`${signOff}, or \`${sendBack}\` and what to change.${landing}`;
}

function earlierWord({ record }: Item): string | false {
  return (
    approvedTweak(record) !== undefined &&
    landingAuthority(record) !== undefined &&
    'Your tweak has not landed, because something is new since you approved it. To land it, approve with `--land` again.'
  );
}

/** One screen that lets a person answer a gate, ending in what to type. */
export function gateBrief(position: Position, request: Request): string {
  const { item } = position;
  const { id } = request.gate;
  const gate = viewGate(position, request);
  const view = { ...gate, notices: gate.notices.map((notice) => `**Note:** ${notice}`) };
  const title = heading(position, WAITS_FOR[view.asks]);
  if (view.asks === 'selection') return blocks(title, lastAsked(position), viewText(view));
  const parent = view.replies?.mayLand && waitsForParent(item) && item.parent();
  return blocks(
    title,
    view.asks === 'result' && !view.replies?.mayLand && earlierWord(item),
    lastAsked(position, id),
    viewText(view, commentsBrief(item, !position.codeLocked)),
    parent && `It shows only its own change, and lands after ${code(parent.id)}.`,
    `${pageLine(item)}\n${howToReply(view)}`,
  );
}

const MOST_TWEAK_LINES = 40;

/** What has been edited since the brief on the result. An approval now covers this, as long as it then passes. */
export function tweakBrief(position: Position, { gate }: Request): string {
  const { item } = position;
  const brief = resultBrief(item.record);
  const seen = brief?.files ?? {};
  const diffs = diffSince(item, seen, pathsToReview(item, true), 1);
  const lines = diffs.flatMap(({ path, hunks = [] }) => [
    `@@ ${path}`,
    ...redactHunks(item, path, hunks).flatMap((hunk) => hunk.lines.map((line) => shortened(line, 200))),
  ]);
  const cut =
    lines.length > MOST_TWEAK_LINES ? [`@@ and ${lines.length - MOST_TWEAK_LINES} more lines, on the page`] : [];
  // A picture or a file's mode has no lines, and shows only in its digest.
  const moved = item.diff().changes.filter((change) => brief?.changes?.[change.path] !== shortDigest(change));
  const paths = new Set([...diffs, ...moved].map(({ path }) => code(path)));
  const command = item.skips.has(gate.id)
    ? slashFor(item, 'land')
    : `${slashFor(item, 'approve')}${needsSignOff(item, gate) ? ' --security' : ''} --land`;
  return blocks(
    heading(position, `has changed since its brief, in ${list([...paths], 100) || 'where its edits apply'}`),
    previewsBrief(
      item,
      entriesOf(item.record, 'previewed').findLast(({ at }) => at < (brief?.at ?? '')),
    ),
    freshPreviews(item) && bullets(previewFlags(item)),
    lines.length > 0 && fenced([...lines.slice(0, MOST_TWEAK_LINES), ...cut].join('\n'), 'diff'),
    `${pageLine(item)}\nAsk for more, or type \`${command}\`. It is then proved again, and lands only if that passes and finds nothing new.`,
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
export function stopBrief(position: Position, { summary, findings }: Action): string {
  const started = startOf(position.item.record);
  if (isSealed(position) && started) {
    const move = started.branch === started.baseBranch ? 'commit it on' : `merge ${code(started.branch)} into`;
    return blocks(
      `**${plain(titleOf(position.item))}** is ready to land.`,
      // Whoever has just approved it has read all this.
      !isApproved(position) && viewText(viewResult(position), commentsBrief(position.item, true)),
      ...errorsIn(findings)
        .filter(({ code: kind }) => kind !== 'unlanded')
        .map(({ message }) => `**Note:** ${plain(message)}`),
      `${freshPreviews(position.item) ? `${pageLine(position.item)}\n` : ''}Type \`${slashFor(position.item, 'land')}\` to ${move} ${code(started.baseBranch)}.${isApproved(position) ? '' : ' For a tweak, just say it.'}`,
    );
  }
  const errors = errorsIn(findings);
  if (errors.length === 0) return plain(summary);
  if (position.merged || hasOwnSeal(position)) return blocks(plain(summary), errors[0]?.fix);
  return blocks(
    heading(position, 'cannot go on without you'),
    summary !== errors[0]?.message && plain(summary),
    bullets(errors.slice(0, 8).map(({ message, fix }) => `${plain(message)} ${plain(fix)}`)),
    `Say how to go on, or type \`${slashFor(position.item, 'waive')} --reason "..."\` to pass this step, or \`${slashFor(position.item, 'pause')}\`.`,
  );
}
