import { existsSync, readdirSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { declaredRepositories } from '../../core/process/child-items.ts';
import type { Config } from '../../core/process/config.ts';
import { CONTRIBUTIONS_DIR, RECORD } from '../../core/process/layout.ts';
import type { Checkout, Workspace } from '../../core/process/workspace.ts';
import { readCache, readText, unlessUnreadable } from '../files/disk.ts';
import { writeRunFile } from '../files/write.ts';
import { mainCheckout } from '../git/branches.ts';
import { checkoutsAround, readBranch, readCommonDir } from '../git/checkout.ts';
import { readActiveItem } from '../store/active-item-file.ts';
import { isChildOrContribution } from '../store/active.ts';
import { readRecord } from '../store/record-file.ts';
import { itemRunFile } from '../store/run/run-files.ts';
import { itemPath, openWorkspace } from '../store/workspace.ts';

type Open = (checkout: Checkout, specDir?: string) => Workspace;

interface LinkedCheckout {
  workspace: Workspace;
  id: string;
}

const strictly: Open = ({ root }, specDir) => openWorkspace(root, specDir);

/**
 * A child item's workspace. The home repository's rules apply, except those about its own files. The other repository
 * can only make them stricter.
 */
export function childWorkspace(origin: Workspace, own: Workspace, repository: string): Workspace {
  const { guard, words, approvals, authorizedUsers, proveTimeout } = origin.config;
  const config = {
    words,
    proveTimeout,
    authorizedUsers,
    ...own.config,
    guard: guard === 'off' ? guard : own.config.guard === 'always' ? own.config.guard : undefined,
    approvals: approvals === 'independent' ? approvals : own.config.approvals,
  };
  return { ...own, config, child: { origin, repository } };
}

/** The child item or the contribution that is under way on this checkout's branch, and the workspace to read it in. */
function linkedCheckoutAt(here: Workspace, open = strictly): LinkedCheckout | undefined {
  const activeItem = readActiveItem(here.root, readBranch(here));
  if (!activeItem || !isChildOrContribution(activeItem)) return undefined;
  const { id, outer } = activeItem;
  if (!outer) return { workspace: { ...here, specDir: CONTRIBUTIONS_DIR }, id };
  const checkout = checkoutAt(outer.root);
  const origin = checkout && open(checkout, outer.specDir);
  const isDeclared =
    origin &&
    existsSync(itemPath(origin, id, RECORD)) &&
    declaredRepositories(readRecord(origin, id).entries).includes(outer.repository);
  return isDeclared ? { workspace: childWorkspace(origin, here, outer.repository), id } : undefined;
}

/** The linked checkout here, unless `id` names another item. */
export function findLinkedCheckout(here: Workspace, id: string | undefined): LinkedCheckout | undefined {
  const linked = linkedCheckoutAt(here);
  return id === undefined || id === linked?.id ? linked : undefined;
}

/** The workspace in which `readActiveId` finds whatever is under way here. */
export function activeWorkspace(here: Workspace, open?: Open): Workspace {
  return linkedCheckoutAt(here, open)?.workspace ?? here;
}

// Where the other repositories of an item are checked out on this machine.

export function configuredCheckouts(home: string, { repositories = [] }: Config): Record<string, string> {
  return Object.fromEntries(
    repositories.flatMap((entry) =>
      typeof entry === 'object' && entry.path ? [[entry.repository.toLowerCase(), resolve(home, entry.path)]] : [],
    ),
  );
}

export function checkoutAt(path: string | undefined): Checkout | undefined {
  const checkout = path === undefined ? undefined : unlessUnreadable(() => checkoutsAround(path).next().value);
  return checkout?.root === path ? checkout : undefined;
}

/** The `owner/name` at the end of each remote's URL, in lower case. */
function readRemotes(checkout: Checkout): string[] {
  const config = unlessUnreadable(() => readText(join(readCommonDir(checkout), 'config'))) ?? '';
  const urls = config.toLowerCase().matchAll(/^\s*url = .*[:/]([\w-]+\/[\w.-]+?)(?:\.git)?\/?\s*$/gm);
  return [...urls].map(([, name = '']) => name);
}

function remembered({ root }: Workspace, id: string): Record<string, string> {
  return readCache(itemRunFile(root, id, 'checkouts.json')) ?? {};
}

export function rememberCheckout(origin: Workspace, id: string, repository: string, path: string): void {
  const file = itemRunFile(origin.root, id, 'checkouts.json');
  writeRunFile(origin.root, file, { ...remembered(origin, id), [repository]: path });
}

/**
 * Finds another repository's checkout: the one that the item used before, else the config's, else a clone beside the
 * home repository.
 */
export function findOtherCheckout(origin: Workspace, id: string, repository: string): Checkout | undefined {
  const known = checkoutAt(remembered(origin, id)[repository]);
  if (known) return known;
  const [home, name] = [mainCheckout(origin.root), repository.toLowerCase()];
  const beside = (): Checkout | undefined =>
    (unlessUnreadable(() => readdirSync(dirname(home))) ?? [])
      .flatMap((folder) => checkoutAt(join(dirname(home), folder)) ?? [])
      .find((checkout) => checkout.root !== home && readRemotes(checkout).includes(name));
  return checkoutAt(configuredCheckouts(home, origin.config)[name]) ?? beside();
}
