import { existsSync, lstatSync, mkdirSync, readdirSync, statSync, type Stats } from 'node:fs';
import { basename, dirname, join, resolve, sep } from 'node:path';
import type { CarriedFile } from '../../../core/documents/handoff/handoff.ts';
import { CARRIED_NAMES } from '../../../core/documents/handoff/stages.ts';
import { misuse, refusal } from '../../../core/failure.ts';
import { DRAFT_PREFIX, PRIVATE_DIR, RECORD, RUN_DIR } from '../../../core/process/layout.ts';
import type { Workspace } from '../../../core/process/workspace.ts';
import { readDecoded, unlessAbsent } from '../../../repo/files/disk.ts';
import { MARK_NAMES } from '../../../repo/files/folder-marks.ts';
import { move } from '../../../repo/files/move.ts';
import { relativeTo } from '../../../repo/files/paths.ts';
import { ensureIgnoredFolder } from '../../../repo/files/write.ts';
import { askGit } from '../../../repo/git/git.ts';
import { isPrivate, itemPath } from '../../../repo/store/workspace.ts';

/** The artifact page that `build` writes into a draft. */
export const PAGE = 'handoff.html';

/** A private draft is kept among the private items, so that a second `post` knows it as one. */
const SENT = { hidden: `${PRIVATE_DIR}/.handed-off`, plain: `${RUN_DIR}/handed-off` };

/** The drafts of this name that were handed off, the latest first. A later one is kept as `name+2`, and so on. */
function sentDrafts({ root }: Workspace, name: string): { path: string; number: number }[] {
  return Object.values(SENT)
    .flatMap((folder) =>
      (unlessAbsent(() => readdirSync(join(root, folder))) ?? []).flatMap((each) => {
        const [, base, number = 1] = /^(.*?)(?:\+(\d+))?$/.exec(each) ?? [];
        return base === name ? { path: join(root, folder, each), number: Number(number) } : [];
      }),
    )
    .sort((a, b) => b.number - a.number);
}

/** Moves a draft that was handed off out of git's sight, where a second `post` still finds it. Gives where it is then. */
export function putDraftAway(cwd: string, workspace: Workspace | undefined, folder: string): string {
  const path = resolve(cwd, folder);
  const name = basename(path);
  if (!workspace || !name.startsWith(DRAFT_PREFIX) || !existsSync(path) || path !== itemPath(workspace, name))
    return folder;
  if (askGit(workspace.root, 'ls-files', '--', path)) return folder;
  const [last] = sentDrafts(workspace, name);
  const kept = join(
    workspace.root,
    SENT[isPrivate(workspace, name) ? 'hidden' : 'plain'],
    last ? `${name}+${last.number + 1}` : name,
  );
  ensureIgnoredFolder(join(workspace.root, RUN_DIR));
  mkdirSync(dirname(kept), { recursive: true });
  move(path, kept);
  return relativeTo(cwd, kept);
}

/** What a folder holds besides these documents and the helper's own files. */
export function listUncarried(path: string, carried: readonly CarriedFile[]): string[] {
  const known = new Set([...carried.map(({ name }) => name), ...MARK_NAMES, PAGE]);
  return readdirSync(path)
    .filter((name) => !known.has(name))
    .sort();
}

/** The documents of a draft, or of any folder. A link is refused: it could publish a file that the person never saw. */
export function readFolder(
  cwd: string,
  workspace: Workspace | undefined,
  named: string,
): { folder: string; files: CarriedFile[]; isHidden: boolean } {
  const given = resolve(cwd, named);
  const candidates =
    workspace && !/^\.\.?([\\/]|$)/.test(named)
      ? [
          itemPath(workspace, DRAFT_PREFIX + named),
          sentDrafts(workspace, DRAFT_PREFIX + named)[0]?.path,
          itemPath(workspace, named),
          given,
          sentDrafts(workspace, basename(named))[0]?.path,
        ]
      : [given, workspace && sentDrafts(workspace, basename(given))[0]?.path];
  const path = candidates.find((each) => each && unlessAbsent(() => statSync(each))?.isDirectory());
  if (!path)
    throw misuse(`"${named}" is neither a draft nor a folder.`, "Make a draft with: the-loop start 'TITLE' --draft");
  const folder = relativeTo(cwd, path) || '.';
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
