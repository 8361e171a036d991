import type { OnMissing } from '../../core/process/config.ts';
import { CAPABILITIES_DIR } from '../../core/process/layout.ts';
import { blocks, bullets, plain, table } from '../../core/text/markdown.ts';
import { list } from '../../core/text/words.ts';
import { slash } from '../../repo/ports.ts';
import type { Style } from '../../terminal/style.ts';
import { aligned, headerOf, tableText } from '../../terminal/table.ts';
import { print, printNote, type Format, type Verbs } from '../../terminal/verb.ts';
import { paragraph, printable } from '../../terminal/wrap.ts';
import type { Capability } from './capabilities.ts';
import { describeUnresolved, type InstructionDoc } from './instructions.ts';
import type { Learned, LearnOptions, Lessons } from './learn.ts';
import { WRITTEN_AT } from './learnings.ts';

function docsText(docs: readonly InstructionDoc[], format: Format): string {
  if (format === 'json') return JSON.stringify(docs, null, 2);
  if (docs.length === 0) return 'No instruction doc is registered. To register one: the-loop init --doc PATH';
  const header = ['Path', 'State', 'Resolved', 'Notes'];
  const rows = docs.map(({ path, state, resolved, notes }) => [path || '-', state, resolved ?? '-', notes]);
  if (format === 'table') return aligned([header, ...rows]);
  return table(
    header,
    rows.map((row) => row.map(plain)),
  );
}

function lessonsText({ learnings, pending }: Lessons): string {
  const written = learnings.map(({ file, lesson }) => printable(`${lesson} (${file})`));
  const waiting = pending.map(({ key, lesson, occurrences }) =>
    printable(`${key}, ${occurrences.length} of ${WRITTEN_AT}: ${lesson}`),
  );
  return (
    blocks(
      written.length > 0 && `Written:\n${bullets(written)}`,
      waiting.length > 0 && `Pending:\n${bullets(waiting)}`,
    ) || 'Nothing is learned yet. Note a lesson with: the-loop learn "LESSON"'
  );
}

function learnedText({ key, state, occurrences, file }: Learned): string {
  if (state === 'pending') return `Noted ${key}: ${occurrences} of the ${WRITTEN_AT} occurrences that write it down.`;
  return state === 'written' ? `Wrote ${file}. Commit it with the work.` : `That is learned already: ${file}`;
}

function indexText(all: readonly Capability[], style: Style): string {
  const rows = all.map(({ name, requirements, history, purpose }) => [
    name,
    String(requirements.length),
    history.at(-1)?.workItem ?? '-',
    purpose,
  ]);
  const header = headerOf(['Capability', 'Requirements', 'Last item', 'Purpose'], style);
  return (
    tableText({ header, rows }, { width: style.width, ids: [] }) ||
    `${CAPABILITIES_DIR} has no capability doc yet. Draft one with ${slash('map')} AREA.`
  );
}

function historyText({ file, purpose, history }: Capability, style: Style): string {
  const room = { width: style.width, ids: history.map(({ workItem }) => workItem) };
  const rows = history.map(({ at, workItem, title, changes }) => {
    const what = changes.map(({ kind, requirement }) => `${kind} "${requirement}"`);
    return [at.slice(0, 10), workItem, `${title}: ${list(what) || 'edited the doc'}`];
  });
  return blocks(
    paragraph(printable(purpose ? `${file}: ${purpose}` : file), room),
    tableText({ header: headerOf(['Sealed', 'Item', 'Change'], style), rows }, room) ||
      'No item in this checkout has changed it.',
  );
}

function spacedText({ changed }: { changed: string[] }): string {
  return changed.length > 0
    ? printable(`Added spacers to ${list(changed)}. Commit that on your base branch.`)
    : 'No capability doc lacks its spacers.';
}

export const KNOWLEDGE_VERBS = {
  async capabilities(call, options: { addSpacers?: boolean }, [name]) {
    const { addSpacers, findCapability, listCapabilities } = await import('./capabilities.ts');
    if (options.addSpacers) print({ changed: addSpacers(call, name) }, spacedText);
    else if (name === undefined) print(listCapabilities(call), indexText);
    else print(findCapability(call, name), historyText);
  },
  async instructions(call, options: { doc?: string[]; onMissing?: OnMissing; format: Format }) {
    const { instructions } = await import('./instructions.ts');
    const { docs, onMissing } = instructions(call, options.doc, options.onMissing);
    const unresolved = onMissing === 'ignore' ? [] : docs.filter(({ state }) => state !== 'present');
    print(docs, () => docsText(docs, options.format), onMissing !== 'error' || unresolved.length === 0);
    for (const doc of unresolved)
      printNote(`${onMissing === 'error' ? 'error' : 'warning'}: ${printable(describeUnresolved(doc))}`);
  },
  async learn(call, options: LearnOptions, words) {
    const { learn, listLessons } = await import('./learn.ts');
    if (words.length === 0 && (options.key ?? options.what ?? options.action) === undefined)
      return print(listLessons(call), lessonsText);
    print(await learn(call, words.join(' '), options), learnedText);
  },
} satisfies Verbs;
