import { existsSync, lstatSync, mkdirSync, rmSync, statSync, type Stats } from 'node:fs';
import { basename, dirname, join, relative, resolve, sep } from 'node:path';
import type { CarriedFile } from '../../../core/documents/handoff/handoff.ts';
import { CARRIED_NAMES } from '../../../core/documents/handoff/stages.ts';
import { misuse, refusal } from '../../../core/failure.ts';
import { DRAFT_PREFIX, PRIVATE_DIR, RECORD, RUN_DIR } from '../../../core/process/layout.ts';
import type { Workspace } from '../../../core/process/workspace.ts';
import { readDecoded, unlessAbsent } from '../../../repo/files/disk.ts';
import { move } from '../../../repo/files/move.ts';
import { ensureIgnoredFolder } from '../../../repo/files/write.ts';
import { askGit } from '../../../repo/git/git.ts';
import { isPrivate, itemPath } from '../../../repo/store/workspace.ts';

/** A private draft is kept among the private items, so that a second `post` knows it as one. */
function sentDraft(root: string, name: string, isHidden: boolean): string {
  return isHidden ? join(root, PRIVATE_DIR, '.handed-off', name) : join(root, RUN_DIR, 'handed-off', name);
}

const sentDrafts = ({ root }: Workspace, name: string): string[] =>
  [true, false].map((isHidden) => sentDraft(root, name, isHidden));

/** Moves a draft that was handed off out of git's sight. Nothing in it is lost, and a second `post` still finds it. */
export function putDraftAway(cwd: string, workspace: Workspace | undefined, folder: string | undefined): void {
  const path = resolve(cwd, folder ?? '');
  const name = basename(path);
  if (!workspace || !name.startsWith(DRAFT_PREFIX) || !existsSync(path) || path !== itemPath(workspace, name)) return;
  if (askGit(workspace.root, 'ls-files', '--', path)) return;
  const kept = sentDraft(workspace.root, name, isPrivate(workspace, name));
  ensureIgnoredFolder(join(workspace.root, RUN_DIR));
  for (const earlier of sentDrafts(workspace, name)) rmSync(earlier, { recursive: true, force: true });
  mkdirSync(dirname(kept), { recursive: true });
  move(path, kept);
}

/** The documents of a draft, or of any folder. A link is refused: it could publish a file that the person never saw. */
export function readFolder(
  cwd: string,
  workspace: Workspace | undefined,
  named: string,
): { folder: string; files: CarriedFile[]; isHidden: boolean } {
  const given = resolve(cwd, named);
  const candidates = workspace
    ? [
        itemPath(workspace, DRAFT_PREFIX + named),
        ...sentDrafts(workspace, DRAFT_PREFIX + named),
        itemPath(workspace, named),
        given,
        ...sentDrafts(workspace, basename(named)),
      ]
    : [given];
  const path = candidates.find((each) => unlessAbsent(() => statSync(each))?.isDirectory());
  if (!path)
    throw misuse(`"${named}" is neither a draft nor a folder.`, "Make a draft with: the-loop start 'TITLE' --draft");
  const folder = relative(cwd, path).split(sep).join('/') || '.';
  const statFile = (name: string): Stats | undefined => unlessAbsent(() => lstatSync(join(path, name)));
  if (statFile(RECORD)) throw refusal(`${folder} is an item already.`, 'Go on with it: the-loop advance');
  const files = CARRIED_NAMES.filter(statFile).map((name) => {
    if (!statFile(name)?.isFile())
      throw misuse(`${folder}/${name} is no regular file.`, 'Put the file itself in its place.');
    return { name, text: readDecoded(join(path, name)) };
  });
  const isHidden = workspace !== undefined && path.startsWith(join(workspace.root, PRIVATE_DIR) + sep);
  if (files.length > 0) return { folder, files, isHidden };
  throw misuse(
    `${folder} holds none of ${CARRIED_NAMES.join(', ')}.`,
    'Name the folder with the documents. To hand off only a title, name no folder.',
  );
}
