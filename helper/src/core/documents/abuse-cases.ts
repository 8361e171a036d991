import type { AbuseCase, Document } from './facts.ts';
import { cellsOf, descendants, paragraphsOf, type Block } from './markdown/blocks.ts';
import { bare } from './markdown/inline.ts';
import { pinnedSection } from './markdown/sections.ts';

const STATED = /(?:^|[Aa]buse cases?:? |[.;] |。)(A\d+)\s*[.:)(–—―-]\s*|^(A\d+) /g;

function statedIn(block: Block, file: string): AbuseCase[] {
  if (block.kind === 'code' || block.kind === 'cell') return [];
  const text = bare(block.kind === 'row' ? cellsOf(block).join(' — ') : block.text);
  return [...text.matchAll(STATED)].map((match) => ({
    id: match[1] ?? match[2] ?? '',
    text: text.slice(match.index + match[0].length),
    at: { file, line: block.line },
  }));
}

/** Abuse cases with no ids of their own: the items of a numbered list straight after the words "Abuse cases". */
function impliedIn(blocks: readonly Block[], file: string): AbuseCase[] {
  const list = blocks.find(
    (block, index) =>
      block.kind === 'list' && block.number !== undefined && /^abuse cases/i.test(bare(blocks[index - 1]?.text ?? '')),
  );
  return (list?.children ?? []).map((item) => ({
    id: `A${item.number}`,
    implied: true,
    text: bare(paragraphsOf([item]).join(' ')),
    at: { file, line: item.line },
  }));
}

export function readAbuseCases(document: Document | undefined): AbuseCase[] {
  const blocks = descendants(pinnedSection(document, 'Security considerations')?.blocks ?? []);
  const file = document?.file ?? '';
  const stated = blocks.flatMap((block) => statedIn(block, file));
  const firsts = new Map(stated.toReversed().map((each) => [each.id, each]));
  return stated.length > 0 ? stated.filter((each) => firsts.get(each.id) === each) : impliedIn(blocks, file);
}
