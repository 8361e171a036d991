import assert from 'node:assert/strict';
import { readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { strFromU8, unzipSync } from 'fflate';
import { NEEDS_GH, onGitHub, REPOSITORY } from '../support/github/index.ts';
import { createFolder, createRepo, DOCUMENTS, PLUGIN } from '../support/index.ts';
import { DRAFT, POST, received, TEXTS, writeDraft, writesTo } from './post-support.ts';

const documents = Object.entries(TEXTS).map(([name, text]) => ({ name, text }));

/** The tool, as a chat app with no checkout has it. */
async function handoffTool(t, variables = {}) {
  const { cwd, env } = createFolder().with({ env: variables });
  const client = new Client({ name: 'test', version: '0' });
  const args = [join(PLUGIN, 'helper/dist/mcp.cjs')];
  await client.connect(new StdioClientTransport({ command: process.execPath, args, cwd, env }));
  t.after(() => client.close());
  return async (input) => {
    const { content, isError } = await client.callTool({
      name: 'handoff',
      arguments: { title: 'Split a bill', documents, ...input },
    });
    return isError ? { error: content[0].text } : JSON.parse(content[0].text);
  };
}

function nodeAfterSelection(repo) {
  repo.ok('select', '--lane', 'full');
  return repo.json('advance').node;
}

test('build shows the settled prefix and what a yes would do, and changes nothing', () => {
  const repo = writeDraft(createRepo());
  const before = repo.git('status', '--porcelain', '--branch', '-uall');
  const output = repo.ok('handoff', 'build', 'draft-split', '--stage', 'requirements-settled');
  assert.match(
    output,
    /carries on from requirements-approval[^]*3 criteria[^]*Left out.*design\.md[^]*open a local item/,
  );
  assert.match(output, /artifacts: +brainstorm\.md sha256:\w{64}, requirements\.md sha256:\w{64}\n/);
  assert.equal(repo.git('status', '--porcelain', '--branch', '-uall'), before);
});

test('a partial brainstorm passes only while exploring, and bad input is named', () => {
  const repo = writeDraft(createRepo(), { 'brainstorm.md': '# Brainstorm: Tips\n\nHalf a thought.\n' });
  const build = (...args) => repo.cli('handoff', 'build', ...args);
  assert.equal(build(DRAFT).status, 1);
  assert.match(build(DRAFT, '--stage', 'exploring', '--out', 'tips.md').stdout, /^Handoff: Tips\n/);
  assert.match(repo.read('tips.md'), /Half a thought/);
  assert.match(build(DRAFT, '--stage', 'exploring', '--out', 'README.md').stderr, /README\.md exists/);
  assert.match(build(DRAFT, '--arm').stderr, /need GitHub/);
  assert.match(build('draft-none').stderr, /neither a draft nor a folder/);
  assert.match(build().stderr, /no title/);
  symlinkSync(repo.path('README.md'), repo.path(`${DRAFT}/requirements.md`));
  assert.match(build(DRAFT).stderr, /requirements\.md is no regular file/);
});

test('with no GitHub, post opens a local item that has the documents', () => {
  const repo = writeDraft(createRepo(), { 'requirements.md': TEXTS['requirements.md'] });
  const post = () => repo.json(...POST, '--title', 'Tab: share it').workItem;
  assert.deepEqual([post(), post()], ['tab-share-it', 'tab-share-it']);
  assert.equal(nodeAfterSelection(repo), 'requirements-approval');
  assert.match(repo.read('docs/specs/tab-share-it/requirements.md'), /SHALL/);
});

test('an MCP client with no checkout gets a summary, posts after the yes, and resumes', NEEDS_GH, async (t) => {
  const { github } = await onGitHub(t);
  const handoff = await handoffTool(t, github.env);
  const input = { repository: REPOSITORY };
  assert.match((await handoff(input)).summary, /open an issue in acme\/tab/);
  assert.match((await handoff({ ...input, carrier: 'artifact' })).page, /id="the-loop-spec-files"/);
  assert.deepEqual(github.requests(), []);

  github.failNext({ method: 'POST', path: '/comments$' });
  assert.match((await handoff({ ...input, confirmation: 'yes' })).error, /unfinished/);
  github.requests();
  assert.equal((await handoff({ ...input, confirmation: 'yes' })).workItem, 'issue-1');
  assert.deepEqual(writesTo(github), ['issues/1/comments']);
  assert.deepEqual(received(github).texts, TEXTS);
});

test('with no repository the MCP tool gives a bundle that imports, and unattended it refuses', async (t) => {
  const { bundle } = await (await handoffTool(t))({ documents: documents.slice(0, 1), confirmation: 'yes' });
  const repo = createRepo();
  repo.write({ 'handoff.md': bundle });
  repo.ok('handoff', 'import', 'handoff.md');
  assert.equal(nodeAfterSelection(repo), 'brainstorm-approval');

  const unattended = await handoffTool(t, { THE_LOOP_WORK_ITEM: 'issue-9' });
  assert.match((await unattended({ confirmation: 'yes' })).error, /unattended run/);
});

test('the skill zip is the same in every time zone, has what it links, and its example imports', () => {
  const repo = createRepo();
  const [zip, other] = ['UTC', 'Asia/Tokyo'].map((TZ) => {
    const out = createFolder().path('skill.zip');
    repo
      .with({ cwd: PLUGIN, env: { TZ } })
      .must(process.execPath, ['--import', 'tsx', 'helper/scripts/skill-zip.ts', out]);
    return readFileSync(out);
  });
  assert.deepEqual(zip, other);
  const entries = unzipSync(zip);
  const read = (name) => strFromU8(entries[`handoff-to-the-loop/${name}`]);
  for (const [, name] of read('SKILL.md').matchAll(/\]\((.*?)\)/g)) assert.ok(read(name), name);
  assert.match(read('templates/design.md'), /## Security design/);
  assert.doesNotMatch(read('example-bundle.md'), /sha256/);

  repo.write({ 'handoff.md': read('example-bundle.md') });
  repo.ok('handoff', 'import', 'handoff.md');
  assert.equal(nodeAfterSelection(repo), 'requirements-approval');
});

test('the summary lists decisions and constraints, and a posted draft leaves nothing for git to see', () => {
  const repo = createRepo();
  const { file } = repo.json('start', 'Split a bill', '--draft');
  const more = '\n## Decisions\n\n- **Cents** over floats: no rounding.\n\n## Constraints\n\nNo new dependency.\n';
  repo.write({ [file]: DOCUMENTS['requirements-definition'].text + more });
  assert.match(
    repo.json('handoff', 'build', 'draft-split-a-bill').summary,
    /rejected:\n- Cents over floats[^]*Constraints.*\n- No new dependency/,
  );
  const post = () => repo.json('handoff', 'post', 'draft-split-a-bill', '--confirmation', 'yes').workItem;
  assert.deepEqual([post(), post()], ['split-a-bill', 'split-a-bill']);
  assert.doesNotMatch(repo.git('status', '--porcelain', '--untracked-files=all'), /draft-/);
});
