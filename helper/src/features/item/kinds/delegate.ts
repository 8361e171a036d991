import { join } from 'node:path';
import { misuse } from '../../../core/failure.ts';
import { declaredRepositories } from '../../../core/process/child-items.ts';
import { isAgents, type Action } from '../../../core/process/coordinator.ts';
import { evaluate } from '../../../core/process/evaluate.ts';
import type { Workspace } from '../../../core/process/workspace.ts';
import { blocks } from '../../../core/text/markdown.ts';
import { commandLine } from '../../../repo/processes/command-line.ts';
import { loadSnapshot } from '../../../repo/store/load.ts';
import { locate, withItem, type Call, type LockedItem } from '../../../repo/store/locate.ts';
import { readRecord } from '../../../repo/store/record-file.ts';

/** A decision needs no rewriting, since it is spelled with its repository. */
const ON_CHILD_ITEM = /the-loop (?:prove|pr|page)(?![\w-])/g;

/**
 * Rewrites a child item's action, with `--repository` and full paths, so that it works from any of the item's
 * checkouts.
 */
export function forChildItem(action: Action, { root, child }: Workspace): Action {
  if (!child) return action;
  const { repository, origin } = child;
  const address = (text: string): string =>
    text
      .replace(ON_CHILD_ITEM, (command) => `${command} --repository ${repository}`)
      .replace(/\bgit push\b/g, () => commandLine(['git', '-C', root, 'push']));
  return {
    ...action,
    repository,
    checkout: root,
    summary: address(action.summary),
    file: action.file && join(origin.root, action.file),
    findings: action.findings.map((finding) => ({
      ...finding,
      fix: address(finding.fix),
      command: finding.command && address(finding.command),
    })),
    command: action.command && address(action.command),
    brief: action.brief && address(action.brief),
  };
}

/**
 * While an item waits for its child items, returns their next action as its own. All their open gates go into one
 * brief.
 */
export async function delegateToChildItems(
  call: Call,
  outer: Action,
  step: (locked: LockedItem) => Promise<Action>,
  again: () => Promise<Action>,
): Promise<Action> {
  if (outer.findings[0]?.code !== 'repository-open') return outer;
  const { workspace, id } = locate(call);
  const open = loadSnapshot(workspace, id)
    .childItems()
    .filter(({ state }) => state === 'working' || state === 'waiting');
  const actions: Action[] = [];
  for (const { repository } of open) {
    actions.push(
      await withItem({ ...call, id, repository }, async (locked) => forChildItem(await step(locked), locked.workspace)),
    );
    if (actions.some(isAgents)) break;
  }
  const allRemarks = [outer, ...actions].flatMap((action) => action.remarks ?? []);
  const shared = { resume: outer.resume, remarks: allRemarks.length > 0 ? allRemarks : undefined };
  const pending = actions.filter(({ action }) => action !== 'DONE');
  const next = pending.find(isAgents) ?? pending.find(({ brief }) => brief) ?? pending[0];
  if (!next) return { ...(await again()), remarks: shared.remarks };
  const briefs = isAgents(next) ? [] : pending.map(({ brief }) => brief);
  return { ...next, ...shared, brief: blocks(...briefs) || undefined };
}

/**
 * Sends a decision that names no repository to the one child item that waits for a person, unless the parent itself
 * waits for one.
 */
export function routeToChildItem(call: Call): Call {
  const { workspace, id } = locate(call);
  if (declaredRepositories(readRecord(workspace, id).entries).length === 0) return call;
  const snapshot = loadSnapshot(workspace, id);
  const waiting = snapshot.childItems().filter(({ state }) => state === 'waiting');
  if (waiting.length === 0 || !evaluate(snapshot).findings.some(({ code }) => code === 'repository-open')) return call;
  if (waiting.length === 1) return { ...call, id, repository: waiting[0]?.repository };
  throw misuse(
    'Several repositories wait for a decision. Nothing was recorded.',
    `Say which: add ${waiting.map(({ repository }) => `--repository ${repository}`).join(' or ')}.`,
  );
}
