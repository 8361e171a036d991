import { blocks } from '../../../core/text/markdown.ts';
import { count } from '../../../core/text/words.ts';
import type { Style } from '../../../terminal/style.ts';
import { headerOf, resultCell, tableText, type Table } from '../../../terminal/table.ts';
import { paragraph, printable } from '../../../terminal/wrap.ts';
import { describeProof, type Trace, type TracedCriterion } from '../../proof/index.ts';

/** Shortens a result to "waived": the tally says who waived it and why, once. */
const brief = (result: string): string => (result.startsWith('waived') ? 'waived' : result);

/** A criterion that is not proved yet reads as its rows do, such as `stale`, which says what to do. */
const wordFor = ({ proof, result }: TracedCriterion): string =>
  proof === 'shown' || proof === 'kept' ? proof : result;

function tallyOf({ workItem, criteria, tasks }: Trace): string {
  const results = criteria.map(wordFor);
  const tally = [...new Set(results)].map((word) => `${results.filter((each) => each === word).length} ${word}`);
  const lines = [
    criteria.length > 0 && `${count(criteria.length, 'criterion', 'criteria')}: ${tally.join(', ')}.`,
    tasks.length > 0 && `${tasks.filter(({ done }) => done).length} of ${count(tasks.length, 'task')} done.`,
    results.includes('stale') && `To renew stale proof: the-loop prove ${workItem}`,
  ];
  return printable(lines.filter(Boolean).join('\n'));
}

export function traceText(trace: Trace, style: Style): string {
  const { workItem, criteria, tasks, rows } = trace;
  const room = { width: style.width, ids: [workItem] };
  const section = (names: string[], body: Table['rows']): string =>
    tableText({ header: headerOf(names, style), rows: body }, room);
  const ids = (values: string[]): string => values.join(', ') || '-';
  const done = new Set(tasks.filter((task) => task.done).map(({ id }) => id));
  const stateOf = ({ id, dependsOn }: Trace['tasks'][number]): string =>
    done.has(id) ? 'done' : dependsOn.every((other) => done.has(other)) ? 'ready' : 'waiting';
  const text = blocks(
    section(
      ['Criterion', 'Result', 'Tasks', 'Tests', 'Says'],
      criteria.map((each) => [
        each.id,
        resultCell(brief(wordFor(each)), style),
        each.tasks.length === 0 && tasks.length > 0 ? resultCell('no task', style) : ids(each.tasks),
        ids(each.rows),
        each.text,
      ]),
    ),
    section(
      ['Criterion', 'Proof', 'Rests on'],
      [...criteria, ...trace.abuseCases].some(({ tests, proof }) => tests.length > 0 || proof !== 'unshown')
        ? [...criteria, ...trace.abuseCases].map((each) => [
            each.id,
            resultCell(each.proof, style),
            describeProof(each),
          ])
        : [],
    ),
    section(
      ['Task', 'State', 'After', 'Title'],
      tasks.map((each) => [each.id, resultCell(stateOf(each), style), ids(each.dependsOn), each.title]),
    ),
    section(
      ['Test', 'Result', 'Type'],
      rows.map((each) => [
        each.id,
        resultCell(brief(each.result), style),
        each.applies ? each.type : `${each.type}: ${each.reason}`,
      ]),
    ),
    paragraph(tallyOf(trace), room),
  );
  return text || paragraph(printable(`${workItem} has no criteria, tasks or tests yet.`), room);
}
