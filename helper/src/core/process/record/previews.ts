// A preview is the program itself, run by the helper on the base and on the change.

import { keyOf } from '../../hash.ts';
import { RUN_DIR } from '../layout.ts';
import type { Item } from '../snapshot.ts';
import type { Preview, Previews } from './preview-entries.ts';
import { latest, type EntryOf } from './record.ts';

export const PREVIEW_PLAN = 'evidence/preview.yaml';
export const KEPT_PICTURES = 'evidence/previews';

const DEPENDENCIES =
  /(^|\/)(package\.json|[^/]*[-.]lock(b|\.json|\.yaml)?|requirements[^/]*\.txt|pyproject\.toml|go\.(mod|sum)|Gemfile)$/;

export const changesDependencies = (changes: readonly { path: string }[]): boolean =>
  changes.some(({ path }) => DEPENDENCIES.test(path));

export const picturesFolder = (id: string): string => `${RUN_DIR}/previews/${id}`;

export const previewKey = (item: Item): string => keyOf([item.tree(), item.evidenceDigest(PREVIEW_PLAN)]).slice(0, 16);

/** Those of the present code and the present plan. */
export function freshPreviews(item: Item): EntryOf<'previewed'> | undefined {
  const last = latest(item.record, 'previewed');
  return last && last.key === previewKey(item) ? last : undefined;
}

export function isPreviewDue(item: Item): boolean {
  const isWanted =
    item.evidenceDigest(PREVIEW_PLAN) !== undefined ||
    (changesDependencies(item.diff().changes) && item.lastServed() !== undefined);
  return isWanted && !freshPreviews(item);
}

export function previewWord({ untaken, changed, varies, marks, faults, before, after }: Preview): string {
  if (untaken) return 'not taken';
  if (faults.length > 0) return 'failed';
  if (changed === null) return "not compared, since the old side's seed failed";
  if (before.errors.length > 0 && !before.text && !before.image) return 'changed, since the old side did not start';
  if (
    changed &&
    !marks &&
    before.text === after.text &&
    after.errors.length + before.errors.length === 0 &&
    after.recording
  )
    return 'changed on the way, and ends as before';
  const word = changed ? 'changed' : varies ? 'unchanged, apart from what differs on every run' : 'unchanged';
  return after.errors.length > 0 ? `${word}, with errors that it had before` : word;
}

export const NEW_PACKAGES = 'The dependencies changed, and the old side ran on the new ones too.';

export const ranCleanly = ({ previews }: Previews): boolean =>
  previews.every(({ untaken, faults }) => !untaken && faults.length === 0);

/** What failed or could not be taken is tried again, since the cause may lie outside the content. */
export function needsPreview(item: Item): boolean {
  const fresh = freshPreviews(item);
  return fresh ? !ranCleanly(fresh) : isPreviewDue(item);
}

/** How a comment names a preview. */
export const previewPlace = (index: number): string => `preview-${index + 1}`;
