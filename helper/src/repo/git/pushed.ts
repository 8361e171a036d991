import { parseDocument } from '../../core/documents/document.ts';
import { decode } from '../../core/documents/encoding.ts';
import type { Document } from '../../core/documents/facts.ts';
import { isProductPath, RECORD } from '../../core/process/layout.ts';
import { startOf } from '../../core/process/record.ts';
import type { Snapshot } from '../../core/process/snapshot.ts';
import type { Workspace } from '../../core/process/workspace.ts';
import { changesSince } from './diff.ts';
import { resolveCommit, runGit } from './git.ts';
import { makeIsOutput } from './product.ts';
import { viewRepository } from './repository.ts';

/** The commit of the item's branch on the remote, as of the last fetch or push. */
export function pushedCommit({ root }: Workspace, { record }: Snapshot): string | undefined {
  return resolveCommit(root, `refs/remotes/origin/${startOf(record)?.branch}`);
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

export function holdsProduct(workspace: Workspace, commit: string, { id, record, diff }: Snapshot): boolean {
  const repository = viewRepository(workspace, id);
  const isOutput = makeIsOutput(record, repository);
  return changesSince(workspace.root, commit, repository.scan()).every(
    ({ path, now }) => !isProductPath(path, workspace.specDir) || isOutput(path, now) || diff().prior.includes(path),
  );
}

export function holdsEntry(
  { root }: Workspace,
  commit: string,
  { folder }: Snapshot,
  entryId: string | undefined,
): boolean {
  return entryId !== undefined && Boolean(textAt(root, commit, `${folder}/${RECORD}`)?.includes(entryId));
}
