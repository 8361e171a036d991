import { slashFor } from '../../../core/ports/spelling.ts';
import { repositoryText, type ItemStatus } from '../../../core/process/status.ts';
import { blocks } from '../../../core/text/markdown.ts';
import { oneLine } from '../../../core/text/words.ts';
import { slash } from '../../../repo/ports.ts';
import type { Style } from '../../../terminal/style.ts';
import { paintOf, tableText } from '../../../terminal/table.ts';
import { commandsIn, paragraph, printable } from '../../../terminal/wrap.ts';

/** The marks are ASCII, which every terminal can show, one column wide. */
const MARKS = { done: 'x', current: '>', skipped: '-', pending: ' ' };

interface Phase {
  name: string;
  standing: keyof typeof MARKS;
  notes: string[];
}

function phasesOf({ nodes, phase, state }: ItemStatus): Phase[] {
  const names = [...new Set(nodes.map((node) => node.phase))];
  return names.map((name, index) => {
    const walked = nodes.filter((node) => node.phase === name && node.status !== 'skipped');
    const notes = walked.filter(({ note }) => note).map(({ node, note }) => `${node}: ${note}`);
    if (name === phase && state !== 'complete') return { name, notes, standing: 'current' };
    return {
      name,
      notes,
      standing: walked.length === 0 ? 'skipped' : index <= names.indexOf(phase) ? 'done' : 'pending',
    };
  });
}

export function progressOf(status: ItemStatus): string {
  if (status.state === 'history' || status.state === 'draft') return '';
  const walked = phasesOf(status).filter(({ standing }) => standing !== 'skipped');
  const bar = walked.map(({ standing }) => (standing === 'done' ? '#' : standing === 'current' ? '>' : '.')).join('');
  return `[${bar}] ${walked.findIndex(({ name }) => name === status.phase) + 1}/${walked.length}`;
}

function commandsFor({ workItem, state, action, next }: ItemStatus): string[] {
  if (state === 'complete' || state === 'history') return [];
  const asked = action === 'EDIT' || action === 'REPAIR' ? [] : commandsIn(next, [workItem]);
  if (asked.length > 0 || action === 'WAIT') return asked;
  return [slashFor({ id: workItem, slash }, state === 'sealed' ? 'land' : 'work-on')];
}

export function statusText(status: ItemStatus, style: Style): string {
  const { workItem, title, state, currentNode, phase, lane, tier, tierReason, codeLocked, next } = status;
  const room = { width: style.width, ids: [workItem] };
  const progress = progressOf(status);
  const halted = state === 'open' || state === phase ? '' : `, ${state}`;
  const facts = [
    ['at', { text: `${currentNode} (phase ${phase})${halted}`, paint: halted ? paintOf(state, style) : String }],
    ...(status.after === null ? [] : [['after', status.after]]),
    ['lane', lane ?? 'not chosen'],
    ['tier', `${tier} (${tierReason})`],
    ['code', codeLocked ? 'locked' : 'open'],
    ...status.repositories.map((each) => ['repo', repositoryText(each)]),
  ];
  const phases = phasesOf(status).map(({ name, standing, notes }) => [
    { text: `[${MARKS[standing]}] ${name}`, paint: standing === 'current' ? style.bold : paintOf(standing, style) },
    standing === 'skipped' ? 'skipped' : notes.join('; '),
  ]);
  const steps = [
    ['next', next],
    ...commandsFor(status).map((text, index) => [index === 0 ? 'type' : 'or', { text, paint: style.cyan }]),
  ];
  const heading = style.bold(paragraph(printable(oneLine(`${title} (${workItem})`)), room));
  return blocks(
    progress ? `${heading}\n${progress}` : heading,
    progress && tableText({ rows: phases }, room),
    tableText({ rows: facts }, room),
    tableText({ rows: steps }, room),
  );
}
