import { randomUUID } from 'node:crypto';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { warning } from '../../../core/documents/finding.ts';
import { Failure } from '../../../core/failure.ts';
import { keyOf } from '../../../core/hash.ts';
import { isId } from '../../../core/process/ids.ts';
import { RUN_DIR, BRANCH_PREFIX } from '../../../core/process/layout.ts';
import type { Opened } from '../../../core/process/opened.ts';
import type { Linked } from '../../../core/process/record/record.ts';
import type { Workspace } from '../../../core/process/workspace.ts';
import { readCache } from '../../../repo/files/disk.ts';
import { writeRunFile } from '../../../repo/files/write.ts';
import { runGit } from '../../../repo/git/git.ts';
import { findItemForIssue } from '../../../repo/git/item-branches.ts';
import { findLinkedCheckout } from '../../../repo/kinds/linked-checkouts.ts';
import { port } from '../../../repo/ports.ts';
import { findRecord } from '../../../repo/store/find-record.ts';
import type { Call } from '../../../repo/store/locate.ts';
import { homeWorkspace, openWorkspace } from '../../../repo/store/workspace.ts';
import { isAskedPrivate } from '../kinds/choose-parent.ts';
import { readArrival } from './arrival/arrival.ts';
import { startFromIssue } from './start-issue.ts';
import { existingItem, start, type StartOptions } from './start.ts';

/** The issue's key is saved first, so that after a crash a second try finds the issue that the first one opened. */
async function createIssue(
  call: Call,
  { root }: Workspace,
  title: string,
): Promise<{ link: Linked; done: () => void }> {
  const project = port('tracker').connect(root, call.env);
  const file = join(root, RUN_DIR, 'opening', `${keyOf(title)}.json`);
  const key = readCache<{ key: string }>(file)?.key ?? `item ${randomUUID()}`;
  writeRunFile(root, file, { key });
  const link = await project.openIssue(title, 'A work item of the-loop. Its briefs and decisions follow here.', key);
  return { link, done: () => rmSync(file, { force: true }) };
}

async function startWithNewIssue(
  call: Call,
  workspace: Workspace,
  subject: string,
  options: StartOptions,
): Promise<Opened> {
  // A colleague may have planned it since this clone last fetched.
  if (isId(subject.trim()) && !existingItem(workspace, subject, options))
    runGit(workspace.root, [
      'fetch',
      '--quiet',
      'origin',
      `+refs/heads/${BRANCH_PREFIX}*:refs/remotes/origin/${BRANCH_PREFIX}*`,
    ]);
  const existing = existingItem(workspace, subject, options);
  const staysPrivate = existing?.isHidden && !(existing.isDraft && options.private === false);
  if (existing?.isLinked || existing?.isLanded || staysPrivate || !subject.trim()) return start(call, subject, options);
  const created = await createIssue(call, workspace, existing?.title ?? subject).catch((thrown: unknown) => {
    if (thrown instanceof Failure) return thrown;
    throw thrown;
  });
  if (created instanceof Failure) {
    const opened = await start(call, subject, options);
    const fix = `The ticket is local for now. To open the issue later: the-loop start ${opened.workItem}`;
    const finding = warning(
      'tracker-unreachable',
      { file: opened.folder, line: 1 },
      `No issue was opened. ${created.message}`,
      fix,
    );
    return { ...opened, findings: [...opened.findings, finding] };
  }
  const id = options.id ?? (existing && !existing.isDraft ? undefined : `issue-${created.link.number}`);
  const opened = await start(call, subject, { ...options, id, link: created.link });
  created.done();
  return opened;
}

/** The id of the item that a person names by its id or by its issue. */
export function itemNamed(workspace: Workspace, name: string): string {
  const reference = port('tracker').parseReference(name);
  const isOwnId = isId(name) && reference && findRecord(workspace, name).length > 0;
  return reference && !isOwnId ? findItemForIssue(workspace, reference.number).id : name;
}

/** `start` for whatever a person gave: an issue, a title, a draft or an item's id. */
export function startAny(call: Call, subject: string, given: StartOptions = {}): Promise<Opened> {
  const workspace = openWorkspace(call.cwd, call.specDir);
  const options = { ...given, after: given.after && itemNamed(workspace, given.after) };
  const tracker = port('tracker');
  const isTracked = workspace.config.tracker === tracker.id;
  const what = subject.trim();
  const linked = findLinkedCheckout(workspace, what || options.id || undefined);
  if (linked) {
    const { root, specDir } = homeWorkspace(linked.workspace);
    return start({ ...call, cwd: root, specDir }, linked.id, options);
  }
  const reference = tracker.parseReference(isTracked ? what.replace(/^issue-/, '') : what);
  if (reference && !(/^\d+$/.test(what) && existingItem(workspace, what)))
    return startFromIssue(call, workspace, reference, options, async (project, id) => {
      const search = await project.findHandoff(reference.number, workspace.config);
      return { ...search, options: search.found && readArrival(workspace, search.found, { ...options, id }).options };
    });
  // This also checks the parent before an issue is opened.
  const needsIssue = isTracked && !isAskedPrivate(workspace, options);
  return needsIssue ? startWithNewIssue(call, workspace, what, options) : start(call, subject, options);
}
