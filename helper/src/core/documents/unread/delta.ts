import { descendants, itemsOf } from '../blocks.ts';
import type { Requirement } from '../capability.ts';
import type { Document } from '../facts.ts';
import { nameOf } from '../sections.ts';
import { linesCovered, linesIn, unread, type Unread } from './lines.ts';

const NAMES = /^(?:`?#* ?requirement ?:|from:|to:)/i;
const SECTION = /^(added|modified|removed|renamed) requirements$/;
const OTHER_SECTION = /^(?:added|modified|removed|renamed|deleted|dropped|changed|updated|new)(?: requirements?)?$/i;
/** OpenSpec explains a removal under these labels. */
const REMARK = /^(?:reason|migration|note)s?\b/i;

/**
 * Lines of a delta that look like changes and were not read as any. `read` has the lines that are parsed or reported
 * already.
 */
export function unreadStatements(
  document: Document,
  requirements: readonly Requirement[],
  read: ReadonlySet<number>,
): Unread[] {
  const inRequirement = linesCovered(requirements);
  const listed = new Set(itemsOf(document.blocks).map(({ line }) => line));
  const opening = new Set(descendants(document.blocks).map(({ line }) => line));
  const headings = new Map(document.blocks.flatMap((block) => (block.kind === 'heading' ? [[block.line, block]] : [])));
  const named = new Set<number>();
  return linesIn(document).flatMap((line) => {
    const { at, words, marker, under } = line;
    // Once a heading is reported, the lines under it need no finding of their own.
    if (read.has(at.line) || under.some((heading) => named.has(heading.line))) return [];
    const kind = under.map((heading) => SECTION.exec(nameOf(heading))?.[1]).find(Boolean);
    const heading = headings.get(at.line);
    const opens = marker !== '' || opening.has(at.line);
    const isStatement = inRequirement.has(at.line)
      ? opens && /^`?#* ?requirement ?:/i.test(words) && (!/^[-*+]/.test(marker) || kind === 'removed')
      : heading
        ? kind !== undefined ||
          /^(?:scenario\b|requirement \d)/i.test(words) ||
          (OTHER_SECTION.test(words) && !SECTION.test(nameOf(heading)))
        : (opens && NAMES.test(words)) ||
          (kind !== undefined && !REMARK.test(words) && (listed.has(at.line) || /\bSHALL\b/.test(words)));
    if (isStatement && heading) named.add(at.line);
    return isStatement ? [unread(line)] : [];
  });
}
