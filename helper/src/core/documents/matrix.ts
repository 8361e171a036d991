import type { Document, Row } from './facts.ts';
import { capped } from './limits.ts';
import { cellsOf, type Block } from './markdown/blocks.ts';
import { bare, folded } from './markdown/inline.ts';
import { pinnedSection } from './markdown/sections.ts';

const APPLIES_HEADER = /appl|in scope/i;
const YES = /^[^\p{L}]*(yes|y|applies|partial|partly|manual)\b|^[✅✓✔○◯〇]/iu;
const NO = /^(?:[^\p{L}<]*(?:n\/a|na|no|not applicable)\b|[×✗❌])[\s.,:;–—―、。-]*(.*)$/iu;

export const TEST_TYPES: Record<string, RegExp> = {
  unit: /\bunit/i,
  'integration (scenario)': /integration|scenario/i,
  contract: /contract/i,
  'end-to-end': /end.to.end|\be2e/i,
  'UI/visual': /\bUI\b|visual/i,
  snapshot: /snapshot/i,
  performance: /performance|\bperf\b|\bload\b/i,
  'security/abuse-case': /security|abuse/i,
  accessibility: /accessib|a11y/i,
  'migration/upgrade': /migration|upgrade/i,
  'manual-exploratory': /manual|explorator/i,
};

const SHARED_ID = /^([A-Z]{1,3}-?)?(\d{1,4})(?:\s*(?:[-–—~〜…]|\.\.+|to|through)\s*\1?(\d{1,4}))?$/;
const MOST_SHARED = 50;

export function isDecision(cell: string): boolean {
  return /^(?:yes\b|n\/a\b|not applicable|no$|[✅✓✔○◯〇]$|[×✗❌])/iu.test(cell.trim());
}

/** `T3–T5, T9` stands for four rows. Anything else is one id, as written. */
function idsIn(cell: string): string[] {
  const parts = cell
    .split(/\s*(?:[,/+&、]|\band\b)\s*/)
    .filter(Boolean)
    .map((part) => SHARED_ID.exec(part));
  const ids = parts.slice(0, MOST_SHARED).map((part) => {
    const [, prefix = parts[0]?.[1] ?? '', from = '', to = from] = part ?? [];
    const length = Number(to) - Number(from) + 1;
    if (!part || length > MOST_SHARED) return [];
    return Array.from({ length }, (_, index) => prefix + String(Number(from) + index).padStart(from.length, '0'));
  });
  return ids.length > 0 && ids.every((each) => each.length > 0) ? ids.flat().slice(0, MOST_SHARED) : [cell];
}

/**
 * Gives each id of a range its own row, except ids that have one already: `T2–T11` leaves out `T8` if `T8` is listed.
 */
function spreadOut(rows: readonly Row[]): Row[] {
  const own = new Set(rows.map(({ id }) => id));
  return rows.flatMap((row) => {
    const all = idsIn(row.id);
    const ids = all.length > 1 ? all.filter((id) => !own.has(id)) : [];
    return ids.length > 0 ? ids.map((id) => ({ ...row, id, shared: ids.length })) : [row];
  });
}

function headerOf(table: Block): string[] {
  return table.children.slice(0, 1).flatMap(cellsOf);
}

function rowsOf(file: string, table: Block): Row[] {
  const header = headerOf(table);
  const column = (pattern: RegExp, usual: number): number => {
    const index = header.findIndex((name) => pattern.test(name));
    return index < 0 ? usual : index;
  };
  const [type, applies] = [column(/type|kind/i, 1), column(APPLIES_HEADER, 2)];
  const rows = table.children.slice(1).filter((row) => cellsOf(row).some(Boolean));
  return rows.map((row, index) => {
    const cells = cellsOf(row);
    const answer = bare(cells[applies] ?? '');
    const scope = bare(cells[applies + 1] ?? '').replace(/^[–—-]+$/, '');
    const no = NO.exec(answer);
    return {
      id: type === 0 ? `T${index + 1}` : bare(cells[0] ?? '').replaceAll('`', ''),
      type: folded((cells[type] ?? '').replace(/\*+|<!--|-->/g, '')),
      applies: YES.test(answer),
      decided: YES.test(answer) || Boolean(no),
      reason: no ? no[1]?.replace(/^\((.*)\)$/, '$1') || scope : '',
      scope,
      shared: 1,
      at: { file, line: row.line },
    };
  });
}

/** Reads the test matrix, and passes over other tables in its section, such as one from requirements to rows. */
export function readMatrix(document: Document | undefined): Row[] {
  const tables = pinnedSection(document, 'Test matrix')?.blocks.filter(({ kind }) => kind === 'table') ?? [];
  const matrices = tables.filter((table) => headerOf(table).some((name) => APPLIES_HEADER.test(name)));
  const read = matrices.length > 0 ? matrices : tables.slice(0, 1);
  return spreadOut(capped(read.flatMap((table) => rowsOf(document?.file ?? '', table))));
}
