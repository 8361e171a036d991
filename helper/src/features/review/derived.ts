import { scenariosMarkdown } from '../../core/documents/scenarios.ts';
import type { Position } from '../../core/process/evaluate.ts';
import { evidenceDocument } from '../../core/process/evidence-document.ts';
import { pullRequestsOf } from '../../core/process/pull-requests.ts';
import { blocks, code, link, table } from '../../core/text/markdown.ts';
import { resultsTable, runsAt } from '../proof/index.ts';
import { viewResult, viewText } from './briefs/gate.ts';
import { changedScenarios, traceTable } from './briefs/result.ts';

function pullRequestTable({ item: { record } }: Position): string {
  const rows = pullRequestsOf(record).map(({ repository, number, url, state }) => [
    link(`${repository}#${number}`, url),
    state,
  ]);
  return table(['Pull request', 'State when last seen'], rows);
}

/** The documents that the helper writes, by name. */
export const DERIVED: Record<string, (position: Position) => string> = {
  'evidence/final-validation.md': (position) =>
    evidenceDocument(
      position,
      'Final validation evidence',
      blocks(
        traceTable(position),
        resultsTable(runsAt(position), 'evidence/'),
        `Diff digest: ${code(position.item.diff().digest)}`,
      ),
    ),
  'evidence/reviewer-briefing.md': (position) =>
    evidenceDocument(
      position,
      'Reviewer briefing',
      blocks(
        viewText(viewResult(position)),
        changedScenarios(position).length > 0 && scenariosMarkdown(changedScenarios(position)),
      ),
    ),
  'evidence/pull-requests.md': (position) => evidenceDocument(position, 'Pull requests', pullRequestTable(position)),
};
