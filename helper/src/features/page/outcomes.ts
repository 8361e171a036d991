// The one word that the page shows for each criterion.
import { readCriteria } from '../../core/documents/criteria.ts';
import { parseDocument } from '../../core/documents/document.ts';
import type { Position } from '../../core/process/evaluate.ts';
import { entriesOf, latest } from '../../core/process/record/record.ts';
import type { Item } from '../../core/process/snapshot.ts';
import { standsFor } from '../../core/secrets/redact.ts';
import { digestText, freshChallenge, type Trace, type TracedCriterion } from '../proof/index.ts';

export interface Outcome extends TracedCriterion {
  word: string;
  /** For a reworded criterion: what it said when it was last approved with other words. */
  was?: string;
}

/** A missing task or test counts as a gap only once the item has tasks. */
function wordOf({ id, tasks, result, proof }: TracedCriterion, trace: Trace): string {
  if (proof !== 'unshown') return result === 'passed' ? proof : result;
  if (trace.tasks.length === 0 || trace.abuseCases.some((each) => each.id === id))
    return result === 'no test' ? 'not run' : result;
  return tasks.length === 0 ? 'no task' : result;
}

function earlierText({ record }: Item, { id, text }: TracedCriterion): string | undefined {
  return entriesOf(record, 'approved')
    .flatMap(({ texts }) => Object.entries(texts).filter(([name]) => /^(requirements|bugfix)\.md$/.test(name)))
    .flatMap(([name, approved]) => readCriteria(parseDocument(name, name, approved)))
    .findLast((each) => each.id === id && !standsFor(each.text, text))?.text;
}

export function outcomesOf(position: Position, trace: Trace): Outcome[] {
  const { item, landed } = position;
  const last = latest(item.record, 'challenged');
  const outdated = last && !landed && !freshChallenge(item) ? last : undefined;
  return [...trace.criteria, ...trace.abuseCases].map((criterion) => {
    const word = wordOf(criterion, trace);
    const [provedAs] = outdated?.criteria[criterion.id] ?? [];
    const wasProved = provedAs !== undefined && ['unshown', 'stale', 'not run'].includes(word);
    const isReworded = wasProved ? provedAs !== digestText(criterion.text) : criterion.isReworded;
    if (isReworded) return { ...criterion, word: 'reworded', was: earlierText(item, criterion) };
    return { ...criterion, word: wasProved ? 'stale' : word };
  });
}
