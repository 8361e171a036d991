import { misuse } from '../../../core/failure.ts';
import type { Action } from '../../../core/process/coordinator.ts';
import { WORK_ITEM } from '../../../core/process/graph/loops.ts';
import { assertId, slugOf } from '../../../core/process/ids.ts';
import { DRAFT_PREFIX } from '../../../core/process/layout.ts';
import { readGuidance } from '../../../repo/files/plugin.ts';
import { makePrivate, wantsPrivate } from '../../../repo/kinds/private-items.ts';
import { titleFrom } from '../../../repo/secrets/known-secrets.ts';
import { readItemFile, scaffold } from '../../../repo/store/item-files.ts';
import type { Call } from '../../../repo/store/locate.ts';
import { itemFolder, openWorkspace } from '../../../repo/store/workspace.ts';
import { learningsFor, readTeamInstructions } from '../../knowledge/index.ts';
import type { StartOptions } from './start.ts';

/** A draft is only a folder: no record, no branch and no lock, until `start` makes it an item. */
export function startDraft(call: Call, subject: string, options: StartOptions): Action {
  const workspace = openWorkspace(call.cwd, call.specDir);
  if (options.after)
    throw misuse('A draft has no branch, so it cannot come after an item.', 'Give --after when you start the draft.');
  const title = titleFrom(workspace, subject, options.id);
  const slug = assertId(options.id ?? slugOf(title)).replace(new RegExp(`^${DRAFT_PREFIX}`), '');
  const id = assertId(DRAFT_PREFIX + slug);
  const name = options.brainstorm ? 'brainstorm.md' : options.bug ? 'bugfix.md' : 'requirements.md';
  const node = WORK_ITEM.nodes.find(({ document }) => document?.names.includes(name));
  if (wantsPrivate(workspace, id, options.private)) makePrivate(workspace, id);
  if (!readItemFile(workspace, id, name)) scaffold(workspace, id, name, title, slug);
  const file = `${itemFolder(workspace, id)}/${name}`;
  return {
    action: 'EDIT',
    workItem: id,
    node: node?.id ?? '',
    summary: `Write ${file}.`,
    ...readTeamInstructions(workspace),
    learnings: learningsFor(workspace, node?.step, title),
    resume: `the-loop check ${id}`,
    file,
    guidance: readGuidance(options.bug && !options.brainstorm ? 'bugfix' : node?.step),
  };
}
