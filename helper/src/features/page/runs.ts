import type { Position } from '../../core/process/evaluate.ts';
import { resultWord, runsAt } from '../proof/index.ts';
import { h, type Part } from './html.ts';
import { alarmOf, badge, table } from './parts.ts';
import type { Reach } from './prose.ts';

/** Each activity of the proof, with its outcome and its log. */
export function runTable(position: Position, { anchors }: Reach): Part {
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
