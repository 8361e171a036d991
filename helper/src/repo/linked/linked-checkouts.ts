import { existsSync } from 'node:fs';
import { declaredRepositories } from '../../core/process/child-items.ts';
import { CONTRIBUTIONS_DIR, RECORD } from '../../core/process/layout.ts';
import type { Checkout, Workspace } from '../../core/process/workspace.ts';
import { readBranch } from '../git/checkout.ts';
import { readActiveItem } from '../store/active-item-file.ts';
import { isChildOrContribution } from '../store/active.ts';
import { readRecord } from '../store/record-file.ts';
import { itemPath, openWorkspace } from '../store/workspace.ts';
import { checkoutAt } from './find-checkout.ts';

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
