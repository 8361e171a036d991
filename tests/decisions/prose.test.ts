import assert from 'node:assert/strict';
import { test } from 'node:test';
import { parseTyped } from '../../helper/src/adapters/claude-code/typed-arguments.ts';
import { copyOf, createRepo, ID, recordOf, repoAt } from '../support/index.ts';
import '../support/wired.ts';

const lastOf = (repo, type, folder?) => recordOf(repo, folder).findLast((entry) => entry.type === type);

test('what a person asks to change is recorded as typed, whatever flags it speaks of', () => {
  const atGate = repoAt('requirements-approval');
  const messages = [
    'the help should show --repository acme/api as its example',
    'the help should show --repository acme/api',
    '--repository acme/api is the better example',
    '--json should print one line',
    'the hook should accept -m TEXT',
  ];
  for (const message of messages) {
    const repo = copyOf(atGate);
    assert.equal(repo.type(`/the-loop:request-changes ${message}`).reason, undefined);
    assert.equal(lastOf(repo, 'changes-requested').message, message);
  }
  atGate.type(`/the-loop:request-changes ${ID} --reason the --force flag is missing`);
  assert.equal(lastOf(atGate, 'changes-requested').message, 'the --force flag is missing');
});

test('approve, pause and work-on take prose too, and a flag that it only speaks of grants nothing', () => {
  const repo = repoAt('requirements-approval');
  assert.match(repo.type('/the-loop:approve --lane quick').reason, /--lane is no flag/);
  assert.match(repo.type('/the-loop:approve --repository acme/api').reason, /does not span acme\/api/);
  repo.type('/the-loop:approve fine with --repository acme/api there, but do not --land');
  assert.equal(lastOf(repo, 'approved').message, 'fine with --repository acme/api there, but do not --land');
  assert.equal(lastOf(repo, 'land-authorized'), undefined);
  repo.type('/the-loop:pause until --repository acme/api works');
  assert.equal(lastOf(repo, 'paused').reason, 'until --repository acme/api works');

  const fresh = createRepo();
  assert.match(fresh.type('/the-loop:work-on --quick fix it').reason, /--quick is no flag/);
  assert.match(fresh.type('/the-loop:work-on --lan quick fix it').reason, /--lan is no flag/);
  fresh.type('/the-loop:work-on --id loud "--verbose has no effect without --draft"');
  assert.equal(lastOf(fresh, 'started', 'docs/specs/loud').title, '--verbose has no effect without --draft');
});

test('a first word that is also the name of a landed item is prose', () => {
  const repo = createRepo();
  for (const title of ['help', 'tips']) {
    repo.ok('start', title);
    repo.ok('select', '--lane', 'quick', '--verify', 'git --version');
    if (title === 'tips') break;
    repo.write({ 'help.txt': 'Help.\n' });
    for (const verb of ['prove', 'advance']) repo.ok(verb);
    repo.commit();
    repo.ok('land');
  }
  repo.type('/the-loop:pause help is needed elsewhere');
  assert.equal(lastOf(repo, 'paused', 'docs/specs/tips')?.reason, 'help is needed elsewhere');
});

test('flags that give no authority count before prose and after it', () => {
  const kinds = { '-m': 'text', '--bug': 'switch' } as const;
  for (const line of ['--bug looks good', 'looks good --bug', '-m looks good --bug', '--bug -m=looks good']) {
    const { flags, text } = parseTyped(line, kinds);
    assert.deepEqual([[...flags.keys()], text], [['--bug'], 'looks good'], line);
  }
  assert.deepEqual([...parseTyped('-m "looks good" --bug', kinds).flags.values()], [['looks good'], ['']]);
  assert.equal(parseTyped('-m the --bug flag is fine', kinds).flags.size, 0);
});

test('--repository still addresses a loop that the item spans', () => {
  const repo = repoAt('implementation');
  repo.ok('graph', 'repos', '--repository', 'acme/api');
  const refusal = repo.cli('request-changes', '--repository', 'acme/api', '-m', 'round up').stderr.split('\n')[0];
  for (const line of [
    '--repository acme/api round up',
    `--repository=acme/api ${ID} round up`,
    'round up --repository acme/api',
  ])
    assert.ok(repo.type(`/the-loop:request-changes ${line}`).reason.includes(refusal.replace(/^the-loop: /, '')), line);
  assert.match(refusal, /acme\/api/);
  assert.match(repo.type('/the-loop:request-changes --repository acme/apj round up').reason, /does not span/);
});
