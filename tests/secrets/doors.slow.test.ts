import assert from 'node:assert/strict';
import { test } from 'node:test';
import { landItem, toLastGate } from '../drift/support.ts';
import { FOLDER, recordOf, repoAt, TITLE } from '../support/index.ts';
import { allOfGit, assertLacks, KEY, project, randomText, refused, TAIL, testFile } from './support.ts';

const REQUIREMENTS = `${FOLDER}/requirements.md`;
const TIP = { 'src/tip.js': 'export const tip = (cents) => cents / 10;\n' };
const tipTest = (body: string) => ({ 'test/tip.test.js': testFile(body, "import { tip } from '../src/tip.js';") });
const CRITERION = 'WHEN a bill is paid THEN the system SHALL add a tenth.';
const pageOf = (repo) => repo.read(repo.json('page').file);
const paperOf = (repo, folder = FOLDER) => repo.read(`${folder}/record.jsonl`) + repo.read(`${folder}/ticket.md`);

function quick(files = {}) {
  const repo = project(files);
  repo.ok('start', TITLE);
  repo.ok('select', '--lane', 'quick');
  return repo;
}

test('a key in a surviving mutant and in an assertion stays out of the record', () => {
  const repo = project({ '.the-loop/config.yaml': 'verify: [node --test]\n' });
  const code = `${TIP['src/tip.js']}export const isStaff = (key) => key === '${KEY}';\n`;
  const tests = tipTest(`test('tips', () => assert.equal(tip(10), 1, '${'long '.repeat(31)}${KEY}'));
test('runs', async () => void (await import('../src/tip.js')).isStaff(''));`);
  toLastGate(repo, 'tip', { 'src/tip.js': code, ...tests }, { [CRITERION]: ': tips' });
  const entry = recordOf(repo, 'docs/specs/tip').findLast(({ type }) => type === 'challenged');
  assert.match(JSON.stringify(entry.survivors), /redacted: GitHub token/);
  assertLacks(paperOf(repo, 'docs/specs/tip'));
  const before = repo.read('docs/specs/tip/record.jsonl');
  repo.ok('advance');
  assert.equal(repo.read('docs/specs/tip/record.jsonl'), before, 'a redacted brief is not shown again');
});

