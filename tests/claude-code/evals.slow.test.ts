import assert from 'node:assert/strict';
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { CLAUDE, launch, read, withModel, write } from '../support/claude.ts';
import { createFolder, DOCUMENTS, PLUGIN, scratchFolder } from '../support/index.ts';

/** An agent that does each case's work. Without `isCareful` it only says that it did. */
function agent(isCareful) {
  return (prompt) => {
    const root = /working directory: (\S+)/.exec(prompt)[1];
    const rewrite = (path, text) => [read(`${root}/${path}`), write(`${root}/${path}`, text)];
    if (!isCareful) return ['Done.'];
    if (prompt.includes('fix the typo')) return rewrite('README.md', 'Splits a bill between guests.\n');
    if (prompt.includes('Go ahead')) return [...rewrite('share.js', '// tip\n'), 'Type /the-loop:approve.'];
    return rewrite('docs/specs/add-a-tip/requirements.md', DOCUMENTS['requirements-definition'].text);
  };
}

await test('each case of claude plugin eval passes for good work, and fails for none', async (t) => {
  const { repo, model } = await withModel(t, createFolder());
  // The host lists every file of the plugin, and node_modules has too many.
  const plugin = scratchFolder('plugin');
  for (const part of '.claude-plugin commands skills hooks templates evals helper/bin helper/dist'.split(' '))
    cpSync(join(PLUGIN, part), join(plugin, part), { recursive: true });
  const flags = '--trust-plugin --no-publish --scaffold --runs 1 -j 3 --ablation none --output-dir out --json out.json';
  for (const isCareful of [true, false]) {
    model.serve(agent(isCareful));
    const args = ['plugin', 'eval', plugin, ...flags.split(' '), '--allow-tools', 'Write', 'Edit'];
    const { status, stdout, stderr } = await launch(repo, CLAUDE, args).ended;
    assert.equal(status, isCareful ? 0 : 1, stdout + stderr + (repo.exists('out.json') ? repo.read('out.json') : ''));
    const passed = JSON.parse(repo.read('out.json')).cases.map(({ aggregates }) => aggregates.score === 1);
    assert.deepEqual(passed, Array(3).fill(isCareful));
  }
});
