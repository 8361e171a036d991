// The verb `preview`, and the previews of an item's proof.

import { existsSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { closest } from 'fastest-levenshtein';
import { misuse, refusal } from '../../../core/failure.ts';
import { keyOf } from '../../../core/hash.ts';
import { once } from '../../../core/once.ts';
import { evaluateUntilCode } from '../../../core/process/evaluate.ts';
import { isId } from '../../../core/process/ids.ts';
import type { Server, Previews, Preview } from '../../../core/process/record/preview-entries.ts';
import {
  PREVIEW_PLAN,
  changesDependencies,
  previewKey,
  picturesFolder,
  freshPreviews,
  ranCleanly,
  isPreviewDue,
} from '../../../core/process/record/previews.ts';
import type { Item } from '../../../core/process/snapshot.ts';
import type { Workspace } from '../../../core/process/workspace.ts';
import { unlessUnreadable, readCache } from '../../../repo/files/disk.ts';
import { writeRunFile } from '../../../repo/files/write.ts';
import { searchForSecrets } from '../../../repo/secrets/known-secrets.ts';
import { findLastServed } from '../../../repo/store/evidence.ts';
import { readItemFile } from '../../../repo/store/item-files.ts';
import { lockItem, type Call, withItem } from '../../../repo/store/locate.ts';
import { withoutFiles } from '../../../testing/copy/edits.ts';
import { untilInterrupted } from '../../../testing/running/interrupt.ts';
import { openProject } from '../../../testing/running/runs.ts';
import { readPlan, type PreviewPlan, takePreviews } from '../../preview/index.ts';
import { listAgreed } from '../criteria/judge.ts';
import type { ProofContext } from '../prove-run.ts';
import { findSubject } from '../subject.ts';
import { OF_BRANCH, type PreviewReport, previewReport } from './report.ts';

export interface PreviewOptions {
  base?: string;
  onProgress?: (line: string) => void;
}

const FIRST_PAGE = {
  line: 0,
  title: 'The first page, with the new packages',
  criteria: [],
  open: '/',
  steps: [],
  isUnasked: true,
};

/** A change of dependencies opens the first page, if nothing else opens one. */
function planOf(workspace: Workspace, item: Item): PreviewPlan {
  const [bytes, file] = [readItemFile(workspace, item.id, PREVIEW_PLAN), `${item.folder}/${PREVIEW_PLAN}`];
  const lastServer = (): Server | undefined => item.lastServed()?.server;
  const plan: PreviewPlan = bytes?.length ? readPlan(bytes, file, lastServer) : { previews: [] };
  const ids = listAgreed(item).map(({ id }) => id.toUpperCase());
  for (const { criteria, line } of ids.length > 0 ? plan.previews : []) {
    const id = criteria.find((each) => !ids.includes(each));
    if (id) throw misuse(`${file}:${line}: ${id} is no criterion of this item.`, `Did you mean ${closest(id, ids)}?`);
  }
  if (!changesDependencies(item.diff().changes) || plan.previews.some(({ open }) => open)) return plan;
  const served = plan.serve ? plan : { ...lastServer(), ...plan };
  return served.serve ? { ...served, previews: [...plan.previews, FIRST_PAGE] } : plan;
}

export async function previewItem(
  { call, workspace, id, project }: Omit<ProofContext, 'results'>,
  item: Item,
  signal: AbortSignal,
): Promise<Previews> {
  const { base, changes, prior } = item.diff();
  const key = previewKey(item);
  const taken = await takePreviews({
    workspace,
    project,
    plan: planOf(workspace, item),
    base,
    changes,
    setting: withoutFiles(prior),
    folder: picturesFolder(id),
    last: item.lastServed,
    signal,
  });
  await lockItem(call, workspace, id, ({ record, load }) => {
    if (previewKey(evaluateUntilCode(load()).item) !== key)
      throw refusal('Files changed while the previews were taken, so they show older code.', 'Run this again.');
    if (keyOf(freshPreviews(item)?.previews ?? []) !== keyOf(taken.previews))
      record({ type: 'previewed', key, ...taken });
  });
  return taken;
}

function isReusable({ root }: Workspace, id: string, taken: Previews): boolean {
  const isHere = ({ after }: Preview): boolean =>
    !after.image || existsSync(join(root, picturesFolder(id), after.image));
  return ranCleanly(taken) && taken.previews.every(isHere);
}

async function previewBranch(call: Call, file: string, options: PreviewOptions): Promise<PreviewReport> {
  const { workspace, base, changes, setting } = findSubject({ ...call, id: undefined }, options.base);
  const bytes = unlessUnreadable(() => readFileSync(resolve(call.cwd, file)));
  if (!bytes)
    throw misuse(`There is no file or item "${file}".`, 'Name a YAML file of previews. docs/previews.md has its form.');
  const last = once(() => findLastServed(workspace));
  const plan = readPlan(bytes, file, () => last()?.server);
  const [folder, key] = [
    picturesFolder(OF_BRANCH),
    keyOf([base, changes.map((each) => [each.path, each.object]), plan]),
  ];
  const saved = join(workspace.root, folder, 'previews.json');
  const earlier = readCache<Previews & { key: string }>(saved);
  if (earlier?.key === key && isReusable(workspace, OF_BRANCH, earlier)) return previewReport(earlier, OF_BRANCH);
  searchForSecrets(workspace);
  const project = await openProject(workspace, call.env, options);
  const taken = await untilInterrupted((signal) =>
    takePreviews({ workspace, project, plan, base, changes, setting, folder, last, signal }),
  );
  writeRunFile(workspace.root, saved, { ...taken, key });
  return previewReport(taken, OF_BRANCH);
}

export async function preview(call: Call, given: string | undefined, options: PreviewOptions): Promise<PreviewReport> {
  if (given !== undefined && (!isId(given) || /\.ya?ml$/.test(given))) return previewBranch(call, given, options);
  if (options.base)
    throw misuse(
      "--base goes with a file. An item's previews use its own base.",
      'Run: the-loop preview FILE --base REF',
    );
  const { workspace, id, item } = await withItem({ ...call, id: given }, (locked) => ({
    ...locked,
    item: evaluateUntilCode(locked.load()).item,
  }));
  if (!item.isOnItsBranch() || item.isLanded())
    throw refusal(`${id} is not under way on this branch.`, `Its page has its previews: the-loop page ${id} --open`);
  const fresh = freshPreviews(item);
  if (fresh && isReusable(workspace, id, fresh)) return previewReport(fresh, id);
  if (!fresh && !isPreviewDue(item))
    throw refusal(
      `${id} has no previews.`,
      `Write ${item.folder}/${PREVIEW_PLAN}, or name a file: the-loop preview FILE`,
    );
  const project = await openProject(workspace, call.env, options);
  return previewReport(
    await untilInterrupted((signal) => previewItem({ call, workspace, id, project }, item, signal)),
    id,
  );
}
