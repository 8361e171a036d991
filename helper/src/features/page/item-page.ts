import type { Document } from '../../core/documents/facts.ts';
import { allVerdicts, type Position } from '../../core/process/evaluate.ts';
import { statusOf, type ItemStatus } from '../../core/process/status.ts';
import { traceOf } from '../proof/index.ts';
import { listReviews } from '../review/index.ts';
import { hasChanged } from './amendments.ts';
import { currentComments } from './comments.ts';
import { documentSection, isExplainer, outlined, stemOf, type Section } from './documents.ts';
import { draftsTray, takesComments } from './drafts.ts';
import { evidenceList } from './evidence.ts';
import { changeSection } from './files.ts';
import { framed, tabbed, type Assets, type Tab } from './frame.ts';
import { h, type Html } from './html.ts';
import { needsYouPanel, type Facts } from './needs-you.ts';
import { gatherNotes } from './notes.ts';
import { outcomesOf } from './outcomes.ts';
import { alarmOf, badge, labelOf, titled } from './parts.ts';
import { decisionList, phaseTrack, processTable } from './process.ts';
import { renderInline, type Reach } from './prose.ts';

export interface Sources extends Assets, Pick<Reach, 'image'> {
  /** Whether a name leads to a plain file inside the item's folder. */
  isOwn: (name: string) => boolean;
  /** The address of the board, where there is one beside the page. */
  board?: string;
}

const CODE_EXPLAINER = 'evidence/explainer.md';

function gatherFacts(position: Position): Facts {
  const { item } = position;
  const [status, trace] = [statusOf(position), traceOf(position)];
  const isLive = status.state === 'open' || status.state === 'sealed';
  return {
    status,
    trace,
    outcomes: outcomesOf(position, trace),
    comments: position.landed ? [] : currentComments(item),
    reviews: item.record.length > 0 ? listReviews(position) : [],
    isLive,
    // On another branch, or once the item has landed, the checkout's diff is not this item's.
    changedFiles: isLive && item.isOnItsBranch() ? item.diff().changes.length : 0,
    canComment: takesComments(position, status),
  };
}

/** A folder with no record has no lane, tier or phase: the defaults that its status holds are nobody's choice. */
function headerOf(status: ItemStatus, hasRecord: boolean, board: string | undefined): Html {
  const { workItem, title, state, lane, tier, codeLocked, currentNode } = status;
  const facts = hasRecord
    ? [
        state === 'open' ? labelOf(currentNode) : state,
        lane && `${lane} lane`,
        `tier ${tier}`,
        codeLocked && 'code locked',
      ]
    : ['no record'];
  return h`<div class="title"><h1>${titled(title)}</h1><p class="meta">${board && h`<a href="${board}">The board</a> / `}<code>${workItem}</code> ${facts.map((fact) => fact && h`${badge(fact)} `)}</p></div>${hasRecord && phaseTrack(status)}`;
}

export function renderItemPage(position: Position, sources: Sources): string {
  const { item } = position;
  const facts = gatherFacts(position);
  const { status, outcomes, comments, reviews, changedFiles, canComment } = facts;
  const hasRecord = item.record.length > 0;
  const documents = [...item.documents.values()].filter(
    ({ name }) => sources.isOwn(name) && (!name.startsWith('evidence/') || isExplainer(name)),
  );
  const evidence = item
    .evidence()
    .files.map(({ file, text }) => ({ name: file.slice(item.folder.length + 1), text }))
    .filter(({ name }) => sources.isOwn(name) && !isExplainer(name));
  const anchors = new Map([
    ...documents.map(({ name }) => [name, stemOf(name)] as const),
    ...evidence.map(({ name }, index) => [name, `evidence-${index + 1}`] as const),
  ]);
  const reach: Reach = { folder: item.folder, anchors, image: sources.image };

  const hasDiff = changedFiles > 0;
  const placed = [...comments, ...reviews.flatMap((review) => review.findings)];
  const notes = gatherNotes(item, placed, hasDiff, (text) => renderInline(text, reach));
  const verdicts = allVerdicts(position);
  const findings = verdicts.flatMap((verdict) => verdict.findings);
  const sectionOf = (document: Document): Section => documentSection(position, document, findings, reach, notes);
  const plan = documents.filter(({ name }) => name !== CODE_EXPLAINER).map(sectionOf);
  const change = [
    ...(hasDiff ? [changeSection(position, notes)] : []),
    ...documents.filter(({ name }) => name === CODE_EXPLAINER).map(sectionOf),
  ];
  if (evidence.length > 0) {
    const body = h`<div id="evidence"><h2>Evidence</h2>${evidenceList(evidence, reach)}</div>`;
    change.push({ id: 'evidence', label: 'Evidence', outline: [], body });
  }

  const tabs: (Tab | false)[] = [
    {
      id: 'needs-you',
      label: 'Needs you',
      flag: hasRecord && outcomes.some(({ word }) => alarmOf(word)) && 'has gaps',
      body: needsYouPanel(position, facts, reach),
    },
    plan.length > 0 && {
      id: 'plan',
      label: 'Plan',
      flag: documents.some((document) => hasChanged(position, document)) && 'changed',
      body: outlined('In the plan', plan),
    },
    change.length > 0 && { id: 'change', label: 'Change', body: outlined('In the change', change) },
    hasRecord && {
      id: 'history',
      label: 'History',
      body: [decisionList(item.record), processTable(position, status, verdicts, reach)],
    },
  ];
  const body = h`${tabbed(tabs.filter((tab) => tab !== false))}${canComment && draftsTray(position)}`;
  const header = headerOf(status, hasRecord, sources.board);
  const modules = [...(hasDiff ? [sources.syntaxScript] : []), ...(canComment ? sources.commentScripts : [])];
  return framed(`${status.title} · the-loop`, header, body, sources, modules);
}
