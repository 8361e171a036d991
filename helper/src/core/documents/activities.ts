import type { Activity, Document, Row } from './facts.ts';
import { capped } from './limits.ts';
import { checkboxOf, descendants, paragraphsOf, type Block } from './markdown/blocks.ts';
import { CODE_SPAN, folded, withoutCode, withoutComments, withoutRemarks } from './markdown/inline.ts';
import { pinnedSection } from './markdown/sections.ts';
import { knownIds, readReferences } from './references.ts';

const INPUTS = /[_*]{0,2}(?<![A-Za-z])Inputs[_*]{0,2}[:：]/;
const BEFORE_COMMAND = /(?:^|[:：–—―－-]|\b[Rr]un|[\d０-９])[\s*_]*$/;
const BETWEEN_COMMANDS = /^[\s,;+&、，]*(?:(?:and|then|plus)\b\s*)*$/;

function codeOf(span: RegExpExecArray): string {
  return (span[2] ?? '')
    .replace(/\n[ \t]*/g, ' ')
    .replace(/^[A-Z]\d+[a-z]? [–—] /, '')
    .trim();
}

/** Code is a command where it opens the activity or follows its label. In a remark or a sentence it is only a name. */
export function commandsIn(text: string): string[] {
  const outline = withoutRemarks(withoutComments(withoutCode(text)));
  const commands: string[] = [];
  let from = 0;
  for (const span of text.matchAll(CODE_SPAN)) {
    if (outline[span.index] !== '`') continue;
    const before = outline.slice(from, span.index);
    if (/\bmanual(ly)?\s*[:,]/i.test(before)) break;
    if (BEFORE_COMMAND.test(before.slice(-40)) || (commands.length > 0 && BETWEEN_COMMANDS.test(before)))
      commands.push(codeOf(span));
    from = span.index + span[0].length;
  }
  return commands;
}

function isActivity(block: Block): boolean {
  return block.kind === 'item' && checkboxOf(block) !== undefined;
}

/** What an activity holds, less the activities nested in it. */
function ownBlocks(item: Block): Block[] {
  return item.children
    .slice(1)
    .flatMap((child) => (child.kind === 'list' ? child.children.filter((each) => !isActivity(each)) : [child]));
}

export function readActivities(document: Document | undefined, matrix: readonly Row[]): Activity[] {
  const section = document?.name === 'contribution.md' ? 'Verification plan' : 'Verification activities';
  const items = descendants(pinnedSection(document, section)?.blocks ?? []).filter(isActivity);
  const known = knownIds(matrix.map(({ id }) => id));
  const uses = new Map<string, number>();
  return capped(items).map((item, index) => {
    const { ticked = false, text = '' } = checkboxOf(item) ?? {};
    const parts = [text, ...paragraphsOf(ownBlocks(item))].map((part) => {
      const inputsAt = withoutCode(part).search(INPUTS);
      return inputsAt < 0 ? [part, ''] : [part.slice(0, inputsAt), part.slice(inputsAt)];
    });
    const named = readReferences(text.split(/\s[–—―－-]+\s|[:：]| (?=`)/)[0] ?? '', known, { proseEnds: true });
    const rows =
      named.length > 1 ? named.filter((id) => matrix.find((row) => row.id === id)?.applies !== false) : named;
    const stem =
      rows.length === 0 ? `activity-${index + 1}` : rows.length > 4 ? `${rows[0]}-${rows.at(-1)}` : rows.join('+');
    const use = uses.set(stem, (uses.get(stem) ?? 0) + 1).get(stem);
    const fences = descendants(ownBlocks(item)).flatMap(({ kind, text: code }) =>
      kind === 'code' ? [code.trim()] : [],
    );
    return {
      id: use === 1 ? stem : `${stem}-${use}`,
      rows,
      commands: [...parts.flatMap(([own = '']) => commandsIn(own)), ...fences],
      inputs: parts.flatMap(([, inputs = '']) => [...inputs.matchAll(CODE_SPAN)].map(codeOf)),
      text: folded(text),
      ticked,
      at: { file: document?.file ?? '', line: item.line },
    };
  });
}

export interface Environment {
  bringUp: string[];
  tearDown: string[];
}

const LABEL =
  /(?:^|[·•|;.,])[\s*_]*(?:(bring|set)[\s‑–-]?up|tear[\s‑–-]?down|clean[\s‑–-]?up)(?: commands?)?[\s*_]*(?:[:：–—]|-\s|$)/gim;
const JOINER = /^[\s*_,;+&→]*(?:(?:and|then|run)\b\s*)*$/i;

/**
 * The commands in the code spans straight after a label. A code span inside a sentence, or after "none", is only a
 * name.
 */
function leadingCommands(text: string): string[] {
  const outline = withoutRemarks(withoutCode(text));
  const commands: string[] = [];
  let from = 0;
  for (const span of text.matchAll(CODE_SPAN)) {
    if (outline[span.index] !== '`') continue;
    if (!JOINER.test(outline.slice(from, span.index))) break;
    commands.push((span[2] ?? '').replace(/\n[ \t]*/g, ' ').trim());
    from = span.index + span[0].length;
  }
  return commands;
}

/** The commands in the block that follows a label standing alone: a code fence, a list or a table's next cell. */
function commandsOf(block: Block | undefined): string[] {
  if (block?.kind === 'code') return [block.text.trim()];
  if (block?.kind === 'list' || block?.kind === 'item') return block.children.flatMap(commandsOf);
  return leadingCommands(block?.text ?? '');
}

export function readEnvironment(plan: Document | undefined): Environment {
  const environment: Environment = { bringUp: [], tearDown: [] };
  const blocks = pinnedSection(plan, 'Verification environment')?.blocks ?? [];
  for (const siblings of [blocks, ...descendants(blocks).map(({ children }) => children)]) {
    siblings.forEach(({ kind, text }, index) => {
      if (kind !== 'paragraph' && kind !== 'cell' && kind !== 'heading') return;
      const visible = withoutComments(text);
      for (const label of withoutCode(visible).matchAll(LABEL)) {
        const rest = visible.slice(label.index + label[0].length);
        const commands = /^[\s*_]*$/.test(rest) ? commandsOf(siblings[index + 1]) : leadingCommands(rest);
        environment[label[1] ? 'bringUp' : 'tearDown'].push(...commands);
      }
    });
  }
  return environment;
}
