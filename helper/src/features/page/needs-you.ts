// The first tab: what is asked, then whatever needs attention, then what the answer rests on.
import type { Place } from '../../core/documents/finding.ts';
import { listMapped } from '../../core/process/capabilities.ts';
import type { Position } from '../../core/process/evaluate.ts';
import type { CommentView } from '../../core/process/record/comments.ts';
import { BY_THE_AUTHOR } from '../../core/process/record/witness.ts';
import type { Item } from '../../core/process/snapshot.ts';
import type { ItemStatus } from '../../core/process/status.ts';
import { count, list } from '../../core/text/words.ts';
import { docsDiff } from '../knowledge/index.ts';
import { resultWord, runsAt } from '../proof/index.ts';
import { noticesAt, partsText, type ReviewView } from '../review/index.ts';
import { askAt } from './ask.ts';
import { commentCard, commentList, HOW_TO_COMMENT } from './comments.ts';
import { diffBlock } from './diff.ts';
import { sinceLastSeen } from './files.ts';
import { h, type Html, type Part } from './html.ts';
import { amendments, withPlaceLinks } from './notes.ts';
import type { Outcome } from './outcomes.ts';
import { alarmOf, badge, disclosure, labelOf, table, toneOf } from './parts.ts';
import { lineId } from './prose-places.ts';
import { renderInline, renderProse, type Links } from './prose.ts';

function reviewsCard(reviews: readonly ReviewView[]): Part {
  const lines = reviews.map(
    ({ node, kind, isWitnessed, findings, changed }) =>
      h`<li><a href="#review-${node}">${labelOf(kind)}</a> ${isWitnessed ? badge('witnessed', 'good') : badge(BY_THE_AUTHOR, 'warn')} ${findings.length > 0 && badge(count(findings.length, 'finding'))} ${changed.length > 0 && badge('changed since', 'warn')}</li>`,
  );
  return reviews.length > 0 && h`<div class="card"><h3>Reviews</h3><ul class="plain">${lines}</ul></div>`;
}

/** Who reviewed, what they found, and what has changed since they looked. */
function reviewList(reviews: readonly ReviewView[], links: Links): Part {
  const each = reviews.map(
    ({ node, kind, summary, findings, changed }) =>
      h`<div id="review-${node}"><h4>${labelOf(kind)}</h4><p>${renderInline(summary, links)}</p>${changed.length > 0 && h`<p class="notice">Changed since it looked: ${list(changed, 20)}.</p>`}${findings.map((finding) => commentCard(finding, 'in a list'))}</div>`,
  );
  return reviews.length > 0 && h`<div id="reviews"><h3>Reviews</h3>${each}</div>`;
}

/** Each activity of the proof, with its outcome and its log. */
function runTable(position: Position, { anchors }: Links): Part {
  const rows = runsAt(position).map((run) => {
    const { activity, command, receipt, evidence, flaky } = run;
    const anchor = anchors.get(evidence);
    const tests = receipt?.tests;
    return {
      tone: alarmOf(resultWord(run)),
      cells: [
        h`<strong>${activity.id}</strong>`,
        command ? h`<code>${command}</code>` : 'manual',
        tests ? `${tests.passed} passed, ${tests.failed} failed, ${tests.skipped} skipped` : '–',
        anchor ? h`<a href="#${anchor}">${evidence.replace('evidence/', '')}</a>` : '–',
        [badge(resultWord(run)), flaky && badge('flaky', 'warn')],
      ],
    };
  });
  return (
    rows.length > 0 &&
    h`<div id="runs"><h3>Runs</h3>${table(['Activity', 'Command', 'Count', 'Evidence', 'Result'], rows)}</div>`
  );
}

type Written = { id: string; at: Place; title?: string; type?: string };

/** A link to where a criterion, a task or a row of the testing plan is written. */
function chip(id: string, among: readonly Written[], { anchors, folder }: Links): Html {
  const found = among.find((each) => each.id === id);
  const anchor = found && anchors.get(found.at.file.slice(folder.length + 1));
  return anchor
    ? h`<a class="chip" href="#${lineId(anchor, found.at.line)}" title="${found.title ?? found.type}">${id}</a> `
    : h`${id} `;
}

function chips(label: string, ids: readonly string[], among: readonly Written[], links: Links): Part {
  const sorted = ids.toSorted((a, b) => a.localeCompare(b, 'en', { numeric: true }));
  return (
    ids.length > 0 && h`<span>${label}${ids.length > 1 && 's'} ${sorted.map((id) => chip(id, among, links))}</span>`
  );
}

