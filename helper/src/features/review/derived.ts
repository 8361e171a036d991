import { NO_LINT, unformatted } from '../../core/documents/directives.ts';
import { isProved, testsWord, type Run } from '../proof/activities.ts';
import { noticesAt } from './briefs/notices.ts';
import { changedScenarios, resultBrief, traceTable } from './briefs/result.ts';
import type { Position } from '../../core/process/evaluate.ts';
import { titleOf } from '../../core/process/item.ts';
import { blocks, bullets, code, link, plain, table } from '../../core/text/markdown.ts';
import { latest } from '../../core/process/record.ts';
import { pullRequestsOf } from '../../core/process/pull-requests.ts';
import { scenariosMarkdown } from '../../core/documents/scenarios.ts';
import { resultWord, runsAt } from '../proof/trace.ts';

/** `from` is the folder of the file that will hold the table, relative to the item's folder. */
export function resultsTable(runs: readonly Run[], from: '' | 'evidence/'): string {
  const rows = runs.map((run) => {
    const { activity, command, receipt } = run;
    const reason = receipt?.reason && run.result === receipt.outcome ? `: ${receipt.reason}` : '';
    const outcome = plain(`${resultWord(run)}${reason}${run.flaky && isProved(run) ? ' (flaky)' : ''}`);
    const names = receipt ? [receipt.evidence, ...Object.keys(receipt.screenshots ?? {})] : [];
    const links = names.map((name) => name.slice(from.length)).map((path) => link(path, path));
    const tests = receipt?.exit === undefined ? '' : testsWord(receipt);
    return [plain(activity.id), command ? code(command) : 'manual', outcome, tests, links.join(', ')];
  });
  return table(['Activity', 'Command / procedure', 'Outcome', 'Tests', 'Evidence'], rows);
}

function evidenceDocument({ item }: Position, heading: string, body: string): string {
  // Quoted only where YAML would read no string, since projects disagree on the kind of quote.
  const id = /^[a-z](?:.*-|.{5})/.test(item.id) ? item.id : JSON.stringify(item.id);
  const frontMatter = `---\ntype: evidence\nworkItem: ${id}\n---`;
  const notice = '<!-- Written by the-loop from the record. Edits are overwritten. -->';
  return `${blocks(frontMatter, `# ${plain(titleOf(item))}`, notice, NO_LINT, unformatted(blocks(`## ${heading}`, body)))}\n`;
}

function pullRequestTable({ item: { record } }: Position): string {
  const rows = pullRequestsOf(record).map(({ repository, number, url, state }) => [
    link(`${repository}#${number}`, url),
    state,
  ]);
  if (rows.length > 0) return table(['Pull request', 'State when last seen'], rows);
  return latest(record, 'linked') ? 'None yet.' : 'None: this item lands by a local merge.';
}

/** The documents that the helper writes, by name. */
export const DERIVED: Record<string, (position: Position) => string> = {
  'evidence/verification.md': (position) =>
    evidenceDocument(position, 'Verification results', resultsTable(runsAt(position), 'evidence/')),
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
        bullets(noticesAt(position)),
        resultBrief(position),
        changedScenarios(position).length > 0 && scenariosMarkdown(changedScenarios(position)),
      ),
    ),
  'evidence/pull-requests.md': (position) => evidenceDocument(position, 'Pull requests', pullRequestTable(position)),
};
