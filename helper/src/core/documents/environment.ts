import { descendants, type Block } from './blocks.ts';
import type { Document } from './facts.ts';
import { CODE_SPAN, withoutCode, withoutComments, withoutRemarks } from './inline.ts';
import { pinnedSection } from './sections.ts';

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
