import assert from 'node:assert/strict';
import { test } from 'node:test';
import { readArtifactPage } from '../../helper/src/core/documents/handoff/artifact.ts';
import { NEEDS_GH, onGitHub, REPOSITORY } from '../support/github/index.ts';
import { createFolder } from '../support/index.ts';
import { DRAFT, jsonAsync, POST, received, startJira, TEXTS, writeDraft, writesTo } from './post-support.ts';

const TO_GITHUB = [...POST, '--repo', REPOSITORY];
const BY_TICKET = [...TO_GITHUB, '--carrier', 'ticket'];
const LONG = {
  ...TEXTS,
  'design.md': `${TEXTS['design.md']}\n## Notes\n\n${'Each guest pays 🙂 a share.\n'.repeat(2500)}`,
};
const COMMENT = 'issues/1/comments';

async function drafted(t, texts = TEXTS) {
  const { repo, github } = await onGitHub(t);
  return { repo: writeDraft(repo, texts), github };
}

test(
  'the ticket carrier posts the issue, the record, its parts and last the arming, each once despite 502s',
  NEEDS_GH,
  async (t) => {
    const { repo, github } = await drafted(t, LONG);
    for (const [path, times] of [
      ['/issues$', 1],
      ['/comments$', 3],
      ['/labels$', 1],
    ])
      github.failNext({ method: 'POST', path, times, afterWrite: true });
    const posted = repo.json(...BY_TICKET, '--arm', '--approved-in-chat', 'requirements.md');
    assert.deepEqual([posted.workItem, posted.armed, posted.warnings], ['issue-1', true, []]);
    assert.deepEqual(writesTo(github), ['issues', COMMENT, COMMENT, 'issues/1/labels', COMMENT]);

    const { texts, enter, approvedInChat, confirmation } = received(github);
    assert.deepEqual(texts, LONG);
    assert.deepEqual([enter, approvedInChat, confirmation], ['test-planning', ['requirements.md'], 'Yes, go.']);
    const { issues, comments } = github.state();
    assert.deepEqual(
      issues[0].labels.map(({ name }) => name),
      ['the-loop: auto-execute'],
    );
    assert.equal(comments.at(-1).body, 'the-loop start');
  },
);

test(
  "the branch carrier pushes only the documents, and leaves the person's checkout as it was",
  NEEDS_GH,
  async (t) => {
    const { repo, github } = await drafted(t);
    repo.write({ '.the-loop/config.yaml': 'tracker: github\n', 'unpushed.txt': 'mine\n' });
    repo.git('add', 'unpushed.txt');
    repo.git('commit', '-m', 'Not pushed');
    repo.write({ 'README.md': 'staged\n' });
    repo.git('add', 'README.md');
    const checkout = () => [
      repo.git('status', '--porcelain=v2', '--branch', '-uall', '--', ':!docs/specs'),
      repo.git('branch'),
    ];
    const before = checkout();

    assert.match(repo.ok(...POST), /Handed off as issue-1/);
    const branch = 'the-loop/issue-1-split-a-bill';
    const remote = (...args) => repo.run('git', ['--git-dir', github.bare, ...args]).stdout;
    assert.deepEqual(checkout(), before);
    assert.deepEqual(writesTo(github), ['issues', 'pulls', COMMENT]);
    assert.deepEqual(received(github).carriedBy, { kind: 'branch', branch, pull: 2 });
    assert.equal(github.state().pulls[0].draft, true);
    assert.deepEqual(
      remote('diff', '--name-only', 'main', branch).trim().split('\n'),
      ['brainstorm.md', 'design.md', 'requirements.md'].map((name) => `docs/specs/issue-1/${name}`),
    );
    assert.equal(remote('show', `${branch}:docs/specs/issue-1/design.md`), TEXTS['design.md']);

    const colleague = createFolder().with({ env: github.env });
    colleague.git('clone', github.bare, '.');
    assert.equal(colleague.json('handoff', 'import', '1').branch, branch);
    colleague.ok('select', '--lane', 'full');
    assert.equal(colleague.json('status').currentNode, 'brainstorm-approval');
  },
);

