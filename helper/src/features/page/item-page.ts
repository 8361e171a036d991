import type { Document } from '../../core/documents/facts.ts';
import { allVerdicts, type Position } from '../../core/process/evaluate.ts';
import { titleOf } from '../../core/process/item.ts';
import { KEPT_PICTURES, freshPreviews } from '../../core/process/record/previews.ts';
import { entriesOf, latest } from '../../core/process/record/record.ts';
import { statusOf, type ItemStatus } from '../../core/process/status.ts';
import { traceOf, runsAt } from '../proof/index.ts';
import { listReviews } from '../review/index.ts';
import { currentComments, draftsTray, takesComments } from './comments.ts';
import { documentSection, isExplainer, outlined, stemOf, withoutFrontMatter, type Section } from './documents.ts';
import { changeSection } from './files.ts';
import { framed, tabbed, type Assets, type Tab } from './frame.ts';
import { h, type Html, type Part } from './html.ts';
import { needsYouPanel, type Facts } from './needs-you.ts';
import { gatherNotes, hasChanged } from './notes.ts';
import { outcomesOf } from './outcomes.ts';
import { alarmOf, badge, disclosure, labelOf, preformatted, titled } from './parts.ts';
import { previewCards, type ReadPicture } from './previews.ts';
import { decisionList, phaseTrack, processTable } from './process.ts';
import { renderInline, renderProse, type Links } from './prose.ts';

export interface EvidenceFile {
  /** The file's path, relative to the item's folder. */
  name: string;
  text?: string;
}

const LONGEST_LOG = 6000;
const LONGEST_RECORD = 100_000;

/** Shows only the end of a long log, because that is where a run reports its outcome. */
function endOf(text: string): Html {
  const cut = text.length > LONGEST_LOG && h`<p class="muted">Only the end is shown. The file has the rest.</p>`;
  return h`${cut}${preformatted(text.slice(-LONGEST_LOG))}`;
}

function contentOf({ name, text }: EvidenceFile, links: Links): Part {
  if (text === undefined) return h`<p class="muted">This file is not shown here. Open it in the item's folder.</p>`;
  if (!name.endsWith('.md') || text.length > LONGEST_RECORD) return endOf(text);
  return renderProse(withoutFrontMatter(name, text).join('\n'), links, name, 2).body;
}

/** The pictures that a receipt binds to other code than the present. */
function oldPictures(position: Position): string[] {
  const current = runsAt(position).flatMap(({ result, receipt }) =>
    result === 'passed' || result === 'attested' ? Object.keys(receipt?.screenshots ?? {}) : [],
  );
  const bound = entriesOf(position.item.record, 'receipt').flatMap(({ screenshots = {} }) => Object.keys(screenshots));
  return bound.filter((name) => !current.includes(name));
}

function evidenceList(files: readonly EvidenceFile[], links: Links, old: readonly string[]): Html {
  const images: Html[] = [];
  const others: Html[] = [];
  for (const file of files) {
    const id = links.anchors.get(file.name);
    const label = file.name.replace('evidence/', '');
    const data = links.image(file.name);
    if (data)
      images.push(
        h`<figure id="${id}">${data.startsWith('data:video') ? h`<video controls src="${data}" aria-label="Evidence: ${label}"></video>` : h`<img src="${data}" alt="Evidence: ${label}">`}<figcaption>${label}${old.includes(file.name) && h` ${badge('of older code', 'warn')}`}</figcaption></figure>`,
      );
    else others.push(disclosure(label, h`<article id="${id}">${contentOf(file, links)}</article>`));
  }
  return h`${images.length > 0 && h`<div class="gallery">${images}</div>`}${others}`;
}

export interface Sources extends Assets, Pick<Links, 'image'> {
  picture: ReadPicture;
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
    .filter(({ name }) => sources.isOwn(name) && !isExplainer(name) && !name.startsWith(`${KEPT_PICTURES}/`));
  const anchors = new Map([
    ...documents.map(({ name }) => [name, stemOf(name)] as const),
    ...evidence.map(({ name }, index) => [name, `evidence-${index + 1}`] as const),
  ]);
  const links: Links = { folder: item.folder, anchors, image: sources.image };

  const hasDiff = changedFiles > 0;
  const placed = [...comments, ...reviews.flatMap((review) => review.findings)];
  const notes = gatherNotes(item, placed, hasDiff, (text) => renderInline(text, links));
  const verdicts = allVerdicts(position);
  const findings = verdicts.flatMap((verdict) => verdict.findings);
  const sectionOf = (document: Document): Section => documentSection(position, document, findings, links, notes);
  const plan = documents.filter(({ name }) => name !== CODE_EXPLAINER).map(sectionOf);
  const change = [
    ...(hasDiff ? [changeSection(position, notes)] : []),
    ...documents.filter(({ name }) => name === CODE_EXPLAINER).map(sectionOf),
  ];
  if (evidence.length > 0) {
    const body = h`<div id="evidence"><h2>Evidence</h2>${evidenceList(evidence, links, hasRecord ? oldPictures(position) : [])}</div>`;
    change.push({ id: 'evidence', label: 'Evidence', outline: [], body });
  }

  const taken = position.landed
    ? latest(item.record, 'previewed')
    : facts.isLive && item.isOnItsBranch() && freshPreviews(item);
  const previews = taken && previewCards(taken, sources.picture, notes.on);
  const tabs: (Tab | false)[] = [
    {
      id: 'needs-you',
      label: 'Needs you',
      flag: hasRecord && outcomes.some(({ word }) => alarmOf(word)) && 'has gaps',
      body: needsYouPanel(position, facts, links, previews),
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
      body: [decisionList(item.record), processTable(position, status, verdicts, links)],
    },
  ];
  const body = h`${tabbed(tabs.filter((tab) => tab !== false))}${canComment && draftsTray(position)}`;
  const header = headerOf(status, hasRecord, sources.board);
  const modules = [...(hasDiff ? [sources.syntaxScript] : []), ...(canComment ? sources.commentScripts : [])];
  return framed(`${status.title} · the-loop`, header, body, sources, modules);
}

/** The explainers alone, as a file to commit. Mermaid would be most of it, so a diagram stays as its source. */
export function renderExplainers(position: Position, sources: Sources): string {
  const { item } = position;
  const links: Links = { folder: item.folder, anchors: new Map(), image: sources.image };
  const notes = gatherNotes(item, [], false, (text) => renderInline(text, links));
  const explainers = [...item.documents.values()].filter(({ name }) => isExplainer(name) && sources.isOwn(name));
  const body = h`<main>${explainers.map((document) => documentSection(position, document, [], links, notes).body)}</main>`;
  return framed(`${titleOf(item)} · the-loop`, h`<h1>${titled(titleOf(item))}</h1>`, body, {
    ...sources,
    provideMermaid: () => undefined,
  });
}
