import { BY_THE_AUTHOR } from '../../core/process/witness.ts';
import { count, list } from '../../core/text/words.ts';
import type { ReviewView } from '../review/index.ts';
import { commentCard } from './comments.ts';
import { h, type Part } from './html.ts';
import { badge, labelOf } from './parts.ts';
import { renderInline, type Reach } from './prose.ts';

export function reviewsCard(reviews: readonly ReviewView[]): Part {
  const lines = reviews.map(
    ({ node, isWitnessed, findings, changed }) =>
      h`<li><a href="#review-${node}">${labelOf(node)}</a> ${isWitnessed ? badge('witnessed', 'good') : badge(BY_THE_AUTHOR, 'warn')} ${findings.length > 0 && badge(count(findings.length, 'finding'))} ${changed.length > 0 && badge('changed since', 'warn')}</li>`,
  );
  return reviews.length > 0 && h`<div class="card"><h3>Reviews</h3><ul class="plain">${lines}</ul></div>`;
}

/** Who reviewed, what they found, and what has changed since they looked. */
export function reviewList(reviews: readonly ReviewView[], reach: Reach): Part {
  const each = reviews.map(
    ({ node, summary, findings, changed }) =>
      h`<div id="review-${node}"><h4>${labelOf(node)}</h4><p>${renderInline(summary, reach)}</p>${changed.length > 0 && h`<p class="notice">Changed since it looked: ${list(changed, 20)}.</p>`}${findings.map((finding) => commentCard(finding, 'in a list'))}</div>`,
  );
  return reviews.length > 0 && h`<div id="reviews"><h3>Reviews</h3>${each}</div>`;
}