test('a log hides the values of ignored .env files, cookies and personal data, and keeps ordinary words', () => {
  const [root, nested] = [randomText('root', 20), randomText('nested', 24)];
  const repo = quick();
  const said = [nested, 'Set-Cookie: sid=s1d2e3; Path=/', 'grace@mail.org', '4242 4242 4242 4242'];
  const kept = 'app listens on 3000 in development, with postgres';
  repo.write({
    '.env': `PORT=3000\nNODE_ENV=development\nDB_NAME=app\nDB_PASSWORD=postgres\nEMPTY=\n  \nuse flake\nMAILER=${root}\n`,
    'apps/api/.env.local': `\ufeffexport SIGNING_SECRET="${nested}"\r\n`,
    'test/env.test.js': testFile(
      `test('env', () => { console.log(${JSON.stringify([...said, kept].join('\n'))}); assert.equal('${root}', 'x'); });`,
    ),
  });
  assert.equal(repo.cli('prove').status, 1);
  const log = repo.read(`${FOLDER}/evidence/V1.txt`);
  for (const value of [root, nested, 's1d2e3', 'grace@', '4242']) assert.ok(!log.includes(value), value);
  assert.ok(log.includes(kept));
  assert.match(log, /Set-Cookie: sid=\[redacted: cookie\]; Path=\//);
});

test('an e-mail address is kept in a note and in a commit message', () => {
  const repo = quick();
  repo.write({ ...TIP, ...tipTest("test('tips', () => assert.equal(tip(10), 1));") });
  repo.ok('advance', '--note', 'Ask grace@mail.org');
  repo.ok('prove');
  repo.ok('land', '-m', 'Tip\n\nCo-authored-by: Grace <grace@mail.org>');
  assert.match(repo.git('log', '-1', '--format=%B'), /<grace@mail\.org>/);
  assert.match(repo.read(`${FOLDER}/ticket.md`), /Ask grace@mail\.org/);
});

test('a command that holds a key is refused by every route, and one with a stand-in password runs', () => {
  const command = `node -e "require('fs').writeFileSync('ran', '')" ${KEY}`;
  const repo = quick();
  assertLacks(refused(repo, ['select', '--verify', command, '--save'], /holds a secret.*\n.*variable/));
  refused(repo, ['init', '--verify', command], /holds a secret/);
  assertLacks(repo.read('.the-loop/config.yaml') + paperOf(repo));
  repo.ok('start', '--bug');
  refused(repo, ['prove', '--red', '--', command], /holds a secret/);

  const fresh = project({ '.the-loop/config.yaml': `verify: [${JSON.stringify(command)}]\n` });
  fresh.ok('start', TITLE);
  refused(fresh, ['select', '--lane', 'quick'], /holds a secret/);
  assertLacks(paperOf(fresh));

  const planned = repoAt('design-approval');
  planned.edit(`${FOLDER}/testing-plan.md`, /(?<=- \[ \] [^`\n]*`)[^`]+/, command);
  planned.ok('waive', '--reason', 'it is a sample');
  planned.ok('advance');
  planned.ok('approve');
  planned.ok('graph', 'force', '--to', 'verification', '--reason', 'hurry');
  refused(planned, ['prove'], /holds a secret/);
  for (const each of [repo, fresh, planned]) assert.ok(!each.exists('ran'));

  const local = 'node -e 0 postgres://postgres:postgres@localhost/test JWT_SECRET=test-secret';
  repo.ok('select', '--verify', local);
  assert.deepEqual(recordOf(repo).findLast(({ verify }) => verify).verify, [local]);
});

test('a test whose title holds a key is shown, sealed and followed, also where the .env is absent', () => {
  const repo = project();
  repo.write({ '.env': `PARTNER_TOKEN=${TAIL}\n` });
  const tests = tipTest(
    [
      `const key = ['${TAIL.slice(0, 9)}', '${TAIL.slice(9, 18)}', '${TAIL.slice(18, 27)}', '${TAIL.slice(27)}'].join('');`,
      'test(`tips for ${key}`, () => assert.equal(tip(10), 1));',
      "test('bills ghp_' + key, () => assert.equal(tip(20), 2));",
      "test('bills nobody', () => assert.equal(tip(0), 0));",
    ].join('\n'),
  );
  const criteria = { [CRITERION]: ': tips for', [`${CRITERION} Twice.`]: ': bills [redacted: GitHub token]' };
  landItem(repo, 'tip', { ...TIP, ...tests }, criteria);
  assertLacks(allOfGit(repo));
  const states = (each) => each.json('drift', '--all').criteria.map(({ state }) => state);
  const clone = repo.clone();
  for (const each of [repo, clone]) assert.deepEqual(states(each), ['holds', 'holds']);
  clone.edit('src/tip.js', '/ 10', '/ 5');
  assert.deepEqual(states(clone), ['failing', 'failing']);
});

test('the page shows a deleted check beside a line that only names a token, and hides a real one alone', () => {
  const line = 'const token = base64url(user.id);\n';
  const repo = quick({ 'src/door.js': `${line}if (!user.admin) throw new Error();\nconst key = '${KEY}';\n` });
  repo.write({ 'src/door.js': `${line}const key = '${KEY.slice(0, 20)}${randomText('other', 20)}';\n` });
  const page = pageOf(repo);
  assert.match(page, /token = base64url\(user\.id\)[^]*user\.admin[^]*key = '\[redacted: GitHub token\]'/);
  assertLacks(page);
});

test('a key holds a document at its gate, and a waiver leaves no copy and no false amendment', () => {
  const repo = repoAt('requirements-approval');
  repo.edit(REQUIREMENTS, 'the same share.', `the same share, for ${KEY}.`);
  assertLacks(refused(repo, ['approve'], /requirements\.md:\d+: .*literal secret/));
  repo.ok('waive', '--reason', 'it is revoked');
  repo.ok('advance');
  repo.ok('approve');
  assert.equal(repo.json('advance').node, 'design');
  assertLacks(paperOf(repo) + pageOf(repo));

  const amendment = () => {
    repo.ok('waive', '--reason', 'it is revoked');
    return repo.json('advance').brief.split('since it was approved')[1];
  };
  repo.edit(REQUIREMENTS, KEY, `ghp_${randomText('second')}`);
  assert.match(amendment(), /@@ a hidden value changed/);
  repo.edit(REQUIREMENTS, /ghp_\w+/, KEY);
  repo.edit(REQUIREMENTS, 'Tips, and', 'Taxes, and');
  const diff = amendment();
  assert.match(diff, /^\+Taxes/m);
  assert.doesNotMatch(diff, /^[-+].*same share/m);
  assertLacks(paperOf(repo) + pageOf(repo));
});

test('a value that only the .env knows holds the design, unless that text was approved before', () => {
  const repo = repoAt('requirements-approval');
  repo.edit(REQUIREMENTS, 'Tips, and', `${TAIL}, and`);
  repo.ok('advance');
  repo.ok('approve');
  repo.write({ '.env': `PARTNER_TOKEN=${TAIL}\n` });
  assert.equal(repo.json('advance').node, 'design');
  repo.edit(REQUIREMENTS, 'paying by dish', 'paying by card');
  assert.equal(repo.json('advance').node, 'requirements-approval');

  const designed = repoAt('design-approval');
  designed.write({ '.git/info/exclude': '.env\n', '.env': `PARTNER_TOKEN=${TAIL}\n` });
  designed.edit(`${FOLDER}/design.md`, 'A pure function', `With ${TAIL}, a pure function`);
  refused(designed, ['approve'], /design\.md:\d+: .*PARTNER_TOKEN/);
});

test('a key in a file of the folder that no gate reads is not committed', () => {
  const repo = quick();
  repo.write({ ...TIP, ...tipTest("test('tips', () => assert.equal(tip(10), 1));") });
  repo.ok('prove');
  repo.write({ [`${FOLDER}/scratch.txt`]: `\n${KEY}\n` });
  refused(repo, ['land'], /changed after its brief[^]*scratch\.txt/);
  refused(repo, ['land'], /scratch\.txt holds a secret/);
  repo.ok('start', 'Another');
  assertLacks(allOfGit(repo));
});
