import { namesFault, withLf, type CarriedFile, type Rejected } from './handoff.ts';

export const MARKER = /<!--\s*the-loop:handoff\s+(\S{1,20}?)\s*-->/;
export const PART_MARKER = /<!--\s*the-loop:handoff-part\s+v1\s+(\d{1,4})\/(\d{1,4})\s*-->/;

const SUMMARY = /^\s*<details\b[^>]*>\s*<summary\b[^>]*>([^]*?)<\/summary>/i;
/** A chat may put each tag, and the name, on a line of its own. */
const MOST_SUMMARY_LINES = 7;
const OPENING = /^ {0,3}(`{3,}|~{3,})/;

function nextWritten(lines: readonly string[], from: number): number {
  let at = from;
  while (lines[at]?.trim() === '') at++;
  return at;
}

/**
 * Finds a file's closing fence. A chat may write a fence as short as one inside the file, so it counts only where the
 * block ends too.
 */
function closingOf(lines: readonly string[], opening: number, fence: string): number | undefined {
  for (let at = opening + 1; at < lines.length; at++) {
    const line = lines[at]?.trim() ?? '';
    if (!line.startsWith(fence) || !/^(?:`+|~+)$/.test(line)) continue;
    if (/^\s*<\/?details/.test(lines[nextWritten(lines, at + 1)] ?? '</details>')) return at;
  }
  return undefined;
}

/**
 * The text between two fences. If the fence's own line ends in CRLF, line ends were converted on the way, so the CR
 * before the closing fence is not the file's.
 */
function textOf(lines: readonly string[], opening: number, closing: number): string {
  const text = lines.slice(opening + 1, closing).join('\n');
  return lines[opening]?.endsWith('\r') ? withLf(text.replace(/\r$/, '')) : text;
}

/** The file blocks up to the next part marker, and the lines from that marker on. A block that is cut short is left out. */
export function readBlocks(lines: readonly string[]): { chunks: CarriedFile[]; rest: string[] } | Rejected {
  const chunks: CarriedFile[] = [];
  for (let at = 0; at < lines.length; at++) {
    const line = lines[at]?.trimEnd() ?? '';
    if (MARKER.test(line)) return { reason: 'it has several markers' };
    if (PART_MARKER.test(line)) return { chunks, rest: lines.slice(at) };
    if (line === '</details>' && chunks.length > 0)
      return { reason: `the fence around ${chunks.at(-1)?.name} closes early: it must be longer than any in the file` };
    const summary = /^\s*<details/i.test(line) && SUMMARY.exec(lines.slice(at, at + MOST_SUMMARY_LINES).join('\n'));
    if (!summary) continue;
    const name = (summary[1] ?? '').replace(/<\/?(code|b|strong)>|[`*]/g, '').trim();
    at += summary[0].split('\n').length - 1;
    const reason = namesFault([...chunks.map((chunk) => chunk.name), name]);
    if (reason) return { reason };
    const opening = nextWritten(lines, at + 1);
    const fence = OPENING.exec(lines[opening] ?? '')?.[1];
    if (!fence && opening < lines.length) return { reason: `the text of ${name} is in no fence` };
    const closing = fence && closingOf(lines, opening, fence);
    if (!closing) break;
    chunks.push({ name, text: textOf(lines, opening, closing) });
    const end = nextWritten(lines, closing + 1);
    at = lines[end]?.trim().startsWith('</details') ? end : closing;
  }
  return { chunks, rest: [] };
}
