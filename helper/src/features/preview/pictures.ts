import { crc32 } from 'node:zlib';
import { PNG } from 'pngjs';
import { mediaTypeOf } from '../../core/media.ts';

/** Left, top, width and height. */
export type Box = number[];

/** Rows that differ are one box, if they are no further apart than this. It is about half a line of text. */
const MARGIN = 12;
const FRAME_MS = 1200;
const WHOLE: Box = [0, 0, 100_000, 100_000];

/** Any other kind of picture is compared as bytes. */
function decodePng(bytes: Buffer): PNG | undefined {
  try {
    return PNG.sync.read(bytes);
  } catch {
    return undefined;
  }
}

/** Where two pictures differ, exactly. Rows that `ignored` touches are left out. */
export function findDifferences(
  one: Buffer | undefined,
  other: Buffer | undefined,
  ignored: readonly Box[] = [],
): Box[] {
  if (one === other || (one && other?.equals(one))) return [];
  const [a, b] = [one, other].map((bytes) => bytes && decodePng(bytes));
  const isIgnored = (y: number): boolean =>
    ignored.some(([, top = 0, , height = 0]) => y >= top - MARGIN && y < top + height + MARGIN);
  if (!a || !b) return isIgnored(0) ? [] : [WHOLE];
  const width = Math.max(a.width, b.width);
  const rowOf = ({ data, width: own }: PNG, y: number): Buffer => data.subarray(y * own * 4, (y + 1) * own * 4);
  const boxes: { left: number; right: number; top: number; bottom: number }[] = [];
  for (let y = 0; y < Math.max(a.height, b.height); y++) {
    const [old, now] = [rowOf(a, y), rowOf(b, y)];
    if (old.equals(now) || isIgnored(y)) continue;
    let [first, last] = [0, width * 4 - 1];
    while (old[first] === now[first]) first++;
    while (old[last] === now[last]) last--;
    const [left, right, open] = [first >> 2, last >> 2, boxes.at(-1)];
    if (open && y - open.bottom <= MARGIN)
      Object.assign(open, { left: Math.min(open.left, left), right: Math.max(open.right, right), bottom: y });
    else boxes.push({ left, right, top: y, bottom: y });
  }
  return boxes.map(({ left, right, top, bottom }) => [left, top, right - left + 1, bottom - top + 1]);
}

function words(...values: number[]): Buffer {
  const bytes = Buffer.alloc(values.length * 4);
  values.forEach((value, at) => bytes.writeUInt32BE(value, at * 4));
  return bytes;
}

function chunk(type: string, ...parts: Buffer[]): Buffer {
  const body = Buffer.concat([Buffer.from(type), ...parts]);
  return Buffer.concat([words(body.length - 4), body, words(crc32(body))]);
}

function dataOf(png: Buffer): Buffer {
  const parts: Buffer[] = [];
  for (let at = 8; at + 12 <= png.length; at += png.readUInt32BE(at) + 12)
    if (png.toString('latin1', at + 4, at + 8) === 'IDAT')
      parts.push(png.subarray(at + 8, at + 8 + png.readUInt32BE(at)));
  return Buffer.concat(parts);
}

/** An animated PNG of pictures that have one size and one format. Their data is used as it is. */
export function animate(pictures: readonly Buffer[]): Buffer | undefined {
  const header = pictures.find((each) => mediaTypeOf(each) === 'image/png')?.subarray(0, 33);
  const frames = pictures.filter((each, at) => header?.equals(each.subarray(0, 33)) && !pictures[at - 1]?.equals(each));
  if (!header || frames.length < 2) return undefined;
  let sequence = 0;
  const chunks = frames.flatMap((frame, at) => [
    chunk('fcTL', words(sequence++), header.subarray(16, 24), words(0, 0, FRAME_MS * 2 ** 16 + 1000), Buffer.alloc(2)),
    at === 0 ? chunk('IDAT', dataOf(frame)) : chunk('fdAT', words(sequence++), dataOf(frame)),
  ]);
  return Buffer.concat([header, chunk('acTL', words(frames.length, 0)), ...chunks, chunk('IEND')]);
}
