import { refusal } from '../../failure.ts';
import { AGENT_COMMENT } from '../../process/record/replies.ts';
import type { CarriedFile, Carrier, Handoff } from './handoff.ts';
import { inChainOrder } from './stages.ts';

export const RECORD_MARKER = '<!-- the-loop:handoff v1 -->';
export const VALUE_COLUMN = 18;
/** GitHub's limit is 65,536 characters. */
const LONGEST_COMMENT = 60_000;

const SIGNATURE = `\n\n${AGENT_COMMENT}`;
/** The part marker is sized for this count, because the real count is known only after packing. */
const MOST_PARTS = 9999;

export function writeCarrier(carrier: Carrier): string {
  if (carrier.kind !== 'branch') return carrier.kind;
  return `branch ${carrier.branch}${carrier.pull ? ` · PR #${carrier.pull}` : ''}`;
}

/** Writes the handoff record alone: its marker and its fenced keys, without the files. */
export function writeRecord(handoff: Handoff): string {
  const { artifacts, specArtifact, confirmation } = handoff;
  const values = {
    stage: handoff.stage,
    enter: handoff.enter,
    artifacts: artifacts.map(({ name, pin }) => (pin ? `${name} sha256:${pin}` : name)).join(', '),
    'carried-by': writeCarrier(handoff.carriedBy),
    'spec-artifact': specArtifact && `${specArtifact.url} sha256:${specArtifact.pin}`,
    from: handoff.from,
    'approved-in-chat': handoff.approvedInChat.join(', ') || undefined,
    mirror: handoff.mirror,
    confirmation: confirmation && `> ${confirmation.replaceAll('\n', `\n${' '.repeat(VALUE_COLUMN)}`)}`,
    parts: handoff.parts,
  };
  const lines = Object.entries(values).flatMap(([key, value]) =>
    value === undefined ? [] : `${`${key}:`.padEnd(VALUE_COLUMN)}${value}`,
  );
  return [RECORD_MARKER, '```text', ...lines, '```'].join('\n');
}

function fenceFor(text: string): string {
  return '`'.repeat((text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length + 1), 4));
}

function blockOf(name: string, fence: string, text: string): string {
  return `\n\n<details><summary>${name}</summary>\n\n${fence}markdown\n${text}\n${fence}\n\n</details>`;
}

function partMarker(n: number, of: number): string {
  return `<!-- the-loop:handoff-part v1 ${n}/${of} -->`;
}

/**
 * Where to cut a long text. Never inside a surrogate pair or a CRLF, since half of either would not survive the trip.
 */
function cutAt(text: string, most: number): number {
  return /^(?:[\ud800-\udbff][^]|\r\n)/.test(text.slice(most - 1, most + 1)) ? most - 1 : most;
}

/**
 * Packs the files into comments, and gives each comment's blocks. The first has only `firstRoom` characters for them.
 */
function pack(files: readonly CarriedFile[], firstRoom: number, partRoom: number): string[] {
  const comments: string[] = [];
  let blocks = '';
  for (const { name, text } of files) {
    const fence = fenceFor(text);
    const frame = blockOf(name, fence, '').length;
    if (frame > partRoom / 2)
      throw refusal(`${name} has a run of backticks too long for a comment.`, 'Shorten it, or use the branch carrier.');
    for (let rest = text; ; blocks = '') {
      const room = (comments.length === 0 ? firstRoom : partRoom) - blocks.length - frame;
      if (rest.length <= room) {
        blocks += blockOf(name, fence, rest);
        break;
      }
      const cut = room > 1 ? cutAt(rest, room) : 0;
      comments.push(cut > 0 ? blocks + blockOf(name, fence, rest.slice(0, cut)) : blocks);
      rest = rest.slice(cut);
    }
  }
  return [...comments, blocks];
}

/** The record comment, then its part comments, to be posted in this order. Only the ticket carrier holds the files. */
export function writeComments(handoff: Handoff, files: readonly CarriedFile[]): string[] {
  const room = LONGEST_COMMENT - SIGNATURE.length;
  const firstRoom = room - writeRecord({ ...handoff, parts: MOST_PARTS }).length;
  if (firstRoom < 0) throw refusal('The record is too long for a comment.', 'Shorten the confirmation.');
  const carried = handoff.carriedBy.kind === 'ticket' ? inChainOrder(files) : [];
  const [first, ...parts] = pack(carried, firstRoom, room - partMarker(MOST_PARTS, MOST_PARTS).length);
  return [
    writeRecord({ ...handoff, parts: parts.length || undefined }) + first,
    ...parts.map((blocks, index) => partMarker(index + 1, parts.length) + blocks),
  ].map((comment) => comment + SIGNATURE);
}

/** One Markdown file with everything in it. The pins that the handoff has are kept; a chat writes none. */
export function writeBundle(handoff: Handoff, files: readonly CarriedFile[]): string {
  const record = writeRecord({ ...handoff, carriedBy: { kind: 'ticket' }, specArtifact: undefined, parts: undefined });
  const blocks = inChainOrder(files).map(({ name, text }) => blockOf(name, fenceFor(text), text));
  return `${record}${blocks.join('')}\n`;
}
