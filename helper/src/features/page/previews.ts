// The program before and after the change, side by side.

import { structuredPatch } from 'diff';
import { mediaTypeOf } from '../../core/media.ts';
import type { Preview, Side, Previews } from '../../core/process/record/preview-entries.ts';
import { previewWord, previewPlace, NEW_PACKAGES } from '../../core/process/record/previews.ts';
import { diffBlock } from './diff.ts';
import { h, type Html, type Part } from './html.ts';
import { preformatted, disclosure, badge } from './parts.ts';

/** Gives a picture of a preview, by its name or its path. */
export type ReadPicture = (name: string) => Buffer | undefined;

const addressOf = (bytes: Buffer): string => `data:${mediaTypeOf(bytes)};base64,${bytes.toString('base64')}`;

/** The marks are drawn over the picture, so that the file stays as it was taken. */
function picture(bytes: Buffer, label: string, marks: readonly number[][] = []): Html {
  if (mediaTypeOf(bytes)?.startsWith('video'))
    return h`<video controls src="${addressOf(bytes)}" aria-label="${label}"></video>`;
  const boxes = marks.map(
    ([x = 0, y = 0, width = 0, height = 0]) =>
      h`<rect x="${x - 5}" y="${y - 5}" width="${width + 10}" height="${height + 10}" rx="4"/>`,
  );
  const isMarked = boxes.length > 0 && mediaTypeOf(bytes) === 'image/png';
  return h`<div class="shot"><img src="${addressOf(bytes)}" alt="${label}">${isMarked && h`<svg viewBox="0 0 ${bytes.readUInt32BE(16)} ${bytes.readUInt32BE(20)}" aria-hidden="true">${boxes}</svg>`}</div>`;
}

function textChange({ before, after, changed }: Preview): Part {
  const { hunks } = structuredPatch('', '', `${before.text}\n`, `${after.text}\n`, '', '', { context: 8 });
  return changed === false || hunks.length === 0
    ? preformatted(after.text)
    : diffBlock(hunks.flatMap(({ lines }) => lines));
}

function previewCard(preview: Preview, where: string, read: ReadPicture, notes: Part): Html {
  const { title, criteria, before, after, changed, marks, untaken, hasSecret, faults } = preview;
  const bytesOf = (name: string | null): Buffer | undefined => (name && !hasSecret ? read(name) : undefined);
  const side = (label: string, { image, errors }: Side, own?: number[][]): Html => {
    const bytes = bytesOf(image);
    const absent = hasSecret ? 'It shows a secret, so it is not on this page.' : 'The picture is not on this machine.';
    const shown = bytes
      ? picture(bytes, `${label}: ${title}`, own)
      : h`<p class="muted">${image ? absent : 'No picture.'}</p>`;
    return h`<figure><figcaption>${label}</figcaption>${shown}${label === 'Before' && errors.map((error) => h`<p class="muted words">${error}</p>`)}</figure>`;
  };
  const flow = bytesOf(after.recording);
  const hasPictures = Boolean(before.image ?? after.image);
  const body = [
    after.errors.map((error) => h`<p class="notice words">${error}</p>`),
    hasPictures && h`<div class="sides">${side('Before', before)}${side('After', after, marks)}</div>`,
    flow && disclosure('Play the recording', picture(flow, `Recording: ${title}`)),
    hasPictures ? disclosure('Its text', textChange(preview)) : textChange(preview),
  ];
  const tone = faults.length > 0 ? 'bad' : changed ? 'good' : 'warn';
  return h`<div class="preview" id="${where}"><h4 data-where="${where}">${title}</h4><p class="meta">${badge(previewWord(preview), tone)} ${criteria.join(', ')}</p>${notes}${untaken ? h`<p class="muted">Not taken: ${untaken}.</p>` : body}</div>`;
}

export function previewCards(
  { previews, hasNewPackages }: Previews,
  read: ReadPicture,
  notesOn?: (where: string) => Part,
): Html {
  const cards = previews.map((each, at) => previewCard(each, previewPlace(at), read, notesOn?.(previewPlace(at))));
  return h`<div id="previews" data-places><h3>See it working</h3>${hasNewPackages && h`<p class="muted">${NEW_PACKAGES}</p>`}${cards}</div>`;
}
