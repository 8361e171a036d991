import type { Place } from '../../core/documents/finding.ts';
import { listMapped } from '../../core/process/capabilities.ts';
import type { Item } from '../../core/process/item.ts';
import { diffBlock } from './diff.ts';
import { h, type Html, type Part } from './html.ts';
import type { Outcome } from './outcomes.ts';
import { alarmOf, badge, toneOf } from './parts.ts';
import { lineId } from './prose-places.ts';
import { renderInline, type Reach } from './prose.ts';

type Written = { id: string; at: Place; title?: string; type?: string };

/** A link to where a criterion, a task or a row of the testing plan is written. */
function chip(id: string, among: readonly Written[], { anchors, folder }: Reach): Html {
  const found = among.find((each) => each.id === id);
  const anchor = found && anchors.get(found.at.file.slice(folder.length + 1));
  return anchor
    ? h`<a class="chip" href="#${lineId(anchor, found.at.line)}" title="${found.title ?? found.type}">${id}</a> `
    : h`${id} `;
}

function chips(label: string, ids: readonly string[], among: readonly Written[], reach: Reach): Part {
  const sorted = ids.toSorted((a, b) => a.localeCompare(b, 'en', { numeric: true }));
  return (
    ids.length > 0 && h`<span>${label}${ids.length > 1 && 's'} ${sorted.map((id) => chip(id, among, reach))}</span>`
  );
}

/** Each test's name with its assertions, by which a reader judges whether it is about the criterion. */
function testsOf({ tests, reason, result, word, proof }: Outcome): Part {
  const named = tests.map(
    ({ name, file, assertions = [] }) =>
      h`<div class="test"><p>${name} <span class="muted">${file}</span></p>${assertions.length > 0 && h`<pre><code>${assertions.join('\n')}</code></pre>`}</div>`,
  );
  const rewording =
    proof === 'shown'
      ? 'It got new words and no new test. The agent says that the old tests still fit.'
      : 'Its words have changed since it was last proved.';
  const why = word === 'reworded' ? rewording : result.startsWith('un') && reason;
  return [named, why && h`<p class="muted">${why}</p>`];
}

function entry(item: Item, outcome: Outcome, hasWord: boolean, reach: Reach): Html {
  const { chain } = item;
  const { id, text, word, was, tasks, rows } = outcome;
  return h`<li class="criterion ${hasWord && alarmOf(word)}"><div>${chip(id, [...chain.criteria, ...chain.abuseCases, ...listMapped(item)], reach)}</div>
<div><div class="says" data-where="${id}">${renderInline(text, reach)}</div>${was && diffBlock([`-${was}`, `+${text}`])}${hasWord && testsOf(outcome)}</div>
<div class="standing">${hasWord && badge(word)}${chips('Task', tasks, chain.tasks, reach)}${chips('Row', rows, chain.rows, reach)}</div></li>`;
}

const URGENCY = { bad: 0, warn: 1, none: 2 };

/** The criteria, with those that need attention first. A folder with no record has no proof, and so no words. */
export function criteriaList(item: Item, outcomes: readonly Outcome[], reach: Reach): Part {
  const hasWords = item.record.length > 0;
  const urgency = ({ word }: Outcome): number => URGENCY[(hasWords && alarmOf(word)) || 'none'];
  const sorted = outcomes.toSorted((a, b) => urgency(a) - urgency(b));
  const words = hasWords ? sorted.map(({ word }) => word) : [];
  const tally = [...new Set(words)].map(
    (word) => h` ${badge(`${words.filter((each) => each === word).length} ${word}`, toneOf(word))}`,
  );
  return (
    outcomes.length > 0 &&
    h`<div id="criteria" data-places><h3>Criteria${tally}</h3><ul class="plain">${sorted.map((outcome) => entry(item, outcome, hasWords, reach))}</ul></div>`
  );
}
