import assert from 'node:assert/strict';
import { test } from 'node:test';
import { profileFlags } from '../../helper/src/repo/sandbox/sandbox-exec.ts';
import { branchWith, itemWith, wordsOf } from '../proof/challenge-support.ts';
import { createRepo, FOLDER, ID, SOLUTION } from '../support/index.ts';
import { bwrapWithout, NEEDS_BWRAP, pathWithBwrap, pathWithoutBwrap } from './support.ts';

const NONE = { env: { PATH: pathWithoutBwrap() } };
const shell = (repo, command) =>
  repo.hook('PreToolUse', { tool_name: 'Bash', tool_input: { command } })?.hookSpecificOutput?.permissionDecision;

test('a sandbox counts only once it is seen to hold', NEEDS_BWRAP, () => {
  const repo = createRepo();
  const withPath = (PATH) => repo.with({ env: { PATH } }).json('sandbox');
  assert.deepEqual([repo.json('sandbox').state, repo.json('sandbox').sandbox], ['on', 'bubblewrap']);
  const faults: [string, RegExp][] = [
    [pathWithBwrap('while [ "$1" != -- ]; do shift; done; shift; exec "$@"'), /let a program write to/],
    [bwrapWithout('--unshare-net'), /let a program reach a port/],
    [pathWithBwrap('echo "bwrap: No permissions to create new namespace" >&2; exit 1'), /No permissions/],
    [pathWithBwrap('exit 0'), /ran no program/],
  ];
  for (const [path, why] of faults) {
    const { ok, state, message } = withPath(path);
    assert.deepEqual([ok, state, why.test(message)], [false, 'none', true], message);
  }
  const inHost = repo.with({ env: { PATH: faults[2][0], SANDBOX_RUNTIME: '1' } }).json('sandbox');
  assert.match(`${inHost.message} ${inHost.fix}`, /inside Claude Code's own.*excludedCommands/);
  assert.equal(repo.git('status', '--porcelain'), '');
});

test('with no sandbox, challenge runs nothing and could not tell, until a person turns it off', NEEDS_BWRAP, () => {
  const repo = branchWith(SOLUTION).with(NONE);
  const command = ['--command', `touch "$HOME/../ran-${process.pid}"; node --test`, '--budget', '0'];
  const { ok, bites, note, unchecked } = repo.json('challenge', ...command);
  assert.deepEqual([ok, bites, repo.exists(`${repo.env.HOME}/../ran-${process.pid}`)], [true, null, false]);
  assert.match(`${note} ${unchecked.fix}`, /could not tell.*not installed.*install.* bubblewrap[^]*sandbox off/i);
  assert.equal(repo.cli('challenge', '--strict').status, 1);
  assert.match(repo.json('doctor').checks.find(({ check }) => check === 'sandbox').fix, /bubblewrap/);

  assert.match(repo.type('/the-loop:sandbox off').systemMessage, /Ada Example turned the sandbox off/);
  assert.equal(repo.json('challenge').bites, true);
  assert.equal(repo.clone().with(NONE).json('sandbox').state, 'none');
  repo.ok('sandbox', 'on');
  assert.equal(repo.json('sandbox').state, 'none');
});

test(
  'with no sandbox an item lands, its brief says what was not checked, and the agent cannot turn it off',
  NEEDS_BWRAP,
  () => {
    const repo = itemWith().with(NONE);
    const agent = repo.with({ env: { CLAUDECODE: '1' } });
    assert.deepEqual([agent.cli('sandbox', 'off').status, agent.json('sandbox').state], [1, 'none']);
    assert.equal(shell(repo, 'env -u CLAUDECODE the-loop sandbox off'), 'deny');
    assert.equal(shell(repo, 'claude -p "/the-loop:sandbox off"'), 'deny');
    assert.equal(shell(repo, 'echo {} > .git/the-loop-sandbox.json'), 'deny');
    assert.equal(repo.askToWrite('.git/the-loop-sandbox.json').permissionDecision, 'deny');
    assert.notEqual(shell(repo, 'the-loop sandbox'), 'deny');

    const proof = repo.json('prove');
    assert.deepEqual([proof.ok, wordsOf(proof)], [true, 'R1.1 untested, R1.2 untested, R2.1 untested, A1 untested']);
    assert.match(repo.json('advance').brief, /could not tell whether the tests need the change: there is no sandbox/);
    repo.ok('approve');
    repo.ok('land');
    assert.equal(repo.json('status', ID).state, 'complete');
  },
);

test('with no sandbox a misnamed test still blocks, and the runs are made once there is one', NEEDS_BWRAP, () => {
  const repo = itemWith();
  repo.edit(`${FOLDER}/evidence/tests.md`, 'R1.1: ', 'R1.1: no such ');
  assert.match(wordsOf(repo.with(NONE).json('prove')), /^R1.1 unshown, R1.2 untested/);
  assert.match(wordsOf(repo.json('prove')), /^R1.1 unshown, R1.2 shown/);
});

test("macOS's profile holds no path, and shuts each listening port but a service's", () => {
  const odd = '/a") (allow default) ("';
  const flags = profileFlags({ writable: [odd], temp: '/t', borrowed: [], ports: [7000] }, ['/h/.ssh'], [5432, 7000]);
  const profile = flags.at(-1);
  assert.deepEqual(flags.slice(0, -1), ['-D', `PATH0=${odd}`, '-D', 'PATH1=/t', '-D', 'PATH2=/h/.ssh', '-p']);
  assert.deepEqual(
    [profile.includes('/a"'), profile.includes(':5432'), profile.includes(':7000')],
    [false, true, false],
  );
  assert.match(profile, /deny file-read\* \(subpath \(param "PATH2"\)\)/);
});