/** Each test's name with its assertions, by which a reader judges whether it is about the criterion. */
function testsOf({ tests, reason, result, word, proof, shownBy }: Outcome): Part {
  const named = tests.map(
    ({ name, file, assertions = [] }) =>
      h`<div class="test"><p>${name} <span class="muted">${file}</span></p>${assertions.length > 0 && h`<pre><code>${assertions.join('\n')}</code></pre>`}</div>`,
  );
  const rewording =
    proof === 'shown'
      ? 'It got new words and no new test. The agent says that the old tests still fit.'
      : 'Its words have changed since it was last proved.';
  const why = word === 'reworded' ? rewording : result.startsWith('un') ? reason : shownBy && `By ${shownBy}.`;
  return [named, why && h`<p class="muted">${why}</p>`];
}

function entry(item: Item, outcome: Outcome, hasWord: boolean, links: Links): Html {
  const { chain } = item;
  const { id, text, word, was, tasks, rows } = outcome;
  return h`<li class="criterion ${hasWord && alarmOf(word)}"><div>${chip(id, [...chain.criteria, ...chain.abuseCases, ...listMapped(item)], links)}</div>
<div><div class="says" data-where="${id}">${renderInline(text, links)}</div>${was && diffBlock([`-${was}`, `+${text}`])}${hasWord && testsOf(outcome)}</div>
<div class="standing">${hasWord && badge(word)}${chips('Task', tasks, chain.tasks, links)}${chips('Row', rows, chain.rows, links)}</div></li>`;
}

const URGENCY = { bad: 0, warn: 1, none: 2 };

/** The criteria, with those that need attention first. A folder with no record has no proof, and so no words. */
function criteriaList(item: Item, outcomes: readonly Outcome[], links: Links): Part {
  const hasWords = item.record.length > 0;
  const urgency = ({ word }: Outcome): number => URGENCY[(hasWords && alarmOf(word)) || 'none'];
  const sorted = outcomes.toSorted((a, b) => urgency(a) - urgency(b));
  const words = hasWords ? sorted.map(({ word }) => word) : [];
  const tally = [...new Set(words)].map(
    (word) => h` ${badge(`${words.filter((each) => each === word).length} ${word}`, toneOf(word))}`,
  );
  return (
    outcomes.length > 0 &&
    h`<div id="criteria" data-places><h3>Criteria${tally}</h3><ul class="plain">${sorted.map((outcome) => entry(item, outcome, hasWords, links))}</ul></div>`
  );
}

export interface Facts {
  status: ItemStatus;
  outcomes: Outcome[];
  comments: CommentView[];
  reviews: ReviewView[];
  /** Whether it is open or sealed. */
  isLive: boolean;
  /** How many files the Change tab lists. */
  changedFiles: number;
  canComment: boolean;
}

export function needsYouPanel(position: Position, facts: Facts, links: Links, previews: Part): Html {
  const { item } = position;
  const { status, outcomes, comments, reviews, isLive, changedFiles, canComment } = facts;
  const { headline, view, lead, replies } = askAt(position, status, links);
  const notices = (view?.notices ?? (isLive ? noticesAt(position) : []))
    .map((text) => renderInline(text, links))
    .map((notice) => h`<p class="notice">${changedFiles > 0 ? withPlaceLinks(item, notice) : notice}</p>`);
  const [isResult, parts] = [view?.asks === 'result', view?.parts ?? []];
  const remarks = isResult ? parts.filter(({ kind }) => kind === 'remark') : [];
  // Before the result, the page shows the documents whole, and so leaves out what the brief quotes of them.
  const { body } = renderProse(
    partsText(parts.filter(({ kind }) => isResult || kind === 'remark' || kind === 'terms')),
    links,
  );
  const docs = isLive && item.isOnItsBranch() ? docsDiff(item) : [];
  const main = [
    previews,
    commentList(comments),
    amendments(position),
    criteriaList(item, outcomes, links),
    docs.length > 0 && h`<div id="capability-docs"><h3>Capability docs</h3>${diffBlock(docs)}</div>`,
    remarks.map(({ text }) => h`<p class="remarks">${renderInline(text, links)}</p>`),
    isLive && item.isOnItsBranch() && sinceLastSeen(position),
    reviewList(reviews, links),
    item.record.length > 0 && runTable(position, links),
    isResult && disclosure('The whole brief, with how it lands', body),
  ];
  return h`<div class="overview"><article><div class="headline"><h2>${headline}</h2>${changedFiles > 0 && h`<a href="#diff">${count(changedFiles, 'changed file')}</a>`}</div>${notices}${lead}${!isResult && body}</article>
<div class="side">${(replies || canComment) && h`<div class="card ask"><h3>What to type</h3>${replies}${canComment && HOW_TO_COMMENT}</div>`}${reviewsCard(reviews)}</div>
<article>${main}</article></div>`;
}
