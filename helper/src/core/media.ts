// Tells a picture or a recording from other bytes, and from the stub of one.

import { sha256 } from './hash.ts';

const SMALLEST = 40;
const MEDIA: [type: string, start: RegExp, end?: RegExp][] = [
  ['image/png', /^\x89PNG/, /IEND/],
  ['image/jpeg', /^\xff\xd8\xff/],
  ['image/gif', /^GIF8/, /;$/],
  ['image/webp', /^RIFF.{4}WEBP/s],
  ['video/webm', /^.E\xdf\xa3/s],
  ['video/mp4', /^.{4}ftyp/s],
];

export const MEDIA_NAME = /\.(png|jpe?g|gif|webp|webm|mp4|mov)$/i;

export function mediaTypeOf(bytes: Buffer): string | undefined {
  const [head, tail] = [bytes.toString('latin1', 0, 12), bytes.subarray(-64).toString('latin1')];
  return bytes.length < SMALLEST
    ? undefined
    : MEDIA.find(([, start, end]) => start.test(head) && end?.test(tail) !== false)?.[0];
}

/** The part of a picture's name that binds it to its content. */
export const pictureKey = (bytes: Buffer): string => sha256(bytes).slice(0, 10);
