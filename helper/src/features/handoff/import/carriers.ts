import { readArtifactPage } from '../../../core/documents/handoff/artifact.ts';
import { namesFault, type Handoff } from '../../../core/documents/handoff/handoff.ts';
import { ticketFiles } from '../../../core/documents/handoff/read.ts';
import { refusal } from '../../../core/failure.ts';
import type { Found } from '../../../core/ports/handoff.ts';
import type { Workspace } from '../../../core/process/workspace.ts';
import { readSpecBranch, type SpecBranch } from './branch.ts';
import type { Delivery } from './check.ts';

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
