import { MARKER, PART_MARKER, readBlocks } from './blocks.ts';
import { faultOf, shown, type CarriedFile, type Carrier, type Handoff, type Rejected } from './handoff.ts';
import { inChainOrder, isCarriedName, type Stage } from './stages.ts';
import { VALUE_COLUMN } from './write.ts';

const REQUIRED = ['stage', 'enter', 'artifacts', 'carried-by'];
const KEYS = [...REQUIRED, 'spec-artifact', 'from', 'approved-in-chat', 'mirror', 'confirmation', 'parts'];
const FENCE = /^ {0,3}(?:`{3}|~{3})/;
const CONTINUATION = ' '.repeat(VALUE_COLUMN);

type Fields = Map<string, string>;

/** The `key: value` lines that these lines open with, and how many lines they take. */
function readFields(lines: readonly string[]): { fields: Fields; used: number } | Rejected {
  const fields: Fields = new Map();
  const first = lines.findIndex((line) => line.trim() !== '');
  let [key, gap] = ['', ''];
  let used = FENCE.test(lines[first] ?? '') ? first + 1 : 0;
  const isFenced = used > 0;
  for (; used < lines.length; used++) {
    const line = (lines[used] ?? '').replace(/\r$/, '');
    if (key === 'confirmation' && line.startsWith(CONTINUATION)) {
      fields.set(key, `${fields.get(key)}${gap}\n${line.slice(VALUE_COLUMN)}`);
      gap = '';
    } else if (line.trim() === '') gap += '\n';
    else if (FENCE.test(line) || /^\s*<(?:details|!--)/.test(line)) break;
    else {
      const [, name, value = ''] = /^\s*([\w-]+):\s*([^]*)$/.exec(line) ?? [];
      // With no fence, prose after a blank line ends the record.
      if (!isFenced && gap && key && !KEYS.includes(name ?? '')) break;
      if (!name) return { reason: `the line ${shown(line)} is not "key: value"` };
      if (!KEYS.includes(name)) return { reason: `the key ${shown(name)} is none of ${KEYS.join(', ')}` };
      if (fields.has(name)) return { reason: `the key ${name} is given twice` };
      fields.set(name, name === 'confirmation' ? value.replace(/^> ?/, '') : value.trim());
      [key, gap] = [name, ''];
    }
  }
  return { fields, used };
}

function listOf(value = ''): string[] {
  return value === '' ? [] : value.split(',').map((each) => each.trim());
}

/**
 * Splits a file's name from its hash. Whatever follows the name counts as the hash, so that a bad one is rejected and
 * never dropped.
 */
function splitPin(text: string): { name: string; pin?: string } {
  const [name = '', ...rest] = text.split(/\s+/);
  return rest.length === 0 ? { name } : { name, pin: /^sha256:(.*)$/.exec(rest.join(' '))?.[1] ?? '' };
}

function readCarrier(text: string): Carrier | undefined {
  if (text === 'ticket' || text === 'artifact') return { kind: text };
  const [, branch, pull] = /^branch\s+(\S+)(?:\s+·\s+PR #([1-9]\d{0,8}))?$/.exec(text) ?? [];
  return branch ? { kind: 'branch', branch, ...(pull && { pull: Number(pull) }) } : undefined;
}

function handoffFrom(fields: Fields, needsPins: boolean): Handoff | Rejected {
  const missing = REQUIRED.find((key) => !fields.has(key));
  if (missing) return { reason: `the key ${missing} is missing` };
  const carrier = fields.get('carried-by') ?? '';
  const carriedBy = readCarrier(carrier);
  if (!carriedBy) return { reason: `carried-by is ${shown(carrier)}, not ticket, artifact or branch the-loop/...` };
  const parts = fields.get('parts');
  if (parts !== undefined && !/^\d{1,4}$/.test(parts)) return { reason: `parts is ${shown(parts)}, not a number` };
  const artifacts = listOf(fields.get('artifacts')).map(splitPin);
  const page = fields.get('spec-artifact') ? splitPin(fields.get('spec-artifact') ?? '') : undefined;
  const handoff: Handoff = {
    stage: fields.get('stage') as Stage,
    enter: fields.get('enter') ?? '',
    artifacts: [...artifacts.filter(({ name }) => !isCarriedName(name)), ...inChainOrder(artifacts)],
    carriedBy,
    specArtifact: page && { url: page.name, pin: page.pin ?? '' },
    from: fields.get('from') || undefined,
    approvedInChat: listOf(fields.get('approved-in-chat')),
    mirror: fields.get('mirror') || undefined,
    confirmation: fields.get('confirmation')?.trim() || undefined,
    ...(Number(parts) > 0 && { parts: Number(parts) }),
  };
  const unpinned = needsPins ? artifacts.find(({ pin }) => pin === undefined) : undefined;
  const reason = faultOf(handoff) ?? (unpinned && `${unpinned.name} has no hash`);
  return reason ? { reason } : handoff;
}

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
