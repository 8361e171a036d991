import type { Position } from '../evaluate.ts';
import { blocks, bullets, code, plain, table } from '../markdown.ts';
import { resultWord, runsAt, traceOf } from '../trace.ts';
import { count } from '../words.ts';

const MOST_FILES = 12;

function changesBlock({ item }: Position): string {
  const { changes } = item.diff();
  const lines = changes.slice(0, MOST_FILES).map(({ kind, path }) => `${kind} ${code(path)}`);
  const more = changes.length > MOST_FILES ? [`and ${changes.length - MOST_FILES} more`] : [];
  return `${count(changes.length, 'file')} changed:\n${bullets([...lines, ...more])}`;
}

export function traceTable(position: Position): string | undefined {
  const { criteria } = traceOf(position);
  const rows = criteria.map(({ id, tasks, rows: tests, result }) =>
    [id, tasks.join(', '), tests.join(', '), result].map(plain),
  );
  return rows.length > 0 ? table(['Criterion', 'Tasks', 'Tests', 'Result'], rows) : undefined;
}

function proofBlock(position: Position): string | undefined {
  const lines = runsAt(position).map(
    (run) => `${plain(run.activity.id)} ${run.command ? code(run.command) : '(manual)'}: ${resultWord(run)}`,
  );
  return lines.length > 0 ? `Proof:\n${bullets(lines)}` : undefined;
}

/** What the change is and how it was proved: the heart of the last gate's brief and of the reviewer briefing. */
export function resultBrief(position: Position): string {
  const { risk } = position.item;
  return blocks(changesBlock(position), proofBlock(position), `Risk tier ${risk.tier} (${plain(risk.reason)}).`);
}
