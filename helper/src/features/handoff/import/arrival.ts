import type { CarriedFile } from '../../../core/documents/handoff/handoff.ts';
import { refusal } from '../../../core/failure.ts';
import type { Found } from '../../../core/ports/handoff.ts';
import { evaluateUntilCode } from '../../../core/process/evaluate.ts';
import { importOf } from '../../../core/process/handoff.ts';
import type { Workspace } from '../../../core/process/workspace.ts';
import { readBranch } from '../../../repo/git/checkout.ts';
import { readRecord } from '../../../repo/store/record-file.ts';
import type { StartOptions } from '../../item/index.ts';
import { ensureLocalBranch } from './branch.ts';
import { deliver } from './carriers.ts';
import { checkImport, handoffKey } from './check.ts';
import { assertSafeToWrite, writeCarried } from './files.ts';

export interface ArrivalOptions extends Pick<StartOptions, 'id' | 'here' | 'worktree'> {
  /** The HTML of the artifact page. `false` says that the page is unavailable. */
  page?: string | false;
}

/** Reads the carrier, and gives what `start` needs to open the item from it. Until `start` applies it, no file is written. */
export function readArrival(
  workspace: Workspace,
  found: Found,
  { id: given, page, here, worktree }: ArrivalOptions,
): { files: CarriedFile[]; options: StartOptions } {
  const { source } = found;
  const { handoff } = found.read;
  const names = handoff.artifacts.map(({ name }) => name);
  const { specBranch, ...delivered } = deliver(workspace, found, { id: given, page: page || undefined });
  const delivery = { source, handoff, ...delivered };
  const isOnPage = handoff.carriedBy.kind === 'artifact' && names.length > 0;
  const branch = here || worktree ? undefined : specBranch?.branch;
  const arrival: StartOptions['arrival'] = {
    handoff: { source, page: isOnPage ? handoff.specArtifact?.url : undefined },
    branch,
    prepare: (place, id) => {
      const imported = importOf({ record: readRecord(place, id).entries });
      if (imported && imported.key !== handoffKey(delivery)) {
        throw refusal(
          `${id} has imported another handoff, ${imported.source}, and a handoff is read once.`,
          'Edit its documents instead, or import this one as a new item with --id ID.',
        );
      }
      if (!imported && (!branch || branch === readBranch(place))) assertSafeToWrite(place, id, delivery);
      if (branch && specBranch) ensureLocalBranch(place.root, specBranch);
    },
    apply: (locked) => {
      if (importOf(locked.load()) || (isOnPage && page === undefined)) return;
      if (!evaluateUntilCode(locked.load()).codeLocked) {
        throw refusal(
          `The code of ${locked.id} is unlocked already, so nobody would be asked to approve this plan. Nothing was imported.`,
          'Import it as a new item, with another --id.',
        );
      }
      writeCarried(locked.workspace, locked.id, delivery);
      locked.record(checkImport(locked.load(), delivery));
    },
  };
  const brainstorm = handoff.stage === 'exploring' || names.includes('brainstorm.md');
  return {
    files: delivered.files,
    options: {
      id: given ?? specBranch?.id,
      arrival,
      ...(brainstorm && { brainstorm }),
      ...(names.includes('bugfix.md') && { bug: true }),
    },
  };
}
