import { todo, type Finding } from '../../core/documents/finding.ts';
import { misuse, refusal } from '../../core/failure.ts';
import { slashFor } from '../../core/ports/spelling.ts';
import type { Position } from '../../core/process/evaluate.ts';
import { RUN_DIR } from '../../core/process/layout.ts';
import { hasOption } from '../../core/process/pull-requests.ts';
import { entriesOf, latest, type Artifact } from '../../core/process/record/record.ts';
import { openRequest, type Request } from '../../core/process/request.ts';
import type { Item } from '../../core/process/snapshot.ts';

export const ARTIFACT = 'claude-artifact';

export function artifactUrl(item: Item): string | undefined {
  return hasNoArtifactTool(item) ? undefined : entriesOf(item.record, 'artifact').find(({ url }) => url)?.url;
}

function hasNoArtifactTool({ record }: Item): boolean {
  const last = latest(record, 'artifact');
  return last !== undefined && last.url === undefined;
}

/** Where an artifact was wanted and cannot be had, the page is committed with the item in its place. */
export function pageFile(item: Item): string {
  return hasNoArtifactTool(item) ? `${item.folder}/review.html` : `${RUN_DIR}/pages/${item.id}.html`;
}

/** The request that the page would show. Choosing a lane needs none. */
export function pagedRequest(position: Position): Request | undefined {
  const { gate } = position.current;
  const request = gate && gate.approves !== 'selection' ? openRequest(position) : undefined;
  return request?.repairFirst.length === 0 ? request : undefined;
}

/** With the artifact option, the page is published before each gate is put to the person. */
export function artifactFindings(position: Position): Finding[] {
  const { item } = position;
  const request = hasOption(item.record, ARTIFACT) && !hasNoArtifactTool(item) ? pagedRequest(position) : undefined;
  if (!request || latest(item.record, 'artifact')?.shown === request.key) return [];
  const url = artifactUrl(item);
  const message = `Publish ${pageFile(item)} with the host's artifact tool${url ? `, as an update of ${url}` : ''}.`;
  const fix =
    'Then run the-loop advance --artifact URL. If this host has no such tool: the-loop advance --artifact none';
  return [todo('edit', 'artifact-due', { file: pageFile(item), line: 1 }, message, fix)];
}

export function artifactFact(position: Position, given: string): Artifact {
  const { item } = position;
  if (given !== 'none' && !/^https:\/\/[^\s<>()`]+$/.test(given))
    throw misuse(`"${given}" is no https URL.`, 'Give the URL of the artifact, or "none".');
  if (!hasOption(item.record, ARTIFACT))
    throw refusal(
      'This item was not asked to have an artifact.',
      `A person types ${slashFor(item, 'select')} --with ${ARTIFACT}.`,
    );
  const known = artifactUrl(item);
  if (known && given !== known && given !== 'none')
    throw refusal(`The item's artifact is ${known}, and people have that link.`, 'Update that one.');
  const shown = pagedRequest(position)?.key ?? '';
  return given === 'none'
    ? { type: 'artifact', shown }
    : { type: 'artifact', url: given, shown, again: known !== undefined };
}
