import { lstatSync, statSync, type Stats } from 'node:fs';
import { join, relative, resolve, sep } from 'node:path';
import type { CarriedFile } from '../../../core/documents/handoff/handoff.ts';
import { CARRIED_NAMES } from '../../../core/documents/handoff/stages.ts';
import { misuse, refusal } from '../../../core/failure.ts';
import { DRAFT_PREFIX, RECORD } from '../../../core/process/layout.ts';
import type { Workspace } from '../../../core/process/workspace.ts';
import { readDecoded, unlessAbsent } from '../../../repo/files/disk.ts';
import { itemPath } from '../../../repo/store/workspace.ts';

/** The documents of a draft, or of any folder. A link is refused: it could publish a file that the person never saw. */
export function readFolder(
  cwd: string,
  workspace: Workspace | undefined,
  named: string,
): { folder: string; files: CarriedFile[] } {
  const drafts = workspace ? [DRAFT_PREFIX + named, named].map((id) => itemPath(workspace, id)) : [];
  const path = [...drafts, resolve(cwd, named)].find((each) => unlessAbsent(() => statSync(each))?.isDirectory());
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
  if (files.length > 0) return { folder, files };
  throw misuse(
    `${folder} holds none of ${CARRIED_NAMES.join(', ')}.`,
    'Name the folder with the documents. To hand off only a title, name no folder.',
  );
}
