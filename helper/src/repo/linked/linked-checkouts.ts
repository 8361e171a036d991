import { existsSync } from 'node:fs';
import { declaredRepositories } from '../../core/process/child-items.ts';
import { CONTRIBUTIONS_DIR, RECORD } from '../../core/process/layout.ts';
import { isVisit } from '../store/active.ts';
import { readBinding } from '../store/active-item-file.ts';
import { branchOf, type Checkout } from '../git/checkout.ts';
import { checkoutAt } from './find-checkout.ts';
import { readRecord } from '../store/record-file.ts';
import { itemPath, openWorkspace, type Workspace } from '../store/workspace.ts';

type Open = (checkout: Checkout, specDir?: string) => Workspace;

interface Visit {
  workspace: Workspace;
  id: string;
}

const strictly: Open = ({ root }, specDir) => openWorkspace(root, specDir);

/** The origin's rules hold, less those about its own files. The other repository can only make them stricter. */
export function innerWorkspace(origin: Workspace, own: Workspace, repository: string): Workspace {
  const { guard, words, approvals, authorizedUsers, proveTimeout } = origin.config;
  const config = {
    words,
    proveTimeout,
    authorizedUsers,
    ...own.config,
    guard: guard === 'off' ? guard : own.config.guard === 'always' ? own.config.guard : undefined,
    approvals: approvals === 'independent' ? approvals : own.config.approvals,
  };
  return { ...own, config, inner: { origin, repository } };
}

/** The inner loop or the contribution that is under way on this checkout's branch, and the workspace to read it in. */
function visitAt(here: Workspace, open = strictly): Visit | undefined {
  const binding = readBinding(here.root, branchOf(here));
  if (!binding || !isVisit(binding)) return undefined;
  const { id, outer } = binding;
  if (!outer) return { workspace: { ...here, specDir: CONTRIBUTIONS_DIR }, id };
  const checkout = checkoutAt(outer.root);
  const origin = checkout && open(checkout, outer.specDir);
  const isDeclared =
    origin &&
    existsSync(itemPath(origin, id, RECORD)) &&
    declaredRepositories(readRecord(origin, id).entries).includes(outer.repository);
  return isDeclared ? { workspace: innerWorkspace(origin, here, outer.repository), id } : undefined;
}

/** The visit here, if that is the item which is named, or none is named. */
export function visitOf(here: Workspace, id: string | undefined): Visit | undefined {
  const visit = visitAt(here);
  return id === undefined || id === visit?.id ? visit : undefined;
}

/** The workspace in which `activeId` finds whatever is under way here. */
export function whereActive(here: Workspace, open?: Open): Workspace {
  return visitAt(here, open)?.workspace ?? here;
}
