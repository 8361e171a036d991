import { realpathSync } from 'node:fs';
import { resolve } from 'node:path';
import { misuse, refusal } from '../../../core/failure.ts';
import { declaredRepositories, openingCommand } from '../../../core/process/child-items.ts';
import { assertRepository } from '../../../core/process/ids.ts';
import { titleOf } from '../../../core/process/item.ts';
import { BRANCH_PREFIX } from '../../../core/process/layout.ts';
import { startOf } from '../../../core/process/record/record.ts';
import { repositoriesOf, type ItemStatus } from '../../../core/process/status.ts';
import type { Checkout, Workspace } from '../../../core/process/workspace.ts';
import { list } from '../../../core/text/words.ts';
import { unlessAbsent } from '../../../repo/files/disk.ts';
import { originAtFork } from '../../../repo/git/base.ts';
import { defaultBranch, listRefs, mainCheckout, switchBranch } from '../../../repo/git/branches.ts';
import { operationInProgress, readBranch } from '../../../repo/git/checkout.ts';
import {
  activeWorkspace,
  checkoutAt,
  childWorkspace,
  findOtherCheckout,
  rememberCheckout,
} from '../../../repo/kinds/linked-checkouts.ts';
import { port } from '../../../repo/ports.ts';
import { markActive, readActiveId } from '../../../repo/store/active.ts';
import { loadSnapshot } from '../../../repo/store/load.ts';
import {
  assertDeclared,
  locateParent,
  lockItem,
  withItem,
  type Call,
  type Located,
} from '../../../repo/store/locate.ts';
import { saveBaseline } from '../../../repo/store/run/ownership.ts';
import { detectCommands } from '../../../repo/store/verify-commands.ts';
import { openWorkspace } from '../../../repo/store/workspace.ts';
import { reconcile } from '../advance/reconcile.ts';

export interface Spanned extends Pick<ItemStatus, 'workItem' | 'repositories'> {
  repos: string[];
}

function assertFree(own: Workspace, id: string): void {
  const operation = operationInProgress(own);
  if (operation) throw refusal(`A ${operation} is in progress in ${own.root}.`, 'Finish it, and run this again.');
  const workspace = activeWorkspace(own);
  const active = readActiveId(workspace);
  if (active === undefined || active === id || loadSnapshot(workspace, active).isLanded()) return;
  throw refusal(`${own.root} is busy with ${active}.`, 'Name another clone or a worktree of it: --checkout PATH');
}

/** Puts the checkout on the item's branch, which puts it under the guard. */
async function enter(
  call: Call,
  { workspace: origin, id }: Located,
  repository: string,
  checkout: Checkout,
): Promise<void> {
  const { root } = checkout;
  const own = openWorkspace(root);
  const workspace = childWorkspace(origin, own, repository);
  assertFree(own, id);
  const started = startOf(loadSnapshot(workspace, id).record);
  const branch = BRANCH_PREFIX + id;
  const base = started?.baseBranch ?? own.config.base ?? defaultBranch(root, readBranch(own));
  const from = listRefs(root, base)[0]?.commit;
  if (readBranch(own) !== branch)
    switchBranch(root, listRefs(root, branch).length > 0 ? [branch] : ['--create', branch, ...(from ? [from] : [])]);
  rememberCheckout(origin, id, repository, root);
  await lockItem(call, workspace, id, (locked) => {
    if (!started) {
      const kind = {
        loop: 'pull-request',
        title: titleOf(loadSnapshot(origin, id)),
        bug: false,
        brainstorm: false,
      } as const;
      saveBaseline(workspace, id);
      const verify = own.config.verify ?? detectCommands(root);
      locked.record({ ...originAtFork(root, branch, base), type: 'started', ...kind, verify });
    }
    markActive(workspace, id, branch);
    reconcile(locked);
  });
}

function checkoutFor(call: Call, { workspace, id }: Located, repository: string, path: string | undefined): Checkout {
  const fix = `Clone it beside this repository, or run: ${openingCommand(id, repository)} --checkout PATH`;
  const checkout =
    path === undefined
      ? findOtherCheckout(workspace, id, repository)
      : checkoutAt(unlessAbsent(() => realpathSync.native(resolve(call.cwd, path))));
  if (!checkout)
    throw misuse(path ? `${path} is not the root of a git checkout.` : `No checkout of ${repository} was found.`, fix);
  const named = port('tracker').findOrigin(checkout.root, {})?.repository;
  if (
    mainCheckout(checkout.root) === mainCheckout(workspace.root) ||
    (named && named.toLowerCase() !== repository.toLowerCase())
  )
    throw misuse(
      `${checkout.root} is a checkout of ${named ?? "the item's own repository"}, not of ${repository}.`,
      fix,
    );
  return checkout;
}

/** Opens or resumes the child item in one declared repository. */
export async function openChildItem(call: Call, given: string, path?: string): Promise<string> {
  const item = locateParent(call);
  const repository = assertDeclared(item, given);
  await enter(call, item, repository, checkoutFor(call, item, repository, path));
  return item.id;
}

function assertAllowed({ root, config }: Workspace, call: Call, names: readonly string[]): string[] {
  const own = port('tracker').findOrigin(root, call.env)?.repository.toLowerCase();
  const others = [...new Map(names.map((name) => [assertRepository(name).toLowerCase(), name]))].filter(
    ([key]) => key !== own,
  );
  const allowed = config.repositories?.map((entry) => (typeof entry === 'string' ? entry : entry.repository));
  const stranger = others.find(([key]) => allowed && !allowed.some((name) => name.toLowerCase() === key));
  if (!stranger) return others.map(([, name]) => name).sort();
  throw refusal(
    `${stranger[1]} is not among the config's repositories: ${list(allowed ?? []) || 'none'}.`,
    'Correct the name, or ask the person to add it there.',
  );
}

/**
 * Records `names` as the item's full set of repositories. A checkout that is idle on its default branch is switched to
 * the item at once, so that it is guarded.
 */
async function declare(call: Call, item: Located, names: readonly string[]): Promise<void> {
  const repositories = assertAllowed(item.workspace, call, names);
  await withItem({ ...call, cwd: item.workspace.root, id: item.id }, (locked) => {
    const { record, isLanded } = locked.load();
    if (isLanded() || startOf(record)?.loop)
      throw refusal(`${item.id} cannot take on other repositories.`, 'Start a new item for that work.');
    if (repositories.join() !== declaredRepositories(record).join())
      locked.record({ type: 'repositories', repositories });
    reconcile(locked);
  });
  for (const { repository, state, checkout } of loadSnapshot(item.workspace, item.id).childItems()) {
    const found = state === 'unstarted' ? checkoutAt(checkout) : undefined;
    const isResting =
      found && !operationInProgress(found) && readBranch(found) === defaultBranch(found.root, readBranch(found));
    if (isResting && readActiveId(openWorkspace(found.root)) === undefined) await enter(call, item, repository, found);
  }
}

/** Declares the item's other repositories or, with no names, only lists them. */
export async function repositories(call: Call, names: readonly string[] | undefined): Promise<Spanned> {
  const item = locateParent(call);
  if (names) await declare(call, item, names);
  const snapshot = loadSnapshot(item.workspace, item.id);
  return { workItem: item.id, repos: declaredRepositories(snapshot.record), repositories: repositoriesOf(snapshot) };
}
