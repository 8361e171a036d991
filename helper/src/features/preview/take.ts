// Previews a change: runs both sides, compares them, and stores what they showed.

import { rmSync } from 'node:fs';
import { posix, join } from 'node:path';
import { mediaTypeOf, pictureKey } from '../../core/media.ts';
import { RUN_DIR } from '../../core/process/layout.ts';
import type { Side, Previews, Preview } from '../../core/process/record/preview-entries.ts';
import { changesDependencies } from '../../core/process/record/previews.ts';
import type { Change } from '../../core/process/snapshot.ts';
import type { Workspace } from '../../core/process/workspace.ts';
import { redactLog } from '../../core/secrets/redact.ts';
import { shortened, count } from '../../core/text/words.ts';
import { writeFile, ensureIgnoredFolder } from '../../repo/files/write.ts';
import { knownSecrets } from '../../repo/secrets/known-secrets.ts';
import type { Edit } from '../../testing/copy/edits.ts';
import { publishable } from '../../testing/running/log.ts';
import { orCannotRun, type Project, CannotRun } from '../../testing/running/project.ts';
import { compare, type Runs, type Seen } from './compare.ts';
import { animate } from './pictures.ts';
import type { PreviewPlan, PlanEntry } from './plan.ts';
import { runSides } from './sides.ts';

const LONGEST_TEXT = 3000;
const NOTHING: Side = { text: '', image: null, recording: null, errors: [] };

export interface PreviewRequest {
  workspace: Workspace;
  project: Project;
  plan: PreviewPlan;
  base: string;
  changes: readonly Change[];
  /** What turns the checkout into the change. */
  setting: readonly Edit[];
  /** Where the pictures go, from the repository's root. What it held is removed. */
  folder: string;
  /** The project's previews before this change. */
  last: () => Previews | undefined;
  signal: AbortSignal;
}

/** A new script that only seeds the data, or calls the server, is needed on the old side too. */
function editsToBase({ plan, changes, base, setting }: PreviewRequest): Edit[] {
  const commands = [plan.seed, ...(plan.serve ? plan.previews.map(({ run }) => run) : [])];
  const helpers = commands
    .join(' ')
    .split(/[\s"';&|]+/)
    .map((word) => posix.normalize(word));
  const undone = changes.filter(({ path, kind }) => kind !== 'added' || !helpers.includes(path));
  return [...setting, ...undone.map(({ path }) => ({ path, commit: base }))];
}

/** Long texts are cut to the part where they first differ. */
function excerpts(texts: readonly [string, string]): string[] {
  let same = 0;
  while (same < texts[0].length && texts[0][same] === texts[1][same]) same++;
  const isFar = same > LONGEST_TEXT / 2 && texts[0] !== texts[1];
  return texts.map((text) => shortened(isFar ? `…${text.slice(same - 500)}` : text, LONGEST_TEXT));
}

function untakenPreview({ title, criteria }: PlanEntry, untaken: string): Preview {
  return { title, criteria, changed: null, before: NOTHING, after: NOTHING, faults: [], untaken };
}

function toPreview(
  { workspace, folder, changes, last }: PreviewRequest,
  entry: PlanEntry,
  runs: Runs,
  number: number,
): Preview {
  const [[before], [after]] = [runs.before, runs.after];
  const untaken = after.untaken ?? before.untaken;
  if (untaken) return untakenPreview(entry, untaken);
  const safe = (text: string): string => publishable(text, workspace);
  const store = (label: string, bytes: Buffer | undefined): string | null => {
    const type = bytes && mediaTypeOf(bytes);
    if (!type) return null;
    const name = `${number}-${label}-${pictureKey(bytes)}.${type.split('/')[1]}`;
    writeFile(join(workspace.root, folder, name), bytes);
    return name;
  };
  const sideOf = (label: string, { image, frames, video, errors }: Seen, text = ''): Side => ({
    text,
    image: store(label, image),
    recording: store(`${label}-flow`, video ?? animate(frames)),
    errors: errors.map((error) => shortened(safe(error), 1000)),
  });
  const texts = excerpts([safe(before.text), safe(after.text)]);
  const [old, now] = [sideOf('before', before, texts[0]), sideOf('after', after, texts[1])];
  // With new packages the old side has them too, so its errors excuse nothing.
  const known = changesDependencies(changes) ? last()?.previews.flatMap((each) => each.after.errors) : old.errors;
  const { changed, marks, varies } = compare(runs);
  const secrets = knownSecrets(workspace);
  return {
    title: entry.title,
    criteria: entry.criteria,
    changed,
    before: old,
    after: now,
    faults: now.errors.filter((error) => after.isCutShort || !known?.includes(error)),
    ...(marks.length > 0 && { marks: marks.slice(0, 40) }),
    ...(varies && { varies }),
    ...([before, after].some(({ allText }) => redactLog(allText, secrets) !== allText) && { hasSecret: true }),
  };
}

export async function takePreviews(request: PreviewRequest): Promise<Previews> {
  const { workspace, project, plan, changes, setting, signal, folder } = request;
  const { serve, seed, port, timeout } = plan;
  project.say(`Taking ${count(plan.previews.length, 'preview')}, before and after the change`);
  const runs = await orCannotRun(runSides({ project, plan, before: editsToBase(request), after: setting, signal }));
  ensureIgnoredFolder(join(workspace.root, RUN_DIR));
  rmSync(join(workspace.root, folder), { recursive: true, force: true });
  const previews = plan.previews.map((entry, at) =>
    runs instanceof CannotRun
      ? untakenPreview(entry, runs.message)
      : toPreview(request, entry, runs[at] as Runs, at + 1),
  );
  return {
    previews,
    ...(serve && { server: { serve, seed, port, timeout } }),
    ...(changesDependencies(changes) && { hasNewPackages: true }),
  };
}
