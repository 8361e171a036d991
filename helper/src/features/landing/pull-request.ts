import { join } from 'node:path';
import { misuse, refusal } from '../../core/failure.ts';
import { evaluate } from '../../core/process/evaluate.ts';
import { WORK_ITEM } from '../../core/process/graph/loops.ts';
import { titleOf } from '../../core/process/item.ts';
import { pullRequestBase, waitsForParent } from '../../core/process/parent.ts';
import { pullRequestEntry, pullRequestsOf } from '../../core/process/pull-requests.ts';
import { latest, startOf, type Entry, type Linked, type PullRequest } from '../../core/process/record/record.ts';
import { move } from '../../repo/files/move.ts';
import { pushedCommit, unpushedParent } from '../../repo/git/pushed.ts';
import { port } from '../../repo/ports.ts';
import { withItem, type Call, type LockedItem } from '../../repo/store/locate.ts';
import { readRecord } from '../../repo/store/record-file.ts';
import { itemPath } from '../../repo/store/workspace.ts';
import { publishTicket, reconcile } from '../item/index.ts';

export interface PullRequests {
  workItem: string;
  summary: string;
  pullRequests: Omit<PullRequest, 'type'>[];
}

function linkOf(id: string, record: readonly Entry[]): Linked {
  const link = latest(record, 'linked');
  if (link) return link;
  throw refusal(
    `${id} has a local ticket, so it has no pull requests.`,
    `Set "tracker: github" in .the-loop/config.yaml, and run: the-loop start ${id}`,
  );
}

function noteIfNew({ record, load }: LockedItem, fact: PullRequest): PullRequest {
  if (!pullRequestsOf(load().record).some(({ url, state }) => url === fact.url && state === fact.state)) record(fact);
  return fact;
}

/** Makes a child item's pull request its ticket, and renames its folder after the pull request's number. */
function adoptAsTicket({ workspace, id, record, load }: LockedItem, { repository, host, number, url }: Linked): void {
  const folder = itemPath(workspace, id);
  move(folder, join(folder, '..', `pr-${number}`));
  if (latest(load().record, 'linked')?.url !== url) record({ type: 'linked', repository, host, number, url });
}

/**
 * Opens the item's pull request. The body says "Part of" and not "Closes", since the issue may have other pull
 * requests.
 */
export async function openOwnPull(locked: LockedItem): Promise<PullRequest> {
  const { item, codeLocked } = evaluate(locked.load());
  const { child } = locked.workspace;
  const ticket = linkOf(item.id, child ? readRecord(child.origin, item.id).entries : item.record);
  const link = { ...ticket, repository: child?.repository ?? ticket.repository };
  const { branch = '', baseBranch = '' } = startOf(item.record) ?? {};
  if (branch === baseBranch)
    throw refusal(`${item.id} works on ${branch} itself, so there is nothing to merge.`, 'Push when it has landed.');
  if (!pushedCommit(locked.workspace, item))
    throw refusal(`${branch} is not pushed.`, 'Run: git push --set-upstream origin HEAD');
  const unpushed = unpushedParent(locked.workspace, item);
  if (unpushed)
    throw refusal(`${unpushed}, which ${item.id} builds on, is not pushed.`, `Run: git push origin ${unpushed}`);
  const waits = waitsForParent(item);
  const where = `The documents and the evidence are in \`${item.folder}/\`.`;
  const body = `Part of ${link.url}${item.graph === WORK_ITEM ? `. ${where}` : ''}${waits ? `\n\nIt builds on \`${item.parent()?.id}\`, and stays a draft until that has landed.` : ''}`;
  const project = port('tracker').connect(locked.workspace.root, locked.env, link);
  const pull = await project.openPullRequest({
    title: titleOf(item),
    body,
    head: branch,
    fork: port('tracker').findOrigin(locked.workspace.root, {})?.repository,
    base: pullRequestBase(item),
    draft: codeLocked || waits,
  });
  if (child) adoptAsTicket(locked, { ...link, number: pull.number, url: pull.url });
  return noteIfNew(locked, pullRequestEntry(pull, true));
}

async function addPull(locked: LockedItem, text: string): Promise<PullRequest> {
  const reference = port('tracker').parseReference(text);
  if (!reference) throw misuse(`"${text}" names no pull request.`, 'Give its number, owner/name#number, or its URL.');
  const { record } = locked.load();
  const link = linkOf(locked.id, record);
  const { repository = link.repository, number } = reference;
  const pull = await port('tracker')
    .connect(locked.workspace.root, locked.env, link)
    .readPullRequest({ repository, number });
  return noteIfNew(
    locked,
    pullRequestEntry(pull, repository === link.repository && pull.branch === startOf(record)?.branch),
  );
}

/** Opens the item's pull request or, with `add`, lists another one that delivers it. */
export function pullRequest(call: Call, add: string | undefined): Promise<PullRequests> {
  return withItem(call, async (locked) => {
    if (locked.load().isLanded())
      throw refusal(`${locked.id} is complete, so its record is closed.`, 'Start a new item for more work.');
    const { url, state } = add === undefined ? await openOwnPull(locked) : await addPull(locked, add);
    const pullRequests = pullRequestsOf(reconcile(locked).item.record).map(
      ({ repository, number, url: each, state: now, own }) => ({ repository, number, url: each, state: now, own }),
    );
    return {
      workItem: locked.id,
      summary: `${url} is ${state}, and listed.${await publishTicket(locked)}`,
      pullRequests,
    };
  });
}
