import { code, link, plain, table } from '../../core/text/markdown.ts';
import { isProved, testsWord, type Run } from './activities.ts';
import { resultWord } from './trace.ts';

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
