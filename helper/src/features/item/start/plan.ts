import { existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { warning, type Finding } from '../../../core/documents/finding.ts';
import { Failure, misuse, refusal } from '../../../core/failure.ts';
import { slugOf } from '../../../core/process/ids.ts';
import { BRANCH_PREFIX, RECORD, RUN_DIR } from '../../../core/process/layout.ts';
import type { Opened } from '../../../core/process/opened.ts';
import type { Fact } from '../../../core/process/record/record.ts';
import type { Workspace } from '../../../core/process/workspace.ts';
import { blocks } from '../../../core/text/markdown.ts';
import { list } from '../../../core/text/words.ts';
import { readCache } from '../../../repo/files/disk.ts';
import { writeRunFile } from '../../../repo/files/write.ts';
import { authorTimeAndSubject } from '../../../repo/git/base.ts';
import { listRefs } from '../../../repo/git/branches.ts';
import { chooseBase } from '../../../repo/git/choose-base.ts';
import { askCommitHooks, commitFile } from '../../../repo/git/commit-hooks.ts';
import { git, runGit, complaintOf } from '../../../repo/git/git.ts';
import { makePrivate, wantsPrivate } from '../../../repo/kinds/private-items.ts';
import { port, slash } from '../../../repo/ports.ts';
import { titleFrom } from '../../../repo/secrets/known-secrets.ts';
import { markActive } from '../../../repo/store/active.ts';
import { savingMessage } from '../../../repo/store/commit-work.ts';
import { findRecord } from '../../../repo/store/find-record.ts';
import type { Call } from '../../../repo/store/locate.ts';
import { personBehind } from '../../../repo/store/person.ts';
import { appendFacts, saveRecordBackup, withStoredFacts } from '../../../repo/store/record-file.ts';
import { itemPath, openWorkspace, isPrivate } from '../../../repo/store/workspace.ts';
import { printable } from '../../../terminal/wrap.ts';
import { openedText } from '../advance/text.ts';
import { chooseParent } from '../kinds/choose-parent.ts';
import { itemNamed, startAny } from './start-any.ts';
import { assertCommittable } from './start.ts';

/** A split of one request into items, each of which builds on the one before it. */
export interface Split {
  request?: string;
  base: string;
  items: { id: string; title: string; part: string; after?: string }[];
}

export interface SplitOptions {
  /** Each has a title on its first line, and its part of the request below. */
  item?: string[];
  after?: string;
  base?: string;
}

const MOST_ITEMS = 12;

const splitFile = (root: string): string => join(root, RUN_DIR, 'plan.json');

function isTaken(workspace: Workspace, id: string): boolean {
  return (
    existsSync(itemPath(workspace, id)) ||
    listRefs(workspace.root, BRANCH_PREFIX + id).length > 0 ||
    findRecord(workspace, id).length > 0
  );
}

/** Keeps the split for a person to confirm, in place of any earlier one. It opens nothing. */
export function proposeSplit(
  call: Call,
  request: string,
  { item: texts = [], after: named, base }: SplitOptions,
): Split {
  const workspace = openWorkspace(call.cwd, call.specDir);
  const after = named && itemNamed(workspace, named);
  if (texts.length < 2 || texts.length > MOST_ITEMS)
    throw misuse(
      `A plan has 2 to ${MOST_ITEMS} items, and this one has ${texts.length}.`,
      'Give --item once for each. For a single item, use the-loop start TITLE.',
    );
  const items: Split['items'] = [];
  for (const text of texts) {
    const [first = '', ...rest] = text.trim().split(/\r?\n/);
    const [title, part] = [titleFrom(workspace, first), rest.join('\n').trim()];
    if (!part)
      throw misuse(
        `Item ${items.length + 1}${title && `, "${title}",`} does not say what it must do.`,
        'Put its title on the first line of --item, and its part of the request on the lines below.',
      );
    const slug = slugOf(title);
    let id = slug;
    for (let n = 2; items.some((other) => other.id === id) || isTaken(workspace, id); n++) id = `${slug}-${n}`;
    items.push({ id, title, part, after: items.at(-1)?.id ?? after });
  }
  const split = {
    request: request.trim() || undefined,
    base: after === undefined ? chooseBase(workspace, { base }) : chooseParent(workspace, after, base).baseBranch,
    items,
  };
  writeRunFile(workspace.root, splitFile(workspace.root), split);
  return split;
}

export function readSplit(root: string): Split {
  const split = readCache<Split>(splitFile(root));
  if (split?.items?.[0]) return split;
  throw refusal(
    'No plan waits to be confirmed.',
    `Type ${slash('plan')} and the request, so that the agent splits it.`,
  );
}

export function splitText({ base, items }: Split): string {
  return blocks(
    `A plan of ${items.length} items, to land on ${base} in this order${items[0]?.after ? `, after ${items[0].after}` : ''}:`,
    ...items.map(({ id, title, part }, at) => printable(`${at + 1}. ${title} (${id})\n${part.replace(/^/gm, '   ')}`)),
    `Nothing is opened yet. To open them, a person ${port('host').howToDecide ? '' : `types ${slash('plan --confirm')}, or `}runs the-loop plan --confirm in a terminal. That approves no document and no code. With GitHub as the tracker, it pushes their branches.`,
  );
}

function commitRecord(workspace: Workspace, parent: string, id: string, text: string): string {
  const [path, message] = [`${workspace.specDir}/${id}/${RECORD}`, savingMessage(workspace.root, id)];
  const failure = askCommitHooks(workspace.root, [{ path, text }], message);
  if (failure === undefined) return commitFile(workspace, parent, path, text, message);
  throw refusal(
    `A commit hook refused "${message}", so nothing was opened.\n${failure}`,
    'Mend what it reports and confirm again, or start the items one at a time: the-loop start TITLE --after ID',
  );
}

/** Gives each item its branch and its record, without touching the checkout. */
function openItems(call: Call, workspace: Workspace, { request, base, items }: Split): void {
  const { root } = workspace;
  const person = personBehind(call, root, 'plan --confirm');
  const ids = items.map(({ id }) => id);
  const taken = ids.filter((id) => isTaken(workspace, id));
  if (taken.length > 0) throw refusal(`Since this plan was made, ${list(taken)} was started.`, 'Make the plan again.');
  const parent = items[0]?.after === undefined ? undefined : chooseParent(workspace, items[0].after, base);
  const isHidden = wantsPrivate(workspace, ids[0] ?? '', parent?.isPrivate || undefined);
  if (!isHidden) for (const id of ids) assertCommittable(workspace, id);
  let commit = parent?.tip ?? listRefs(root, base)[0]?.commit;
  if (!commit)
    throw refusal(`A plan needs a commit on ${base} to start from.`, 'Make the first commit, and confirm again.');
  const records = items.map(({ id, title, part, after }) => {
    const from = commit as string;
    const origin = {
      branch: BRANCH_PREFIX + id,
      baseBranch: base,
      commit: from,
      mark: authorTimeAndSubject(root, from),
    };
    const facts: Fact[] = [
      { type: 'started', ...origin, title, bug: false, brainstorm: false, after, private: isHidden || undefined },
      { type: 'planned', ...person, part, request, items: ids },
    ];
    const isOnParent = after !== undefined && !(after === parent?.id && parent.state === 'landed');
    if (isOnParent) facts.push({ type: 'followed', commit: from, mark: origin.mark, parent: after });
    const record = withStoredFacts(workspace, [], facts);
    const text = record.map((entry) => `${JSON.stringify(entry)}\n`).join('');
    if (!isHidden) commit = commitRecord(workspace, from, id, text);
    return { id, record, create: `create refs/heads/${origin.branch} ${commit}\n` };
  });
  // One transaction, so that all the branches are made or none is.
  git(root, ['update-ref', '-m', 'the-loop: plan', '--stdin'], { input: records.map(({ create }) => create).join('') });
  for (const { id, record } of records) {
    saveRecordBackup(workspace, id, record);
    if (isHidden) makePrivate(workspace, id);
    if (isHidden) appendFacts(workspace, id, []);
    markActive(workspace, id, BRANCH_PREFIX + id);
  }
}

/** With a tracker, the items are the team's, so a colleague must be able to take any of them. */
function shareItems(workspace: Workspace, ids: readonly string[]): Finding[] {
  const shared = ids.filter((id) => !isPrivate(workspace, id)).map((id) => BRANCH_PREFIX + id);
  if (workspace.config.tracker !== port('tracker').id || shared.length === 0) return [];
  const pushed = runGit(workspace.root, ['push', '--quiet', 'origin', ...shared]);
  const message = `Their branches were not pushed, so only you can take them: ${complaintOf(pushed)}`;
  return pushed.ok
    ? []
    : [
        warning(
          'plan-unpushed',
          { file: workspace.specDir, line: 1 },
          message,
          `Run: git push origin ${shared.join(' ')}`,
        ),
      ];
}

/** A person's one confirmation: opens every item of the split, and starts the first. */
export async function confirmSplit(call: Call): Promise<Opened & { planned: string[] }> {
  const workspace = openWorkspace(call.cwd, call.specDir);
  const split = readSplit(workspace.root);
  openItems(call, workspace, split);
  rmSync(splitFile(workspace.root));
  const planned = split.items.map(({ id }) => id);
  const unshared = shareItems(workspace, planned);
  try {
    const opened = await startAny(call, planned[0] ?? '');
    return { ...opened, findings: [...opened.findings, ...unshared], planned };
  } catch (thrown) {
    if (!(thrown instanceof Failure)) throw thrown;
    throw refusal(
      `${list(planned, MOST_ITEMS)} are open, but the first was not started. ${thrown.message}`,
      `Put that right, and run: the-loop start ${planned[0]}`,
    );
  }
}

export function confirmedText(opened: Opened & { planned: string[] }): string {
  return `Planned ${list(opened.planned, MOST_ITEMS)}, to land in that order. ${openedText({ ...opened, how: 'opened' })}`;
}
