import { MARKER, PART_MARKER, readBlocks } from './blocks.ts';
import { handoffFrom, readFields } from './fields.ts';
import { shown, type CarriedFile, type Handoff, type Rejected } from './handoff.ts';

export interface Part {
  n: number;
  of: number;
  chunks: CarriedFile[];
}

export interface Read {
  handoff: Handoff;
  /** The file blocks of the record's own comment. */
  chunks: CarriedFile[];
  /** The part comments that were saved after it, in the same text. */
  parts: Part[];
}

/** Whether the text means to be a record, well-formed or not. A marker inside a part's file is no marker. */
export function hasMarker(text: string): boolean {
  const marker = MARKER.exec(text);
  return marker !== null && !PART_MARKER.test(text.slice(0, marker.index));
}

function readParts(lines: readonly string[]): Part[] | Rejected {
  const parts: Part[] = [];
  for (let rest = lines; rest.length > 0;) {
    const [, n, of] = PART_MARKER.exec(rest[0] ?? '') ?? [];
    const blocks = readBlocks(rest.slice(1));
    if ('reason' in blocks) return blocks;
    parts.push({ n: Number(n), of: Number(of), chunks: blocks.chunks });
    rest = blocks.rest;
  }
  return parts;
}

/** A part comment, or nothing if this is none or is malformed. */
export function readPart(comment: string): Part | undefined {
  const text = comment.trimStart();
  const parts = PART_MARKER.exec(text)?.index === 0 ? readParts(text.split('\n')) : [];
  return 'reason' in parts ? undefined : parts[0];
}

/** Reads a record comment. With `bundle`, a file may come without its pin. */
export function readHandoff(text: string, { bundle = false } = {}): Read | Rejected {
  const marker = MARKER.exec(text);
  if (!marker || !hasMarker(text)) return { reason: 'it has no line <!-- the-loop:handoff v1 -->' };
  if (marker[1] !== 'v1') return { reason: `its version is ${shown(marker[1] ?? '')}, and this helper reads v1` };
  const lines = text.slice(marker.index + marker[0].length).split(text.includes('\n') ? '\n' : '\r');
  const head = readFields(lines);
  if ('reason' in head) return head;
  const blocks = readBlocks(lines.slice(head.used));
  if ('reason' in blocks) return blocks;
  const handoff = handoffFrom(head.fields, !bundle);
  if ('reason' in handoff) return handoff;
  const parts = readParts(blocks.rest);
  if ('reason' in parts) return parts;
  const unlisted = [blocks, ...parts]
    .flatMap(({ chunks }) => chunks)
    .find(({ name }) => !handoff.artifacts.some((artifact) => artifact.name === name));
  if (unlisted) return { reason: `it holds ${unlisted.name}, which artifacts does not list` };
  return { handoff, chunks: blocks.chunks, parts };
}

/** The files of the ticket carrier. `later` are the parts that count, oldest first. One missing part voids the set. */
export function ticketFiles({ handoff, chunks, parts }: Read, later: readonly Part[] = []): CarriedFile[] | Rejected {
  const all = [...chunks];
  const of = handoff.parts ?? 0;
  for (let n = 1; n <= of; n++) {
    const part = [...parts, ...later].find((each) => each.n === n && each.of === of);
    if (!part) return { reason: `part ${n} of ${of} is missing` };
    all.push(...part.chunks);
  }
  return handoff.artifacts.flatMap(({ name }) => {
    const own = all.filter((chunk) => chunk.name === name);
    return own.length > 0 ? { name, text: own.map(({ text }) => text).join('') } : [];
  });
}
