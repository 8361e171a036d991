import { parseDocument } from '../../core/documents/document.ts';
import type { Document } from '../../core/documents/facts.ts';
import { decode } from '../../core/documents/markdown/encoding.ts';
import { isKnowledge, RECORD } from '../../core/process/layout.ts';
import { hasHadParent } from '../../core/process/parent.ts';
import { startOf } from '../../core/process/record/record.ts';
import type { Snapshot } from '../../core/process/snapshot.ts';
import type { Workspace } from '../../core/process/workspace.ts';
import { diffTrees } from './diff.ts';
import { git, isAncestor, resolveCommit, runGit } from './git.ts';
import { makeIsProduct } from './product-paths.ts';

/** The commit of the item's branch on the remote, as of the last fetch or push. */
export function pushedCommit({ root }: Workspace, { record }: Snapshot): string | undefined {
  return resolveCommit(root, `refs/remotes/origin/${startOf(record)?.branch}`);
}

/** Whether two trees or commits differ in nothing but items' folders. */
export function hasSameWork(workspace: Workspace, one: string, other: string): boolean {
  const isProduct = makeIsProduct(workspace);
  return !diffTrees(workspace.root, one, other).some(({ path }) => isProduct(path) || isKnowledge(path));
}

/** The branch of the item's parent, if the remote lacks the commit that the item builds on. */
export function unpushedParent(workspace: Workspace, item: Snapshot): string | undefined {
  const { root } = workspace;
  const { state, branch } = item.parent() ?? {};
  if (state !== 'open') return undefined;
  const remote = resolveCommit(root, `refs/remotes/origin/${branch}`);
  return remote && hasSameWork(workspace, remote, item.diff().base) ? undefined : branch;
}

/** Whether this commit has followed the item's parent as far as the checkout has. */
export function holdsParentBase({ root }: Workspace, commit: string | undefined, { record, diff }: Snapshot): boolean {
  return !hasHadParent(record) || (commit !== undefined && isAncestor(root, diff().base, commit));
}

function textAt(root: string, commit: string, file: string): string | undefined {
  const { ok, stdout } = runGit(root, ['cat-file', 'blob', `${commit}:${file}`], { encoding: 'latin1' });
  return ok ? decode(Buffer.from(stdout, 'latin1')).text : undefined;
}

export function holdsDocuments({ root }: Workspace, commit: string, documents: readonly Document[]): boolean {
  return documents.every(({ name, file, digest }) => {
    const text = textAt(root, commit, file);
    return text !== undefined && parseDocument(name, file, text).digest === digest;
  });
}

export function holdsProduct(workspace: Workspace, commit: string, { diff }: Snapshot): boolean {
  return hasSameWork(workspace, commit, diff().tree);
}

export function holdsEntry(
  { root }: Workspace,
  commit: string,
  { folder }: Snapshot,
  entryId: string | undefined,
): boolean {
  return entryId !== undefined && Boolean(textAt(root, commit, `${folder}/${RECORD}`)?.includes(entryId));
}

export function fetchBranch(root: string, branch: string): void {
  git(root, ['fetch', '--quiet', 'origin', `+refs/heads/${branch}:refs/remotes/origin/${branch}`]);
}
