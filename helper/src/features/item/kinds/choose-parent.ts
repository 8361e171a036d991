import { existsSync } from 'node:fs';
import { warning, type Finding } from '../../../core/documents/finding.ts';
import { misuse, refusal } from '../../../core/failure.ts';
import { isId } from '../../../core/process/ids.ts';
import { haltOf, startOf, type Fact } from '../../../core/process/record/record.ts';
import { placeIn, type Parent } from '../../../core/process/snapshot.ts';
import type { Workspace } from '../../../core/process/workspace.ts';
import { list } from '../../../core/text/words.ts';
import { findWorktree, listRefs } from '../../../repo/git/branches.ts';
import { readBranch } from '../../../repo/git/checkout.ts';
import { namedBase } from '../../../repo/git/choose-base.ts';
import { askGit } from '../../../repo/git/git.ts';
import { itemBranches } from '../../../repo/git/item-branches.ts';
import { newestTip, tooShallow } from '../../../repo/git/parent-base.ts';
import { gitObstacle } from '../../../repo/git/stash.ts';
import { baseTips, lineageOf, readParent } from '../../../repo/kinds/parent.ts';
import { saveWork } from '../../../repo/store/commit-work.ts';
import { branchOfItem, findRecord } from '../../../repo/store/find-record.ts';
import { lockItem, type Call } from '../../../repo/store/locate.ts';
import { personBehind } from '../../../repo/store/person.ts';
import { readRecord } from '../../../repo/store/record-file.ts';
import { savedFindings } from '../../../repo/store/switch-item.ts';
import { itemPath, openWorkspace } from '../../../repo/store/workspace.ts';

/** A parent that can be built on, and what a new item takes over from it. */
export interface ChosenParent extends Parent {
  tip: string;
  baseBranch: string;
  isPrivate: boolean;
}

/** The item that `--after` names, checked. It changes nothing. */
export function chooseParent(workspace: Workspace, after: string, base?: string): ChosenParent {
  const { root } = workspace;
  const record = isId(after) ? findRecord(workspace, after) : [];
  const origin = startOf(record);
  if (!origin) {
    const known = [...itemBranches(workspace).keys()];
    throw (
      tooShallow(root, `--after names "${after}", and there is no such item`) ??
      misuse(
        `--after names "${after}", and there is no such item in this clone.`,
        `${known.length > 0 ? `Name one of ${list(known, 6)}` : 'Start that item first'}. A teammate's item must be pushed, and then fetched.`,
      )
    );
  }
  const baseBranch = base === undefined ? origin.baseBranch : namedBase(workspace, base, '--base');
  const tips = baseTips(root, baseBranch, record);
  const parent = readParent(workspace, after, baseBranch, tips, record);
  const { state, branch, tip } = parent;
  if (state === 'abandoned')
    throw refusal(`${after} was abandoned.`, `Resume it with the-loop start ${after}, or leave --after out.`);
  if (state !== 'landed' && baseBranch !== origin.baseBranch)
    throw refusal(
      `${after} lands on ${origin.baseBranch}, and an item lands where its parent does.`,
      'Leave --base out.',
    );
  if (state !== 'landed' && branch === baseBranch)
    throw refusal(`${after} works on ${branch} itself, so it has no branch to build on.`, 'Land it first.');
  if (!tip || !askGit(root, 'merge-base', tip, ...tips))
    throw (
      tooShallow(root, `Where ${after} left ${baseBranch} is not`) ??
      refusal(
        `${after} has not landed, and this clone has no branch ${branch} that left ${baseBranch}.`,
        'Fetch both, and start again.',
      )
    );
  return { ...parent, tip, baseBranch, isPrivate: state === 'open' && Boolean(origin.private) };
}

/** Commits the uncommitted work of an item in whichever checkout has its branch. Unless it must, a failure is a warning. */
async function saveWherever(call: Call, here: Workspace, id: string, must: boolean): Promise<Finding[]> {
  const root = findWorktree(here.root, branchOfItem(here, id));
  const workspace = root && existsSync(root) ? openWorkspace(root, here.specDir) : undefined;
  if (!workspace || !startOf(readRecord(workspace, id).entries) || gitObstacle(workspace, id)) return [];
  return lockItem(call, workspace, id, ({ load }) => {
    const item = load();
    if (item.isLanded() || !item.isOnItsBranch() || haltOf(item.record)?.type === 'abandoned') return [];
    const saved = saveWork(workspace.root, item);
    if (saved.failure === undefined) return savedFindings(item, saved);
    const message = `git would not commit the work of ${id}, so it is as it was.\n${saved.failure}`;
    const fix = `Mend what it reports, or commit ${list([...saved.code, item.folder], 5)} yourself in ${workspace.root}. Then run this again.`;
    if (must) throw refusal(message, fix);
    return [warning('work-unsaved', placeIn(item), message, fix)];
  });
}

/** What `start` makes of an item's parent. */
export interface ParentChoice {
  /** The parent that the item has from now on. */
  after?: string;
  /** Set if it did not have that one before. */
  parent?: ChosenParent;
  /** The entry for a parent that a person changes or drops. */
  facts: Fact[];
}

/** Refuses an `--after` that cannot be honoured. It changes nothing. */
export function checkParent(
  call: Call,
  workspace: Workspace,
  id: string,
  { after: named, base, here }: { after?: string | false; base?: string; here?: boolean },
): ParentChoice {
  const isKnown =
    existsSync(itemPath(workspace, id)) || listRefs(workspace.root, branchOfItem(workspace, id)).length > 0;
  const started = isKnown ? startOf(findRecord(workspace, id)) : undefined;
  const after = named === undefined ? started?.after : named === false ? undefined : named.normalize('NFC');
  if (after === started?.after) return { after, facts: [] };
  lineageOf(workspace, id, after);
  const parent = after === undefined ? undefined : chooseParent(workspace, after, base ?? started?.baseBranch);
  const own = started?.branch ?? (here ? readBranch(workspace) : undefined);
  if (parent && (own === parent.branch || own === parent.baseBranch))
    throw refusal(
      `${id} cannot come after ${after} while it works on ${own}. It needs a branch of its own.`,
      'Start it as a new item, without --here.',
    );
  const person = started && personBehind(call, workspace.root, `start ${after ? '--after' : '--no-after'}`);
  return { after, parent, facts: person ? [{ type: 'parent-changed', ...person, after }] : [] };
}

/** Commits what the item is to build on, and gives the commit that a new one starts from. */
export async function saveParent(
  call: Call,
  workspace: Workspace,
  { after, parent }: ParentChoice,
): Promise<{ saved: Finding[]; from?: string }> {
  const saved = after ? await saveWherever(call, workspace, after, Boolean(parent)) : [];
  return { saved, from: parent?.state === 'open' ? newestTip(workspace.root, parent.branch) : parent?.tip };
}

/** Whether an item that is yet to be opened is asked to be private: by its flag, by its parent, or by the config. */
export function isAskedPrivate(
  workspace: Workspace,
  { private: flag, after, base }: { private?: boolean; after?: string | false; base?: string },
): boolean {
  const parent = after ? chooseParent(workspace, after, base) : undefined;
  return flag ?? Boolean(parent?.isPrivate || workspace.config.private);
}
