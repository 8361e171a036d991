import { slash } from '../../core/ports/wiring.ts';
import type { Position } from '../../core/process/evaluate.ts';
import { INDEPENDENT, needsOtherAccount, needsSignOff } from '../../core/process/gates.ts';
import { nodeNamed } from '../../core/process/graph.ts';
import { documentsOf, type Item } from '../../core/process/item.ts';
import { openRequest, type Request } from '../../core/process/request.ts';
import type { ItemStatus } from '../../core/process/status.ts';
import type { Trace } from '../proof/index.ts';
import { documentsBrief, noticesAt, resultBrief, selectionBrief } from '../review/index.ts';
import { codeChanges, documentChanges } from './changes.ts';
import { isExplainer, stemOf } from './documents.ts';
import { h, type Html, type Part } from './html.ts';
import { labelOf } from './parts.ts';
import { findingList } from './process.ts';
import { renderInline, renderProse, type Reach } from './prose.ts';
import { tally } from './trace.ts';

interface Ask {
  headline: string;
  /** The summary that the gate also shows in the chat, as Markdown. */
  brief?: string;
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
  return h`<div class="reply"><code>${command}</code><span class="muted">${effect}</span></div>`;
}

function repliesTo(item: Item, { gate }: Request): Part {
  const approves = gate.gate?.approves;
  if (approves === 'selection')
    return [
      reply(`${slash('approve')}`, 'takes the proposed lane'),
      reply(`${slash('select')} --lane LANE`, 'takes another'),
    ];
  if (needsOtherAccount(item, gate)) return h`<p>${INDEPENDENT}</p>`;
  return [
    needsSignOff(item, gate)
      ? reply(`${slash('approve')} --security`, 'approves, and is your named security sign-off')
      : reply(
          `${slash('approve')}`,
          approves === 'reading' ? 'says that you have read it' : 'approves it as it is now',
        ),
    reply(`${slash('request-changes')}`, 'sends it back: add what to change'),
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
    brief: approves === 'result' ? resultBrief(position) : documentsBrief(item, request, { diffs: false }),
  };
}

function askAt(position: Position, { state, action, next, workItem }: ItemStatus, reach: Reach): Ask {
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
      brief: resultBrief(position),
      replies: reply(`${slash('land')}`, 'lands it'),
    };
  const request = action === 'ASK_USER' && !position.sentBack ? openRequest(position) : undefined;
  if (request) return gateAsk(position, request);
  const findings = position.findings.filter(({ message }) => !next.includes(message));
  return {
    headline: action === 'ASK_USER' ? 'The agent needs your word' : 'Nothing is asked of you yet',
    lead: [h`<p><strong>Next:</strong> ${next}</p>`, findings.length > 0 && findingList(findings, reach)],
  };
}

export function overviewPanel(position: Position, status: ItemStatus, trace: Trace, reach: Reach): Html {
  const { headline, brief = '', lead, replies } = askAt(position, status, reach);
  const isLive = status.state === 'open' || status.state === 'sealed';
  const notices = (isLive ? noticesAt(position) : []).map(
    (text) => h`<p class="notice">${renderInline(text, reach)}</p>`,
  );
  const isBuilt = status.state === 'sealed' || (!position.codeLocked && position.current.gate !== undefined);
  const proof = tally(trace);
  return h`<div class="overview"><article>${isLive && h`<p class="eyebrow">${labelOf(status.currentNode)}</p>`}<h2>${headline}</h2>
${notices}${lead}${renderProse(brief, reach).body}</article>
<div class="side">${replies && h`<div class="card ask"><h3>What to type</h3>${replies}</div>`}
${proof && h`<div class="card"><h3>Proof</h3>${proof}<a href="#trace">Follow each criterion</a></div>`}</div>
<article>${documentChanges(position)}${isLive && isBuilt && codeChanges(position)}</article></div>`;
}
