import { readArtifactPage } from '../../../../core/documents/handoff/artifact.ts';
import { namesFault, pinOf, type CarriedFile, type Handoff } from '../../../../core/documents/handoff/handoff.ts';
import { ticketFiles } from '../../../../core/documents/handoff/read.ts';
import { refusal } from '../../../../core/failure.ts';
import type { Found } from '../../../../core/ports/handoff.ts';
import { evaluateUntilCode } from '../../../../core/process/evaluate.ts';
import { importOf } from '../../../../core/process/handoff.ts';
import type { HandoffImported } from '../../../../core/process/record/record.ts';
import type { Workspace } from '../../../../core/process/workspace.ts';
import { readBranch } from '../../../../repo/git/checkout.ts';
import type { LockedItem } from '../../../../repo/store/locate.ts';
import { readRecord } from '../../../../repo/store/record-file.ts';
import type { StartOptions } from '../start.ts';
import { ensureLocalBranch, readSpecBranch, type SpecBranch } from './branch.ts';
import { checkImport, isSameHandoff, type Delivery } from './check.ts';
import { assertSafeToWrite, writeCarried, writeMissed } from './files.ts';

type Delivered = Pick<Delivery, 'files' | 'lost' | 'isPageAltered'> & { specBranch?: SpecBranch };

function fromPage({ specArtifact, artifacts }: Handoff, html: string | undefined): Delivered {
  if (html === undefined) return { files: [], lost: 'its page was not fetched' };
  const page = readArtifactPage(html);
  const reason = 'reason' in page ? page.reason : namesFault(page.files.map(({ name }) => name));
  if (reason || 'reason' in page) {
    throw refusal(
      `The artifact page cannot be imported: ${reason}.`,
      `Save the whole HTML source of ${specArtifact?.url}. If it is gone, give --no-artifact, and its documents are written anew.`,
    );
  }
  return {
    files: page.files.filter(({ name }) => artifacts.some((artifact) => artifact.name === name)),
    lost: 'it is not on the page',
    isPageAltered: page.pin !== specArtifact?.pin,
  };
}

/** Gets the files from whichever carrier the record names. `page` is the artifact's HTML, which only the agent can fetch. */
export function deliver(
  workspace: Workspace,
  { read, later }: Found,
  given: { id?: string; page?: string },
): Delivered {
  const { carriedBy, artifacts } = read.handoff;
  if (carriedBy.kind === 'artifact') return fromPage(read.handoff, given.page);
  if (carriedBy.kind === 'ticket') {
    const files = ticketFiles(read, later);
    return 'reason' in files ? { files: [], lost: files.reason } : { files, lost: 'its block is absent or cut short' };
  }
  const names = artifacts.map(({ name }) => name);
  const specBranch = readSpecBranch(workspace, carriedBy.branch, names, given.id);
  const lost = specBranch ? `it is not on ${carriedBy.branch}` : `${carriedBy.branch} is gone`;
  return { files: specBranch?.files ?? [], lost, specBranch };
}

export interface ArrivalOptions extends Pick<StartOptions, 'id' | 'here' | 'worktree'> {
  /** The HTML of the artifact page. `false` says that the page is unavailable. */
  page?: string | false;
}

/** The same handoff again brings what was missing. What has been edited since does not count as handed off. */
function completeImport(locked: LockedItem, imported: HandoffImported, delivery: Delivery): void {
  if (!evaluateUntilCode(locked.load()).codeLocked || !writeMissed(locked, imported, delivery)) return;
  const snapshot = locked.load();
  const entry = checkImport(snapshot, delivery);
  const isAsItCame = (name: string): boolean => pinOf(snapshot.documents.get(name)?.text ?? '') === entry.pins[name];
  locked.record({
    ...entry,
    digests: Object.fromEntries(Object.entries(entry.digests).filter(([name]) => isAsItCame(name))),
  });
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
      if (imported && !isSameHandoff(imported, delivery)) {
        throw refusal(
          `${id} has imported another handoff, ${imported.source}, and a handoff is read once.`,
          'Edit its documents instead, or import this one as a new item with --id ID.',
        );
      }
      if (!imported && (!branch || branch === readBranch(place))) assertSafeToWrite(place, id, delivery);
      if (branch && specBranch) ensureLocalBranch(place.root, specBranch);
    },
    apply: (locked) => {
      const imported = importOf(locked.load());
      if (isOnPage && page === undefined) return;
      if (imported) return completeImport(locked, imported, delivery);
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
