import { slash, slashFor } from '../../core/ports/spelling.ts';
import type { Position } from '../../core/process/evaluate.ts';
import { INDEPENDENT, needsOtherAccount, needsSignOff } from '../../core/process/graph/gates.ts';
import { nodeNamed } from '../../core/process/graph/graph.ts';
import { documentsOf, type Item } from '../../core/process/item.ts';
import { openRequest, type Request } from '../../core/process/request.ts';
import type { ItemStatus } from '../../core/process/status.ts';
import { documentsBrief, resultBrief, selectionBrief } from '../review/index.ts';
import { isExplainer, stemOf } from './documents.ts';
import { h, type Html, type Part } from './html.ts';
import { labelOf } from './parts.ts';
import { findingList } from './process.ts';
import type { Reach } from './prose.ts';

/** What the person is asked, and what they can type in reply. */
export interface Ask {
  headline: string;
  /** The summary that the gate also shows in the chat, as Markdown. */
  brief?: string;
  /** Whether the brief is of the result, most of which the page shows in its own way. */
  isResult?: boolean;
  lead?: Part;
  replies?: Part;
}

const HEADLINES = {
  selection: 'Choose a lane',
  documents: 'Is this what you want built?',
  reading: 'Read the explainer and try its quiz',
  result: 'Approve the result, or send it back',
};

function reply(command: string, effect: string): Html {
  return h`<div class="reply"><code>${command}</code><button type="button" data-copy hidden>Copy</button><span class="muted">${effect}</span></div>`;
}

function repliesTo(item: Item, { gate }: Request): Part {
  const approves = gate.gate?.approves;
  if (approves === 'selection')
    return [
      reply(slashFor(item, 'approve'), 'takes the proposed lane'),
      reply(`${slashFor(item, 'select')} --lane LANE`, 'takes another'),
    ];
  if (needsOtherAccount(item, gate)) return h`<p>${INDEPENDENT}</p>`;
  return [
    needsSignOff(item, gate)
      ? reply(`${slashFor(item, 'approve')} --security`, 'approves, and is your named security sign-off')
      : reply(
          slashFor(item, 'approve'),
          approves === 'reading' ? 'says that you have read it' : 'approves it as it is now',
        ),
    reply(slashFor(item, 'request-changes'), 'sends it back: add what to change'),
  ];
}

function explainerLinks(item: Item, { gate }: Request): Part {
  const explainers = (gate.gate?.of ?? [])
    .flatMap((id) => nodeNamed(item.graph, id) ?? [])
    .flatMap((node) => documentsOf(item, node))
    .filter(({ name }) => isExplainer(name));
  return explainers.map(
    ({ name }) =>
      h`<p>It walks you through the work. Any questions at its end are for you alone: no score is kept.</p><p><a class="button" href="#${stemOf(name)}">Start the explainer</a></p>`,
  );
}

function gateAsk(position: Position, request: Request): Ask {
  const { item } = position;
  const approves = request.gate.gate?.approves ?? 'documents';
  const ask = { headline: HEADLINES[approves], replies: repliesTo(item, request) };
  if (approves === 'reading') return { ...ask, lead: explainerLinks(item, request) };
  if (approves === 'selection') return { ...ask, brief: selectionBrief(item, request) };
  return {
    ...ask,
    isResult: approves === 'result',
    brief: approves === 'result' ? resultBrief(position) : documentsBrief(item, request, { diffs: false }),
  };
}

export function askAt(position: Position, { state, action, next, workItem }: ItemStatus, reach: Reach): Ask {
  const lead = h`<p>${next}</p>`;
  if (state === 'history' || state === 'draft') {
    const links = [...position.item.documents.keys()].map(
      (name) => h`<li><a href="#${reach.anchors.get(name)}">${labelOf(stemOf(name))}</a></li>`,
    );
    return {
      headline: 'Nothing is asked',
      lead: h`<p>This folder has no record, so it is only read.</p><ul>${links}</ul>`,
      replies: reply(`${slash('work-on')} ${workItem}`, 'makes it an item'),
    };
  }
  if (state === 'complete') return { headline: 'Landed', lead };
  if (state === 'paused' || state === 'abandoned')
    return { headline: labelOf(state), lead, replies: reply(`${slash('work-on')} ${workItem}`, 'resumes it') };
  if (state === 'sealed')
    return {
      headline: 'Sealed and ready to land',
      isResult: true,
      brief: resultBrief(position),
      replies: reply(slashFor(position.item, 'land'), 'lands it'),
    };
  const request = action === 'ASK_USER' && !position.sentBack ? openRequest(position) : undefined;
  if (request) return gateAsk(position, request);
  // Unanswered comments have a list of their own.
  const findings = position.findings.filter(
    ({ code, message }) => code !== 'comment-unanswered' && !next.includes(message),
  );
  return {
    headline: action === 'ASK_USER' ? 'The agent needs your word' : 'Nothing is asked of you yet',
    lead: [h`<p><strong>Next:</strong> ${next}</p>`, findings.length > 0 && findingList(findings, reach)],
  };
}
