// What previews mean for an item: they hold it up, attest a criterion, or call for a person's eyes.

import { toRun, type Finding, error } from '../../../core/documents/finding.ts';
import { readClaims } from '../../../core/documents/test-claims.ts';
import { keyOf } from '../../../core/hash.ts';
import type { Previews, Preview } from '../../../core/process/record/preview-entries.ts';
import {
  PREVIEW_PLAN,
  isPreviewDue,
  freshPreviews,
  picturesFolder,
  KEPT_PICTURES,
  previewWord,
  NEW_PACKAGES,
} from '../../../core/process/record/previews.ts';
import { latest, entriesOf, startOf } from '../../../core/process/record/record.ts';
import { placeIn, type Item } from '../../../core/process/snapshot.ts';
import { plain, code } from '../../../core/text/markdown.ts';
import { shortened, oneLine, list } from '../../../core/text/words.ts';
import { testCommands, areCommandsProved, runsOf } from '../activities.ts';

/** The check `previews-taken`. */
export function previewsTaken(item: Item): Finding[] {
  const at = placeIn(item, PREVIEW_PLAN);
  if (isPreviewDue(item) && areCommandsProved(runsOf(item)))
    return [toRun('the-loop prove', 'preview-due', at, 'The previews have not been taken on this content.')];
  return (freshPreviews(item)?.previews ?? []).flatMap(({ title, faults }) =>
    faults.map((fault) => {
      const [, line = 1, message = fault] = /^line (\d+): (.*)/s.exec(fault) ?? [];
      const fix = `Mend the code, or ${at.file} if the preview is at fault. Then run: the-loop prove`;
      return error('preview-failed', { ...at, line: Number(line) }, `The preview "${title}" failed: ${message}`, fix);
    }),
  );
}

/** The previews on which a criterion rests: those that name it, if no test is named for it. */
export function previewsFor(item: Item, id: string, taken: Previews | undefined): Preview[] {
  const own = taken?.previews.filter(({ criteria }) => criteria.includes(id.toUpperCase())) ?? [];
  if (own.length === 0) return [];
  const claims = readClaims(item.testsList()).claims.filter(({ ids }) => ids.includes(id.toUpperCase()));
  const hasTest =
    claims.length > 0
      ? claims.some(({ mark, text }) => text && mark !== 'untested' && mark !== 'attested')
      : Boolean(latest(item.record, 'challenged')?.matches[id]?.tests.length);
  return hasTest && testCommands(item).length > 0 ? [] : own;
}

export const attests = ({ changed, after }: Preview): boolean => changed === true && after.errors.length === 0;

/** A new picture makes a new flag, so an authority to land never covers one that the person did not see. */
export function previewFlags(item: Item): string[] {
  const taken = freshPreviews(item);
  const titles = taken?.previews.map(({ title }) => title) ?? [];
  const failed = entriesOf(item.record, 'previewed').flatMap(({ previews }) =>
    previews.filter(({ faults }) => faults.length > 0),
  );
  const dropped = new Set(failed.flatMap(({ title }) => (titles.includes(title) ? [] : `"${plain(title)}"`)));
  return [
    ...(taken?.previews ?? []).flatMap((preview) => {
      const { title, criteria, untaken, after } = preview;
      if (untaken) return `The preview "${plain(title)}" was not taken: ${plain(untaken)}.`;
      const alone = attests(preview) ? criteria.filter((id) => previewsFor(item, id, taken).length > 0) : [];
      const shown = after.image ? `${picturesFolder(item.id)}/${after.image}` : shortened(oneLine(after.text), 120);
      return alone.length > 0 ? `Only a preview shows ${list(alone)}, so look at it: ${code(shown)}` : [];
    }),
    ...(dropped.size > 0 && !isPreviewDue(item)
      ? [`Failed, and then removed or renamed: the preview ${list([...dropped], 3)}.`]
      : []),
  ];
}

function pictureUrl({ record, folder }: Item, name: string): string {
  const path = `${startOf(record)?.branch}/${folder}/${KEPT_PICTURES}/${name}`.split('/').map(encodeURIComponent);
  return `${latest(record, 'linked')?.url.replace(/\/(issues|pull)\/\d+$/, '')}/blob/${path.join('/')}`;
}

/** On GitHub it links the pictures that are committed. */
export function previewsBrief(item: Item, earlier?: Previews): string | false {
  const { previews = [], hasNewPackages } = freshPreviews(item) ?? {};
  const isKept = (name: string): boolean =>
    Boolean(latest(item.record, 'linked') && item.evidenceDigest(`${KEPT_PICTURES}/${name}`));
  const lines = previews.map((each) => {
    const names = { before: each.before.image, after: each.after.image, recording: each.after.recording };
    const links = Object.entries(names).flatMap(([label, name]) =>
      name && isKept(name) ? `[${label}](<${pictureUrl(item, name)}>)` : [],
    );
    const isAsItWas = earlier?.previews.some(
      ({ title, after }) => title === each.title && keyOf(after) === keyOf(each.after),
    );
    return `"${plain(each.title)}": ${isAsItWas ? 'the same as before this tweak' : previewWord(each)}${links.length > 0 ? ` (${links.join(', ')})` : ''}`;
  });
  return (
    lines.length > 0 &&
    `**See it working,** before and after, on the page. ${lines.join('; ')}.${hasNewPackages ? ` ${NEW_PACKAGES}` : ''}`
  );
}
