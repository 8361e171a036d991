import assert from 'node:assert/strict';
import { symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { artifactPage, artifactPin } from '../../helper/src/core/documents/handoff/artifact.ts';
import { buildHandoff } from '../../helper/src/core/documents/handoff/handoff.ts';
import { writeComments } from '../../helper/src/core/documents/handoff/write.ts';
import { NEEDS_GH, onGitHub } from '../support/github/index.ts';
import { recordOf, scratchFolder } from '../support/index.ts';
import { bundleOf, CHAIN, filesOf, hardFiles, TICKET } from './carried.ts';

const FOLDER = 'docs/specs/issue-1';
const BRANCH = 'the-loop/issue-1-split-a-bill';

const commentsFor = (files, options = {}) =>
  writeComments(buildHandoff({ files, carriedBy: TICKET, ...options }), files);
const importIn = (repo, folder = FOLDER) => recordOf(repo, folder).find(({ type }) => type === 'handoff-imported');

async function withIssue(t) {
  const { repo, github } = await onGitHub(t);
  github.issue({ title: 'Split a bill' });
  return { repo, github, post: (user, ...bodies) => bodies.map((body) => github.comment(1, user, body)) };
}

function assertCarried(repo, files) {
  for (const { name, text } of files) assert.equal(repo.read(`${FOLDER}/${name}`), text, name);
  assert.deepEqual(importIn(repo).faults, []);
}

test('starting from an issue imports its newest sound record, with parts, once', NEEDS_GH, async (t) => {
  const { repo, github, post } = await withIssue(t);
  const files = hardFiles(CHAIN.slice(0, 2), 300);
  const [other] = commentsFor(filesOf(CHAIN));
  post('sam', other);
  const [record] = post('sam', ...commentsFor(files, { approvedInChat: ['brainstorm.md'] }));
  post('stranger', other);
  post('sam', other.replace('v1', 'v2'));
  github.editComment(post('sam', other)[0].id, 'ada', `${other} `);

  const { findings } = repo.json('start', '1');
  assertCarried(repo, files);
  assert.equal(findings.filter(({ code }) => code === 'handoff-ignored').length, 3);
  assert.ok(github.state().comments.some(({ body }) => body.startsWith('Imported the handoff')));
  post('sam', other);
  repo.ok('approve');
  assert.equal(repo.json('start', '1').node, 'requirements-approval');
  assert.ok(repo.read(`${FOLDER}/brainstorm.md`).includes(`approvedVia: handoff ${record.html_url}`));
  assert.equal(repo.exists(`${FOLDER}/design.md`), false);
});

test(
  "a stranger's record writes nothing, and a part counts only from the record's author, after it",
  NEEDS_GH,
  async (t) => {
    const { repo, post } = await withIssue(t);
    const [record, first, ...rest] = commentsFor(hardFiles(CHAIN.slice(0, 2), 500));
    post('stranger', record);
    assert.match(repo.json('handoff', 'import', '1').error.message, /stranger is not authorized/);
    assert.equal(repo.git('status', '--porcelain', '--branch'), '## main...origin/main');

    post('sam', first, record, ...rest);
    post('ada', first);
    assert.match(
      repo.json('handoff', 'import', '1').handoff,
      /enters at brainstorming, demoted .* \(part 1 of \d is missing\)/,
    );
    assert.equal(repo.exists(`${FOLDER}/brainstorm.md`), false);
  },
);

test('the branch carrier is fetched and continued, unless it holds a symbolic link', NEEDS_GH, async (t) => {
  const { repo, github, post } = await withIssue(t);
  const files = hardFiles(CHAIN).map(({ name, text }) => ({
    name,
    text: text.replace('status: draft', 'status: approved'),
  }));
  post('sam', ...commentsFor(files, { carriedBy: { kind: 'branch', branch: BRANCH } }));
  const author = repo.clone();
  const push = (texts) => {
    author.write(Object.fromEntries(texts.map(({ name, text }) => [`${FOLDER}/${name}`, text])));
    author.commit();
    author.git('push', github.bare, `HEAD:refs/heads/${BRANCH}`);
  };
  push(files.slice(1));
  symlinkSync('../../../README.md', author.path(`${FOLDER}/brainstorm.md`));
  push([]);
  assert.match(repo.json('start', '1').error.message, /brainstorm.md is a symbolic link/);
  assert.equal(repo.git('branch', '--format=%(refname:short)'), 'main');

  author.remove(`${FOLDER}/brainstorm.md`);
  push(files);
  assert.equal(repo.json('start', '1').branch, BRANCH);
  assertCarried(repo, files);
  const { adopted, commit, baseBranch } = recordOf(repo, FOLDER)[0];
  assert.deepEqual([adopted, commit, baseBranch], [undefined, repo.git('rev-parse', 'main'), 'main']);
  post('sam', 'the-loop execute');
  assert.equal(repo.json('advance').node, 'design-approval');
});

test('the artifact carrier holds the item until the page is given', NEEDS_GH, async (t) => {
  const { repo, post } = await withIssue(t);
  const files = hardFiles(CHAIN.slice(0, 3));
  const specArtifact = { url: 'https://claude.ai/artifacts/1', pin: artifactPin(files) };
  const [record] = commentsFor(files, { carriedBy: { kind: 'artifact' }, specArtifact });
  const [{ html_url: url }] = post('sam', record);
  const downloads = scratchFolder('download');
  const save = (name, text) => (writeFileSync(join(downloads, name), text), join(downloads, name));
  const page = artifactPage('Split a bill', files);

  const { action, command } = repo.json('start', '1');
  assert.deepEqual(
    [action, command],
    ['RUN_EXTERNAL', `the-loop handoff import ${url} --id issue-1 --artifact PAGE.html`],
  );
  repo.ok('select', '--lane', 'quick');
  assert.equal(repo.json('status').currentNode, 'import-handoff');
  assert.equal(repo.askToWrite('src/split.js').permissionDecision, 'deny');
  const fromFile = (...flags) => repo.json('handoff', 'import', save('record.md', record), ...flags);
  assert.match(fromFile().error.fix, /--artifact FILE/);
  assert.match(
    fromFile('--artifact', save('p', page.replace('"name":"design.md"', '"name":"../x"'))).error.message,
    /none of/,
  );
  repo.ok('handoff', 'import', '1', '--artifact', save('page.html', page));
  assertCarried(repo, files);
  assert.equal(repo.json('status').currentNode, 'implementation');

  const respaced = save('respaced.html', page.replace('[{"name"', '[ {"name"'));
  assert.match(fromFile('--id', 'respaced', '--artifact', respaced).handoff, /does not match the pin of spec-artifact/);
  assert.match(fromFile('--id', 'gone', '--no-artifact').handoff, /brainstorm.md is missing/);
});

test("the pull request's gate goes by the approval that covers what was approved in chat", NEEDS_GH, async (t) => {
  const { repo, post } = await withIssue(t);
  post('sam', ...commentsFor(filesOf(CHAIN.slice(0, 2)), { approvedInChat: ['brainstorm.md'] }));
  repo.ok('start', '1');
  const checkedAfter = (reply) => {
    post('sam', reply);
    repo.ok('advance');
    repo.commit();
    const [{ approvals }] = repo.json('check', '--changed', '--verify-approvals');
    return approvals.map(({ node, status }) => `${node} ${status}`);
  };
  assert.deepEqual(checkedAfter('the-loop execute'), ['import-handoff failed']);
  assert.deepEqual(checkedAfter('approve'), ['requirements-approval verified']);
});

test('with tracker: github a bundle gets one issue, and a local ticket while GitHub is down', NEEDS_GH, async (t) => {
  const { repo, github } = await onGitHub(t);
  const files = filesOf(CHAIN.slice(0, 2));
  repo.write({
    '.the-loop/config.yaml': 'tracker: github\n',
    '.git/one.md': `# 42\n\n${bundleOf(files)}`,
    '.git/two.md': `# Tips\n\n${bundleOf(files)}`,
  });
  repo.commit();
  for (const how of ['opened', 'resumed']) {
    const opened = repo.json('handoff', 'import', '.git/one.md');
    assert.deepEqual([opened.workItem, opened.how], ['issue-1', how]);
  }
  assertCarried(repo, files);
  assert.ok(github.state().comments.some(({ body }) => body.startsWith('Imported the handoff')));

  github.down();
  assert.match(repo.ok('handoff', 'import', '.git/two.md'), /No issue was opened[^]*the-loop start tips/);
  github.down(false);
  assert.equal(repo.json('handoff', 'import', '.git/two.md').workItem, 'tips');
  assert.deepEqual(
    github.state().issues.map(({ title }) => title),
    ['42'],
  );
});

test('with tracker: github a saved record of a spec branch joins the issue that it came from', NEEDS_GH, async (t) => {
  const { repo, github } = await withIssue(t);
  repo.write({ '.the-loop/config.yaml': 'tracker: github\n' });
  repo.commit();
  const files = filesOf(CHAIN.slice(0, 2));
  const sender = repo.clone();
  sender.write(Object.fromEntries(files.map(({ name, text }) => [`${FOLDER}/${name}`, text])));
  sender.commit();
  sender.git('push', github.bare, `HEAD:refs/heads/${BRANCH}`);
  repo.write({ '.git/saved.md': commentsFor(files, { carriedBy: { kind: 'branch', branch: BRANCH } })[0] });
  repo.ok('handoff', 'import', '.git/saved.md');
  assert.equal(recordOf(repo, FOLDER).find(({ type }) => type === 'linked')?.number, 1);
  assert.equal(github.state().issues.length, 1);
});
