import { slashFor } from '../../core/ports/spelling.ts';
import type { Position } from '../../core/process/evaluate.ts';
import { INDEPENDENT } from '../../core/process/graph/gates.ts';
import { nodeNamed } from '../../core/process/graph/graph.ts';
import { documentsOf } from '../../core/process/item.ts';
import { openRequest, type Request } from '../../core/process/request.ts';
import type { Item } from '../../core/process/snapshot.ts';
import type { ItemStatus } from '../../core/process/status.ts';
import { slash } from '../../repo/ports.ts';
import { viewGate, viewResult, type GateView } from '../review/index.ts';
import { isExplainer, stemOf } from './documents.ts';
import { h, type Html, type Part } from './html.ts';
import { labelOf } from './parts.ts';
import { findingList } from './process.ts';
import type { Links } from './prose.ts';

/** What the person is asked, and what they can type in reply. */
export interface Ask {
  headline: string;
  view?: GateView;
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

function repliesTo(item: Item, { asks, replies }: GateView): Part {
  if (!replies) return h`<p>${INDEPENDENT}</p>`;
  if (asks === 'selection')
    return [
      reply(replies.approve, 'takes the proposed lane'),
      reply(`${slashFor(item, 'select')} --lane LANE`, 'takes another'),
    ];
  const effect = asks === 'reading' ? 'says that you have read it' : 'approves it as it is now';
  return [
    reply(replies.approve, replies.isSignOff ? 'approves, and is your named security sign-off' : effect),
    reply(replies.sendBack, 'sends it back: add what to change'),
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
  const view = viewGate(position, request);
  const ask = { headline: HEADLINES[view.asks], replies: repliesTo(item, view) };
  return view.asks === 'reading' ? { ...ask, lead: explainerLinks(item, request) } : { ...ask, view };
}

export function askAt(position: Position, { state, action, next, workItem }: ItemStatus, pageLinks: Links): Ask {
  const lead = h`<p>${next}</p>`;
  if (state === 'history' || state === 'draft') {
    const links = [...position.item.documents.keys()].map(
      (name) => h`<li><a href="#${pageLinks.anchors.get(name)}">${labelOf(stemOf(name))}</a></li>`,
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
      view: viewResult(position),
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
    lead: [h`<p><strong>Next:</strong> ${next}</p>`, findings.length > 0 && findingList(findings, pageLinks)],
  };
}
