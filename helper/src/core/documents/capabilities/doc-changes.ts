import { parseDocument } from '../document.ts';
import { bare } from '../markdown/inline.ts';
import { linesCovered } from '../markdown/lines.ts';
import { linesOf } from '../markdown/sections.ts';
import { meaningOf } from '../sameness.ts';
import { withoutSpacers } from './additions.ts';
import { requirementsIn } from './capability.ts';

/** A requirement of a capability doc, or the prose under one of its other headings. */
export interface DocPart {
  text: string;
  line: number;
  /** The section that it stands in. */
  under: string;
  requirement?: string;
}

export interface DocChange {
  /** The parts that are new or reworded, as they are now. */
  written: DocPart[];
  /** The parts that are gone or reworded, as they were. */
  dropped: DocPart[];
}

function partsOf(whole: string): DocPart[] {
  const document = parseDocument('', '', whole);
  const lines = linesOf(whole);
  const requirements = requirementsIn(document);
  const inRequirement = linesCovered(requirements);
  const headings = document.blocks.filter(({ kind, line }) => kind === 'heading' && !inRequirement.has(line));
  const names = new Map(requirements.map(({ line, name }) => [line, name]));
  const starts = [...new Set([1, ...headings.map(({ line }) => line), ...names.keys()])].sort((a, b) => a - b);
  return starts.flatMap((line, index) => {
    const text = withoutSpacers(lines.slice(line - 1, (starts[index + 1] ?? Infinity) - 1).join('\n')).trim();
    const under = headings.findLast((heading) => heading.line <= line)?.text ?? '';
    return text ? { text, line, under, requirement: names.get(line) } : [];
  });
}

/** What a part says and where, whatever its layout. */
export function partKey({ text, under }: DocPart): string {
  return JSON.stringify([bare(under), meaningOf(text)]);
}

export function changeBetween(before: string, now: string): DocChange {
  const [old, fresh] = [before, now].map((text) => new Map(partsOf(text).map((part) => [partKey(part), part])));
  const only = (own = new Map<string, DocPart>(), other = new Map<string, DocPart>()): DocPart[] =>
    [...own].flatMap(([key, part]) => (other.has(key) ? [] : part));
  return { written: only(fresh, old), dropped: only(old, fresh) };
}
