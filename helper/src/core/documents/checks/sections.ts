import { onceEach } from '../../once.ts';
import { parseDocument } from '../document.ts';
import type { Document } from '../facts.ts';
import { error, todo, type Finding } from '../finding.ts';
import { descendants, type Block } from '../markdown/blocks.ts';
import { bare, folded, withoutCode, withoutComments } from '../markdown/inline.ts';
import { findSection, pinnedBlocks } from '../markdown/sections.ts';
import type { CheckInput } from './input.ts';

const PLACEHOLDER = /<[^<>\n]{1,200}>/g;
const STAND_IN = /^(tbd|todo|tbc|to be (done|written|decided))?$/i;
/** This section is filled in after approval, so it may still hold the template's "Not yet executed." */
const FILLED_LATER = 'Verification results';

interface Template {
  phrases: Set<string>;
  placeholders: Set<string>;
}

/** The running text of these blocks: no headings, no table headers. */
function textsOf(blocks: readonly Block[], texts: Block[] = []): Block[] {
  for (const block of blocks) {
    if (block.text !== '' && block.kind !== 'heading') texts.push(block);
    textsOf(block.kind === 'table' ? block.children.slice(1) : block.children, texts);
  }
  return texts;
}

const readTemplate = onceEach((text): Template => {
  const phrases = new Set(
    textsOf(parseDocument('', '', text.replace('{{id}}', 'id')).blocks).map((block) => bare(block.text)),
  );
  return { phrases, placeholders: new Set(withoutComments(text).match(PLACEHOLDER)) };
});

function saysSomething({ kind, text }: Block, { phrases }: Template): boolean {
  const words = bare(text);
  const rest = kind === 'code' ? words : words.replace(PLACEHOLDER, '');
  return !phrases.has(words) && !STAND_IN.test(folded(rest.replace(/[^\p{L}\p{N}]+/gu, ' ')));
}

function leftPlaceholders(
  { file, blocks }: Document,
  { placeholders }: Template,
  skipped: ReadonlySet<Block>,
): Finding[] {
  const all = descendants(pinnedBlocks(blocks).filter((block) => !skipped.has(block)));
  return all
    .filter(({ kind, text }) => kind !== 'code' && text.includes('<'))
    .flatMap(({ text, line }) => {
      const left = withoutCode(withoutComments(text))
        .match(PLACEHOLDER)
        ?.find((each) => placeholders.has(each));
      return left
        ? [
            error(
              'placeholder-left',
              { file, line },
              `The template's ${left} is still here.`,
              'Fill it in, or delete what does not apply.',
            ),
          ]
        : [];
    });
}

/** A section that holds only comments, placeholders or the template's own words is empty. */
export function sections({ document, sections: names, template: text }: CheckInput): Finding[] {
  const { file, name: documentName } = document;
  const template = readTemplate(text ?? '');
  const found = names.map((name) => ({ name, section: findSection(document.blocks, name) }));
  const toFill = found.filter(({ name }) => name !== FILLED_LATER || names.length === 1);
  const empty = toFill.filter(
    ({ section }) => section && !textsOf(section.blocks).some((block) => saysSomething(block, template)),
  );
  if (document.text.trim() === '' || empty.length === toFill.length) {
    const message = `${documentName} is ${empty.length > 0 ? 'not filled in' : 'empty'}: it needs ${toFill.map(({ name }) => name).join(', ')}.`;
    return [todo('edit', 'document-unwritten', { file, line: 1 }, message, 'Write those sections.')];
  }
  return [
    ...found
      .filter(({ section }) => !section)
      .map(({ name }) =>
        error(
          'section-missing',
          { file, line: 1 },
          `${documentName} has no "${name}" section.`,
          `Add "## ${name}". A heading in other words names it in a comment: <!-- ${name} -->`,
        ),
      ),
    ...empty.map(({ name, section }) =>
      error(
        'section-empty',
        { file, line: section?.heading.line ?? 1 },
        `"${name}" is empty.`,
        'Fill it in. If nothing applies, say why.',
      ),
    ),
    ...leftPlaceholders(document, template, new Set(empty.flatMap(({ section }) => section?.blocks ?? []))),
  ];
}
