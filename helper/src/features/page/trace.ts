import type { Position } from '../../core/process/evaluate.ts';
import { count } from '../../core/text/words.ts';
import { resultWord, runsAt, type Trace } from '../proof/index.ts';
import { h, type Html, type Part } from './html.ts';
import { badge, table, toneOf, type Tone } from './parts.ts';
import { renderInline, type Reach } from './prose.ts';

type Criterion = Trace['criteria'][number];

/** A criterion's result as the page shows it. A missing task or test counts as a gap only once the item has tasks. */
function outcomeOf({ id, tasks, result, proof }: Criterion, trace: Trace): string {
  if (proof !== 'unshown') return result === 'passed' ? proof : result;
  if (trace.abuseCases.some((each) => each.id === id)) return result === 'no test' ? 'not run' : result;
  if (trace.tasks.length === 0) return result === 'no test' ? 'not run' : result;
  return tasks.length === 0 ? 'no task' : result;
}

function alarmOf(word: string): Tone | undefined {
  const tone = toneOf(word);
  return tone === 'bad' || tone === 'warn' ? tone : undefined;
}

export function hasGaps(trace: Trace): boolean {
  return trace.criteria.some((criterion) => alarmOf(outcomeOf(criterion, trace)));
}

/** How many criteria have each result. */
export function tally(trace: Trace): Part {
  const outcomes = trace.criteria.map((criterion) => outcomeOf(criterion, trace));
  const counts = [...new Set(outcomes)].map(
    (word) => h`${badge(`${outcomes.filter((each) => each === word).length} ${word}`, toneOf(word))} `,
  );
  return outcomes.length > 0 && h`<p class="tally">${count(outcomes.length, 'criterion', 'criteria')}: ${counts}</p>`;
}

function chips(ids: readonly string[], titles: ReadonlyMap<string, string>): Part {
  const sorted = ids.toSorted((a, b) => a.length - b.length || (a < b ? -1 : 1));
  return ids.length === 0 ? '–' : sorted.map((id) => h`<span class="chip" title="${titles.get(id)}">${id}</span> `);
}

function runRows(position: Position, { anchors }: Reach): Parameters<typeof table>[1] {
  return runsAt(position).map((run) => {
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
}

/** Each test's name with its assertions, by which a reader judges whether it is about the criterion. */
function testsOf({ tests, reason, result }: Criterion): Part {
  const named = tests.map(
    ({ name, file, assertions = [] }) =>
      h`<p>${name} <span class="muted">${file}</span></p>${assertions.length > 0 && h`<pre tabindex="0"><code>${assertions.join('\n')}</code></pre>`}`,
  );
  return [named, result.startsWith('un') && h`<p class="muted">${reason}</p>`];
}

export function tracePanel(position: Position, trace: Trace, reach: Reach): Html {
  const titles = new Map(trace.tasks.map(({ id, title }) => [id, title]));
  const types = new Map(trace.rows.map(({ id, type }) => [id, type]));
  const criteria = [...trace.criteria, ...trace.abuseCases].map((criterion) => {
    const outcome = outcomeOf(criterion, trace);
    return {
      tone: alarmOf(outcome),
      cells: [
        h`<strong>${criterion.id}</strong> ${renderInline(criterion.text, reach)}${testsOf(criterion)}`,
        chips(criterion.tasks, titles),
        chips(criterion.rows, types),
        badge(outcome),
      ],
    };
  });
  const runs = runRows(position, reach);
  return h`<h2>From criterion to result</h2>${tally(trace)}
${criteria.length > 0 ? table(['Criterion and its tests', 'Tasks', 'Rows', 'Proof'], criteria) : h`<p class="muted">No criteria are written.</p>`}
${runs.length > 0 && h`<h3>Proof</h3>${table(['Activity', 'Command', 'Count', 'Evidence', 'Result'], runs)}`}`;
}
