// The first tab: what is asked, then whatever needs attention, then what the answer rests on.
import type { CommentView } from '../../core/process/comments.ts';
import type { Position } from '../../core/process/evaluate.ts';
import type { ItemStatus } from '../../core/process/status.ts';
import { count } from '../../core/text/words.ts';
import { docsDiff } from '../knowledge/index.ts';
import { challengeLine, sharedTestsLine, waiverAt, type Trace } from '../proof/index.ts';
import { noticesAt, type ReviewView } from '../review/index.ts';
import { amendments } from './amendments.ts';
import { askAt } from './ask.ts';
import { commentList } from './comments.ts';
import { criteriaList } from './criteria.ts';
import { diffBlock } from './diff.ts';
import { HOW_TO_COMMENT } from './drafts.ts';
import { sinceLastLook } from './files.ts';
import { h, type Html } from './html.ts';
import type { Outcome } from './outcomes.ts';
import { disclosure } from './parts.ts';
import { renderInline, renderProse, type Reach } from './prose.ts';
import { reviewList, reviewsCard } from './reviews.ts';
import { runTable } from './runs.ts';

export interface Facts {
  status: ItemStatus;
  trace: Trace;
  outcomes: Outcome[];
  comments: CommentView[];
  reviews: ReviewView[];
  /** Whether it is open or sealed. */
  isLive: boolean;
  /** How many files the Change tab lists. */
  changedFiles: number;
  canComment: boolean;
}

export function needsYouPanel(position: Position, facts: Facts, reach: Reach): Html {
  const { item } = position;
  const { status, trace, outcomes, comments, reviews, isLive, changedFiles, canComment } = facts;
  const { headline, brief = '', isResult, lead, replies } = askAt(position, status, reach);
  const notices = (isLive ? noticesAt(position) : []).map(
    (text) => h`<p class="notice">${renderInline(text, reach)}</p>`,
  );
  const remarks = isResult ? [!waiverAt(position) && challengeLine(item), sharedTestsLine(trace)] : [];
  const { body } = renderProse(brief, reach);
  const docs = isLive && item.isOnItsBranch() ? docsDiff(item) : [];
  const main = [
    commentList(comments),
    amendments(position),
    criteriaList(item, outcomes, reach),
    docs.length > 0 && h`<div id="capability-docs"><h3>Capability docs</h3>${diffBlock(docs)}</div>`,
    remarks.map((text) => text && h`<p class="remarks">${renderInline(text, reach)}</p>`),
    isLive && item.isOnItsBranch() && sinceLastLook(position),
    reviewList(reviews, reach),
    item.record.length > 0 && runTable(position, reach),
    isResult && disclosure('The whole brief, with the risk tier, the skipped steps and how it lands', body),
  ];
  return h`<div class="overview"><article><div class="headline"><h2>${headline}</h2>${changedFiles > 0 && h`<a href="#diff">${count(changedFiles, 'changed file')}</a>`}</div>${notices}${lead}${!isResult && body}</article>
<div class="side">${(replies || canComment) && h`<div class="card ask"><h3>What to type</h3>${replies}${canComment && HOW_TO_COMMENT}</div>`}${reviewsCard(reviews)}</div>
<article>${main}</article></div>`;
}
