import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { createRepo, FOLDER, ID, PLUGIN, recordOf, scratchFolder } from '../support/index.ts';
import { bundleOf, CHAIN, filesOf } from './carried.ts';

const WHOLE = bundleOf(filesOf(CHAIN));
const [REQUIREMENTS] = filesOf(['requirements.md']);
const faults = (repo) =>
  recordOf(repo)
    .findLast(({ type }) => type === 'handoff-imported')
    .faults.map(({ name, kind }) => `${name} ${kind}`);

function importing(text, repo = createRepo()) {
  const file = join(scratchFolder('download'), 'chat.md');
  writeFileSync(file, text);
  repo.ok('handoff', 'import', file, '--id', ID);
  return repo;
}

for (const [kind, whole] of Object.entries({ pinned: WHOLE, unpinned: WHOLE.replace(/ sha256:\w+/g, '') }))
  test(`the whole of a ${kind} bundle brings the file that a cut copy lacked`, () => {
    const repo = importing(whole.slice(0, -200));
    assert.deepEqual(faults(repo), ['testing-plan.md missing']);
    if (kind === 'pinned') repo.edit(`${FOLDER}/requirements.md`, 'nobody overpays', 'nobody pays more');
    importing(whole, repo);
    assert.deepEqual([faults(repo), repo.read(`${FOLDER}/testing-plan.md`)], [[], filesOf(CHAIN)[3].text]);
  });

test('a missing document that a person has written since is not overwritten', () => {
  const repo = importing(WHOLE.slice(0, -200));
  const mine = `${filesOf(CHAIN)[3].text}\nMine.\n`;
  repo.write({ [`${FOLDER}/testing-plan.md`]: mine });
  assert.equal(importing(WHOLE, repo).read(`${FOLDER}/testing-plan.md`), mine);
});

test('a summary is read on lines of its own, and with its name in code', () => {
  for (const form of ['<details>\n<summary>$1</summary>', '<details open>\n\n<summary>\n<code>$1</code>\n</summary>'])
    assert.deepEqual(faults(importing(WHOLE.replace(/<details><summary>(.*)<\/summary>/g, form))), []);
});

test('a bundle that is cut inside a character loses only the cut document', () => {
  const bytes = Buffer.from(bundleOf(filesOf(CHAIN, (text) => `${text}\nPaid in 円.\n`)));
  const repo = importing(bytes.subarray(0, bytes.lastIndexOf('円') + 1));
  assert.deepEqual(faults(repo), ['testing-plan.md missing']);
  assert.match(repo.read(`${FOLDER}/design.md`), /円/);
});

test('the gate says that a document did not match its pin, whatever was edited since', () => {
  const repo = importing(WHOLE.replace('nobody overpays', 'nobody pays'));
  repo.ok('select', '--lane', 'short');
  repo.edit(`${FOLDER}/requirements.md`, /$/, '\n');
  assert.match(repo.json('advance').brief, /`requirements\.md` did not match its pin/);
});

test('a chat that settled one requirement is proposed the short lane, and a larger one is not', () => {
  const one = REQUIREMENTS.text.replace(/### Requirement 2[^]*?(?=\n## )/, '');
  const lanes = [one, REQUIREMENTS.text].map((text) => {
    const repo = importing(bundleOf([{ ...REQUIREMENTS, text }]));
    repo.ok('approve');
    return repo.json('status').lane;
  });
  assert.deepEqual(lanes, ['short', 'full']);
});

test('"." is the folder that the person is in, and a title keeps its stars', () => {
  const repo = createRepo({ 'docs/specs/README.md': 'Specs.\n', 'notes/requirements.md': REQUIREMENTS.text });
  const title = 'Export *.csv and *.tsv';
  repo.at('notes').ok('handoff', 'post', '.', '--title', title, '--confirmation', 'yes');
  assert.equal(repo.json('status').title, title);
});

test('the MCP tool reads a document that starts with a BOM, and refuses one that is too large', () => {
  const hello = { protocolVersion: '2025-06-18', capabilities: {}, clientInfo: { name: 'test', version: '1' } };
  const [marked, large] = [`\ufeff${REQUIREMENTS.text}`, 'a'.repeat(12e6)].map((text) => {
    const params = { name: 'handoff', arguments: { title: 'Split', documents: [{ ...REQUIREMENTS, text }] } };
    const asks = [
      { id: 1, method: 'initialize', params: hello },
      { id: 2, method: 'tools/call', params },
    ];
    const input = asks.map((ask) => `${JSON.stringify({ jsonrpc: '2.0', ...ask })}\n`).join('');
    const answers = createRepo().must(process.execPath, [join(PLUGIN, 'helper/dist/mcp.cjs')], input);
    return JSON.parse(answers.split('\n').at(-1)).result.content[0].text;
  });
  assert.equal(JSON.parse(marked).ok, true);
  assert.match(large, /requirements\.md is over 2 MB/);
});
