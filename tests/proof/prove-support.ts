import assert from 'node:assert/strict';
import { createRepo, DOCUMENTS, FOLDER, ID, PROJECT, SOLUTION, TITLE } from '../support/index.ts';

export const PLAN = `${FOLDER}/testing-plan.md`;

/** The table of runs on the item's page. */
export function resultsOf(repo) {
  repo.ok('page');
  return /<div id="runs">.*?<\/table>/s.exec(repo.read(`.the-loop/run/pages/${ID}.html`))[0];
}

/** A quick item with its change made, which these commands verify. */
export function quickItem(commands: string[], files = {}) {
  const repo = createRepo({ ...PROJECT, '.gitignore': '*.tmp\n', ...files });
  repo.ok('start', TITLE);
  repo.ok('select', '--lane', 'quick', ...commands.flatMap((command) => ['--verify', command]));
  repo.write(SOLUTION);
  return repo;
}

/** An item whose only document is an approved testing plan. T5 is its UI row. */
export function plannedItem(activities: string, environment = 'Node 20.', files = {}) {
  const repo = createRepo({ ...PROJECT, '.gitignore': '*.tmp\n', ...files });
  repo.ok('start', TITLE);
  repo.ok('select', '--lane', 'quick', '--with', 'test-planning,design-approval', '--verify', 'node --test');
  const plan = DOCUMENTS['test-planning'].text
    .replace(/- \[ \] T1.*\n.*\n/, () => `${activities}\n`)
    .replace('Node 20 or later, with no packages.', () => environment)
    .replace(activities.includes('T5') ? 'n/a — nothing is drawn' : /^/, (found) => found && 'yes');
  repo.write({ [PLAN]: plan });
  const { brief } = repo.json('advance');
  repo.ok('approve');
  repo.write(SOLUTION);
  return { repo, brief };
}

export function assertProven(repo) {
  assert.match(repo.ok('advance', '--through', 'proven'), /^DONE/);
}

export function assertShort(repo, code: string) {
  const step = repo.json('advance', '--through', 'proven');
  assert.notEqual(step.action, 'DONE');
  assert.ok(
    step.findings.some((finding) => finding.code === code),
    JSON.stringify(step),
  );
  return step;
}