test(
  'the artifact carrier pins the page that build wrote, and posts nothing without an https URL for it',
  NEEDS_GH,
  async (t) => {
    const { repo, github } = await drafted(t);
    const { wrote } = repo.json('handoff', 'build', DRAFT, '--repo', REPOSITORY, '--carrier', 'artifact');
    const { pin } = readArtifactPage(repo.read(wrote));
    assert.match(repo.cli(...TO_GITHUB, '--carrier', 'artifact').stderr, /needs the page's URL/);
    assert.match(repo.cli(...TO_GITHUB, '--artifact-url', 'page.html').stderr, /is no https URL/);
    assert.deepEqual(github.requests(), []);

    const url = 'https://example.com/artifact/1';
    repo.ok(...TO_GITHUB, '--artifact-url', url);
    assert.deepEqual(writesTo(github), ['issues', COMMENT]);
    assert.deepEqual(received(github).specArtifact, { url, pin });
  },
);

test('a handoff that is interrupted at each write in turn ends with one of everything', NEEDS_GH, async (t) => {
  const { repo, github } = await drafted(t);
  const post = () => repo.cli(...TO_GITHUB, '--arm');
  const interrupt = (path) => {
    github.failNext({ method: 'POST', path });
    const { status, stderr } = post();
    assert.equal(status, 2, path);
    assert.match(stderr, /502[^]*Run the same handoff again/);
  };
  interrupt('/issues$');
  repo.git('config', 'remote.origin.pushurl', repo.path('nowhere'));
  assert.match(post().stderr, /git push failed[^]*unfinished at .*issues\/1/);
  repo.git('config', '--unset', 'remote.origin.pushurl');
  for (const path of ['/pulls$', '/comments$', '/labels$', '/comments$']) interrupt(path);
  assert.equal(post().status, 0);

  const { issues, pulls, comments } = github.state();
  assert.deepEqual([issues.length, pulls.length, comments.length], [1, 1, 2]);
  github.requests();
  assert.equal(post().status, 0);
  assert.deepEqual(writesTo(github), []);
});

test(
  "a missing part is cut to fit the posted record, whatever the yes is now, and a stranger's does not count",
  NEEDS_GH,
  async (t) => {
    const { repo, github } = await drafted(t, LONG);
    repo.ok(...BY_TICKET);
    const part = github.state().comments[1];
    github.deleteComment(part.id);
    github.comment(1, 'stranger', part.body);
    repo.ok(...BY_TICKET, '--confirmation', 'Yes, as I said, please go on with it.');
    const { user, body } = github.state().comments[2];
    assert.deepEqual([user.login, body], ['ada', part.body]);

    github.close(1);
    assert.match(repo.cli(...BY_TICKET).stderr, /which is closed/);
  },
);

test(
  'the Jira copy comes between the issue and the record, and is made once despite a 429 and a 502',
  NEEDS_GH,
  async (t) => {
    const { repo, github } = await drafted(t);
    const { jira, env } = await startJira(t);
    const before = [];
    jira.onCreate = () => before.push(...writesTo(github));
    jira.faults.push({ status: 429, headers: { 'retry-after': '0' } }, { status: 502, afterWrite: true });
    github.failNext({ method: 'POST', path: '/comments$' });
    const post = () => jsonAsync(repo.with({ env }), ...BY_TICKET, '--jira', 'PAY');
    await assert.rejects(post());
    assert.deepEqual((await post()).warnings, []);

    assert.deepEqual(before, ['issues']);
    assert.equal(received(github).mirror, 'jira:127.0.0.1/PAY-1');
    assert.deepEqual([...jira.logins], ['ada@example.com:made-up']);
    assert.equal(jira.issues.length, 1);
    const { project, summary, labels, description } = jira.issues[0].fields;
    assert.deepEqual(
      [project.key, summary, labels[0], description.type],
      ['PAY', 'Split a bill', 'the-loop-mirror', 'doc'],
    );
    assert.equal(description.content[0].content[1].marks[0].attrs.href, github.state().issues[0].html_url);
  },
);

test('a Jira copy that fails stops nothing, says why, and can be added later', NEEDS_GH, async (t) => {
  const { repo, github } = await drafted(t);
  const { jira, env } = await startJira(t);
  const post = (changes) => jsonAsync(repo.with({ env: { ...env, ...changes } }), ...BY_TICKET, '--jira', 'PAY');
  jira.faults.push({ status: 400 });
  assert.match((await post()).warnings.join(), /Jira answered 400: Not now/);
  assert.deepEqual(received(github).texts, TEXTS);
  assert.match((await post({ JIRA_API_TOKEN: '' })).warnings.join(), /needs JIRA_API_TOKEN/);
  const JIRA_BASE_URL = env.JIRA_BASE_URL.replace('http:', 'ftp:');
  assert.match((await post({ JIRA_BASE_URL })).warnings.join(), /no plain https address/);
  assert.match((await post({ JIRA_API_TOKEN: 'expired' })).warnings.join(), /token may have expired/);
  assert.equal((await post({ JIRA_API_TOKEN: 'narrow' })).mirror, 'jira:127.0.0.1/PAY-1');
  assert.equal(github.state().comments.length, 1);
});

test('with no yes, unattended, with a secret or with a section short, GitHub hears nothing', NEEDS_GH, async (t) => {
  const { repo, github } = await drafted(t);
  const refused = (from, args, reason) => {
    const { status, stderr } = from.cli(...args);
    assert.equal(status, 1, stderr);
    assert.match(stderr, reason);
    return stderr;
  };
  refused(repo, [...TO_GITHUB, '--confirmation', ' '], /before the person's yes/);
  refused(repo.with({ env: { THE_LOOP_WORK_ITEM: 'issue-9' } }), TO_GITHUB, /unattended run/);
  refused(repo, [...TO_GITHUB, '--approved-in-chat', 'design.md'], /furthest document/);
  repo.edit(`${DRAFT}/design.md`, '## Testing strategy', '## Other');
  refused(repo, TO_GITHUB, /no "Testing strategy" section/);
  const token = `ghp_${'a1'.repeat(18)}`;
  writeDraft(repo, { 'brainstorm.md': `# Idea\n\nUse ${token}.\n` });
  assert.ok(
    !refused(repo, [...TO_GITHUB, '--stage', 'exploring'], /brainstorm\.md:3: .*literal secret/).includes(token),
  );
  assert.deepEqual(github.requests(), []);
});
