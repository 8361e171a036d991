import { errorsIn, type Finding } from '../../core/documents/finding.ts';
import type { Position } from '../../core/process/evaluate.ts';
import type { Verdict } from '../../core/process/graph/verdict.ts';
import { describeEntry, whoOf } from '../../core/process/record/history.ts';
import { isDecision, type Entry } from '../../core/process/record/record.ts';
import type { ItemStatus } from '../../core/process/status.ts';
import { h, type Html } from './html.ts';
import { badge, labelOf, table, toneOf } from './parts.ts';
import type { Links } from './prose.ts';

const MOST_REASONS = 3;
const WORDS = {
  pass: 'passed',
  block: 'blocked',
  wait: 'waiting',
  skipped: 'skipped',
  waived: 'waived',
  pending: 'to come',
};

export function findingList(findings: readonly Finding[], { folder }: Links): Html {
  const items = findings.map(
    ({ file, line, message, fix }) =>
      h`<li>${message} <span class="muted">${fix}</span> <code>${file.replace(`${folder}/`, '')}:${line}</code></li>`,
  );
  return h`<ul>${items}</ul>`;
}

/** The bar of phases that the item goes through, with the current one marked. */
export function phaseTrack({ nodes, phase, state, currentNode }: ItemStatus): Html {
  const phases = [...new Set(nodes.filter(({ status }) => status !== 'skipped').map((node) => node.phase))];
  // The status of a sealed item names a phase that its lane may not have. Its current node's phase is marked then.
  const here = phases.includes(phase) ? phase : nodes.find(({ node }) => node === currentNode)?.phase;
  const at = state === 'complete' ? phases.length : phases.indexOf(here ?? '');
  const steps = phases.map((name, index) => {
    const label = name === 'not-started' ? 'Lane' : labelOf(name.replace(/-definition|-breakdown|needs-/, ''));
    return h`<li class="${index < at && 'past'}"${index === at && h` aria-current="step"`}><span>${label}</span></li>`;
  });
  return h`<ol class="track" aria-label="Phases">${steps}</ol>`;
}

export function processTable(
  { item }: Position,
  { currentNode, state, tier, tierReason }: ItemStatus,
  verdicts: readonly Verdict[],
  links: Links,
): Html {
  const rows = verdicts.map(({ node, status, note, findings }, index) => {
    const reasons = status === 'block' ? errorsIn(findings).slice(0, MOST_REASONS) : [];
    const { who, passes = '' } = item.graph.nodes[index] ?? {};
    const isHere = node === currentNode && state !== 'complete';
    return {
      tone: isHere ? ('ask' as const) : status === 'skipped' ? ('quiet' as const) : undefined,
      cells: [
        h`<strong>${labelOf(node)}</strong>`,
        isHere ? badge('now', 'ask') : badge(WORDS[status], toneOf(status)),
        who,
        reasons.length > 0
          ? findingList(reasons, links)
          : (note ?? h`<span class="muted">Passes when ${passes.replaceAll('`', '')}</span>`),
      ],
    };
  });
  return h`<h2 id="process">Process</h2><p class="muted">Risk tier ${tier} (${tierReason}).</p>${table(['Node', 'Status', 'Who', 'Note'], rows)}`;
}

export function decisionList(record: readonly Entry[]): Html {
  const events = record.flatMap((entry) => {
    const told = describeEntry(entry);
    if (!told) return [];
    const who = isDecision(entry) && h`<strong>${whoOf(entry)}</strong> · `;
    return h`<li class="${who && 'decision'}"><div class="when">${who}${entry.at.slice(0, 16).replace('T', ' ')} UTC</div>${told.what}${told.words && h`<blockquote>${told.words}</blockquote>`}</li>`;
  });
  return h`<div id="decisions"><h2>Who decided what</h2><ol class="history">${events}</ol></div>`;
}
