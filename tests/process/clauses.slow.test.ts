import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createRepo, DOCUMENTS, FOLDER, PLUGIN, recordOf, repoAt, SOLUTION, walkTo } from '../support/index.ts';

const codesOf = (repo) => repo.json('advance').findings.map(({ code }) => code);

test('"no new attack surface" needs its reason, in any language', () => {
  const repo = repoAt('requirements-definition');
  const { path, text } = DOCUMENTS['requirements-definition'];
  const isRefused = (said: string) => {
    repo.write({ [path]: text.replace(/(## Security considerations\n)[^#]*/, `$1\n${said}\n\n`) });
    return codesOf(repo).includes('security-unjustified');
  };
  const said = ['None.', 'N/A', 'There is no new attack surface.', 'None: it reads no input.', '入力は変わらない。'];
  assert.deepEqual(said.map(isRefused), [true, true, true, false, false]);
});

test('a word is neither a negative test nor an environment', () => {
  const repo = repoAt('test-planning');
  const { path, text } = DOCUMENTS['test-planning'];
  repo.write({
    [path]: text
      .replace(/(\| T8 \|[^|]*\|[^|]*\|)[^|]*/, '$1 things ')
      .replace('Node 20 or later, with no packages.', 'x'),
  });
  assert.deepEqual(codesOf(repo), ['negative-test-unnamed', 'environment-undeclared']);
});

test('the step into the implementation suggests clearing the context, and a finished task compacting it', () => {
  const repo = repoAt('implementation');
  assert.match(repo.ok('advance'), /\/clear loses nothing/);
  repo.edit(`${FOLDER}/tasks.md`, '- [ ]', '- [x]');
  assert.match(repo.ok('advance'), /\/compact loses nothing/);
});

test('an explainer that no artifact holds is a file of the item, which lands', () => {
  const repo = repoAt('implementation', { lane: 'short' });
  repo.ok('select', '--with', 'explainer');
  walkTo(repo, 'complete');
  repo.ok('land');
  assert.match(repo.git('show', `main:${FOLDER}/explainer.html`), /id="spec-explainer"[^]*type="radio"/);
  assert.equal(repo.git('status', '--porcelain'), '');
});

test('claude-artifact is not applied in another host, which the reply says', () => {
  const repo = repoAt('phase-selection');
  const run = (env, ...args) => repo.with({ env }).run(process.execPath, [`${PLUGIN}/helper/dist/cli.cjs`, ...args]);
  run({ CODEX_THREAD_ID: 'one' }, 'advance');
  const { stdout } = run({}, 'select', '--lane', 'short', '--with', 'claude-artifact');
  assert.match(stdout, /claude-artifact is not applied, since Codex/);
  assert.deepEqual(recordOf(repo).at(-1).with, []);
});

test('access is a matter of security, and accessibility is none', () => {
  const laneOf = (title: string) => {
    const repo = createRepo();
    repo.ok('start', title);
    repo.ok('propose', '--lane', 'quick', '--why', 'one line');
    return recordOf(repo, repo.json('status').folder).findLast(({ type }) => type === 'proposed').lane;
  };
  assert.deepEqual(['grant access to admins', 'mend accessibility'].map(laneOf), ['standard', 'quick']);
});

test('build and archived are targets, and the state file counts the attempts at a repair', () => {
  const repo = createRepo();
  repo.ok('start', 'Split a bill');
  repo.ok('select', '--lane', 'quick');
  repo.write({ ...SOLUTION, 'src/split.js': 'export const split = () => [];\n' });
  assert.deepEqual(
    ['build', 'archived'].map((target) => repo.json('advance', '--through', target).action),
    ['DONE', 'RUN_EXTERNAL'],
  );
  const attempts = () => JSON.parse(repo.read(`${FOLDER}/work-item-state.json`)).attempts;
  repo.cli('prove');
  for (const _ of [1, 2]) repo.ok('advance');
  assert.equal(attempts(), 2);
  repo.write(SOLUTION);
  repo.ok('prove');
  assert.equal(attempts(), 0);
});
