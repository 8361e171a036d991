import { randomUUID } from 'node:crypto';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { warning } from '../../core/documents/finding.ts';
import { findHandoff } from '../../adapters/github/find-handoff.ts';
import { Failure, misuse } from '../../core/failure.ts';
import { keyOf } from '../../core/hash.ts';
import { RUN_DIR } from '../../core/process/layout.ts';
import type { Linked } from '../../core/process/record.ts';
import type { Remark } from '../../core/process/pull-requests.ts';
import { call as callGitHub, markerOf, openIssue, type Issue } from '../../adapters/github/api.ts';
import { makeAuthorityCheck } from '../../adapters/github/authority.ts';
import { connect, readReference } from '../../adapters/github/connect.ts';
import type { Connection } from '../../adapters/github/request.ts';
import { readCache } from '../../repo/files/disk.ts';
import { findLinkedCheckout } from '../../repo/linked/linked-checkouts.ts';
import { homeRepository, openWorkspace, type Workspace } from '../../repo/store/workspace.ts';
import { writeRunFile } from '../../repo/files/write.ts';
import type { Call } from '../../repo/store/locate.ts';
import { readArrival } from '../handoff/import/arrival.ts';
import { existingItem, start, type Opened, type StartOptions } from './start.ts';

export function linkTo({ repository, host }: Connection, { number, html_url: url }: Issue): Linked {
  return { type: 'linked', repository, host, number, url };
}

export async function describeIssue(
  github: Connection,
  { config }: Pick<Workspace, 'config'>,
  issue: Issue,
): Promise<Remark> {
  return {
    by: issue.user?.login ?? 'ghost',
    authorized: await makeAuthorityCheck(github, config)(issue.user).catch(() => false),
    url: issue.html_url,
    untrustedText: `${issue.title}\n\n${issue.body ?? ''}`.trim(),
  };
}

export async function startFromIssue(
  call: Call,
  workspace: Workspace,
  reference: NonNullable<ReturnType<typeof readReference>>,
  options: StartOptions,
): Promise<Opened> {
  const { repository, host, number } = reference;
  const id = options.id ?? `issue-${number}`;
  const existing = existingItem(workspace, id);
  if (existing?.isLinked) return start(call, id, options);
  const github = connect(workspace.root, call.env, repository ? { repository, host } : undefined);
  const issue = await callGitHub<Issue>(github, 'GET', `/issues/${number}`);
  if (issue.pull_request)
    throw misuse(`${issue.html_url} is a pull request.`, 'Start from its issue, or from a title.');
  const bug = options.bug ?? issue.labels.some(({ name }) => name.toLowerCase() === 'bug');
  const { found, passedOver = [] } = options.arrival ? {} : await findHandoff(github, number, workspace.config);
  const handedOff = found && readArrival(workspace, found, { ...options, id }).options;
  const opened = await start(call, issue.title, { ...options, bug, ...handedOff, id, link: linkTo(github, issue) });
  const ignored = passedOver.map(({ url, reason }) =>
    warning(
      'handoff-ignored',
      { file: opened.folder, line: 1 },
      `The handoff record ${url} does not count: ${reason}.`,
      found
        ? 'An older one was taken.'
        : `Once an authorized user has posted a sound one: the-loop handoff import ${number}`,
    ),
  );
  const described = await describeIssue(github, workspace, issue);
  return { ...opened, findings: [...opened.findings, ...ignored], remarks: [described, ...(opened.remarks ?? [])] };
}

/** The marker outlives a crash, so that a second try finds the issue that the first one opened. */
async function createIssue(
  call: Call,
  { root }: Workspace,
  title: string,
): Promise<{ link: Linked; done: () => void }> {
  const github = connect(root, call.env);
  const file = join(root, RUN_DIR, 'opening', `${keyOf(title)}.json`);
  const marker = readCache<{ marker: string }>(file)?.marker ?? markerOf(`item ${randomUUID()}`);
  writeRunFile(root, file, { marker });
  const issue = await openIssue(
    github,
    title,
    'A work item of the-loop. Its briefs and decisions follow here.',
    marker,
  );
  return { link: linkTo(github, issue), done: () => rmSync(file, { force: true }) };
}

async function startWithNewIssue(
  call: Call,
  workspace: Workspace,
  subject: string,
  options: StartOptions,
): Promise<Opened> {
  const existing = existingItem(workspace, subject, options.id);
  if (existing?.isLinked || existing?.isLanded || !subject.trim()) return start(call, subject, options);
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

/** `start` for whatever a person gave: an issue, a title, a draft or an item's id. */
export function startAny(call: Call, subject: string, options: StartOptions = {}): Promise<Opened> {
  const workspace = openWorkspace(call.cwd, call.specDir);
  const onGitHub = workspace.config.tracker === 'github';
  const what = subject.trim();
  const linked = findLinkedCheckout(workspace, what || options.id || undefined);
  if (linked) {
    const { root, specDir } = homeRepository(linked.workspace);
    return start({ ...call, cwd: root, specDir }, linked.id, options);
  }
  const reference = readReference(onGitHub ? what.replace(/^issue-/, '') : what);
  if (reference && !(/^\d+$/.test(what) && existingItem(workspace, what)))
    return startFromIssue(call, workspace, reference, options);
  return onGitHub ? startWithNewIssue(call, workspace, what, options) : start(call, subject, options);
}
