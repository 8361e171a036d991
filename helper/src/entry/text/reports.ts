import type { Proof } from '../../operations/prove.ts';
import type { CheckReport, Unjudged } from '../../operations/read.ts';
import { testsWord } from '../../process/activities.ts';
import type { Graph } from '../../process/graph.ts';
import { blocks } from '../../process/markdown.ts';
import type { ItemStatus } from '../../process/status.ts';
import type { Trace } from '../../process/trace.ts';
import { oneLine } from '../../process/words.ts';
import { findingText } from './action.ts';
import type { Style } from './style.ts';
import { aligned } from './table.ts';

export function painted(word: string, style: Style): string {
  if (['pass', 'passed', 'attested', 'done', 'complete'].includes(word)) return style.green(word);
  if (['block', 'failed', 'no test', 'unreadable'].includes(word)) return style.red(word);
  return ['skipped', 'pending', 'n/a', 'history'].includes(word) ? style.dim(word) : style.yellow(word);
}

export function statusText(status: ItemStatus, style: Style): string {
  const { workItem, title, state, currentNode, phase, lane, tier, tierReason, codeLocked, next, nodes } = status;
  const notes = nodes
    .filter(({ note, status: met }) => note && met !== 'skipped')
    .map(({ node, note }) => [node, note ?? '']);
  const facts = [
    ['at', `${currentNode} (phase ${phase})${state === 'open' || state === phase ? '' : `, ${painted(state, style)}`}`],
    ['lane', lane ?? 'not chosen'],
    ['tier', `${tier} (${tierReason})`],
    ['code', codeLocked ? 'locked' : 'open'],
    ['next', next],
  ];
  return blocks(`${style.bold(title)} (${workItem})`, aligned(facts), aligned(notes));
}

export function boardText(items: readonly (ItemStatus | Unjudged)[], style: Style): string {
  if (items.length === 0)
    return 'No item yet. Start one with /the-loop:work-on TITLE (in a shell: the-loop start TITLE).';
  const rows = items.map(({ workItem, state, currentNode, next }) => [
    workItem,
    painted(state, style),
    currentNode ?? '',
    next,
  ]);
  return aligned([['Item', 'State', 'At', 'Next'].map(style.bold), ...rows]);
}

export function checkText({ workItem, currentNode, target, ok, nodes }: CheckReport, style: Style): string {
  const rows = nodes.map(({ node, status, note }) => [
    node === currentNode ? '>' : ' ',
    node,
    painted(status, style),
    note ?? '',
  ]);
  const findings = nodes.flatMap((verdict) => verdict.findings).map((finding) => findingText(finding, style));
  const verdict = ok
    ? `${style.green('ok')}: ${workItem} is at ${currentNode}.`
    : `${style.red('unmet')}: ${workItem} is at ${currentNode}, short of ${target}.`;
  return blocks(aligned(rows), findings.join('\n'), verdict);
}

export function traceText({ workItem, criteria, tasks, rows }: Trace, style: Style): string {
  const section = (header: string[], body: string[][]): string | false =>
    body.length > 0 && aligned([header.map(style.bold), ...body]);
  const ids = (values: string[]): string => values.join(', ') || '-';
  const text = blocks(
    section(
      ['Criterion', 'Tasks', 'Tests', 'Result'],
      criteria.map((each) => [each.id, ids(each.tasks), ids(each.rows), painted(each.result, style)]),
    ),
    section(
      ['Task', 'State', 'After', 'Title'],
      tasks.map((each) => [each.id, painted(each.done ? 'done' : 'open', style), ids(each.dependsOn), each.title]),
    ),
    section(
      ['Test', 'Result', 'Type'],
      rows.map((each) => [
        each.id,
        painted(each.result, style),
        each.applies ? each.type : `${each.type}: ${each.reason}`,
      ]),
    ),
  );
  return text || `${workItem} has no criteria, tasks or tests yet.`;
}

function proofVerdict({ ok, activities, waiver }: Proof, style: Style): string {
  if (waiver) return `${style.yellow('Not proved')}, but ${waiver}\nNext: the-loop advance`;
  if (activities[0]?.result === 'red')
    return 'The bug is shown. The same command must pass after the fix. Next: the-loop advance';
  const reused = activities.filter((activity) => activity.reused).length;
  const tally = `${activities.length - reused} new, ${reused} reused`;
  return ok ? `${style.green('Proved')} on this content (${tally}). Next: the-loop advance` : style.red('Not proved.');
}

export function proofText(proof: Proof, style: Style): string {
  const rows = proof.activities.map(({ id, command, result, tests, flaky, reused }) => [
    id,
    painted(result, style),
    [flaky && 'flaky', reused && 'reused'].filter(Boolean).join(', '),
    command === null ? '' : `tests: ${testsWord({ tests })}`,
    oneLine(command ?? 'manual'),
  ]);
  const findings = proof.findings.map((finding) => findingText(finding, style));
  return blocks(aligned(rows), findings.join('\n'), proofVerdict(proof, style));
}

export function graphText({ nodes, lanes }: Graph, style: Style): string {
  const rows = nodes.map(({ id, who, passes }) => [id, who, passes.replaceAll('`', '')]);
  const choices = Object.entries(lanes).map(([name, { summary }]) => [name, summary]);
  return blocks(
    aligned([['Node', 'Who', 'Passes when'].map(style.bold), ...rows]),
    aligned([['Lane', 'Walks'].map(style.bold), ...choices]),
  );
}
