import assert from 'node:assert/strict';
import { chmodSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { test } from 'node:test';
import { createRepo, repoAt, scratchFolder, TITLE, type Repo } from '../support/index.ts';
import { answerTo } from './support.ts';

const CONFIG = '.the-loop/config.yaml';
const HARNESS = '.the-loop/harness-config.yaml';
const skip = process.platform === 'win32' && 'the stand-in program is a shell script';

function said(repo: Repo, line: string) {
  const { stdout, stderr } = repo.cli(...line.split(' '));
  return (stdout + stderr).replace(/\s+/g, ' ');
}

/** With a stand-in first on the PATH, so that no installed Claude Code is ever started. */
function withHost(repo: Repo, version = '2.1.196') {
  const claude = join(scratchFolder('bin'), 'claude');
  repo.write({ [claude]: `#!/bin/sh\necho '${version} (Claude Code)'\n` });
  chmodSync(claude, 0o755);
  return repo.with({ env: { PATH: `${dirname(claude)}:${repo.env.PATH}` } });
}

const checkOf = (repo: Repo, name: string) => repo.json('doctor').checks.find(({ check }) => check === name);

test('guard: always holds from either config file, and from the one in use alone', () => {
  const repo = createRepo();
  const answer = () => repo.askToWrite('src/new.js')?.permissionDecision;
  repo.write({ [HARNESS]: 'guard: always\n' });
  assert.equal(answer(), 'deny');
  repo.write({ [HARNESS]: Buffer.from('\ufeffguard: always\r\n', 'utf16le') });
  assert.equal(answer(), 'deny');
  repo.write({ [CONFIG]: 'guard: item\n' });
  assert.equal(answer(), undefined);
  assert.match(said(repo, 'status'), /harness-config\.yaml:1: warning: This file is ignored/);
});

test('a start that would open an issue is never spared its prompt, however the tracker is spelt', () => {
  const repo = createRepo();
  const answers = ['tracker:\n  github\n', '{ "tracker": "github" }', 'tracker: local # not github\n'].map((text) => {
    repo.write({ [HARNESS]: text });
    return answerTo(repo, 'Bash', { command: 'the-loop start "a title"' });
  });
  assert.deepEqual(answers, ['pass', 'pass', 'allow']);
});

test('a finding about a setting names the config that is in use', () => {
  const repo = repoAt('design');
  repo.write({ [HARNESS]: 'customInstructions:\n  docs:\n    - path: gone.md\n' });
  const { file } = repo.json('advance').findings.find(({ code }) => code === 'instructions-unresolved');
  assert.equal(file, HARNESS);
});

test("a package's own config is said to be ignored", { skip }, () => {
  const repo = withHost(createRepo());
  assert.doesNotMatch(said(repo, 'doctor') + said(repo, 'init'), /is ignored/);
  repo.write({ [`packages/api/${CONFIG}`]: 'guard: always\n', [`test/fixtures/${CONFIG}`]: '' });
  const ignored = /packages\/api\/\.the-loop\/config\.yaml:1: (warning: )?This file is ignored/;
  for (const line of ['doctor', 'init', 'instructions', `start ${TITLE}`]) {
    const text = said(repo, line);
    assert.match(text, ignored, line);
    assert.doesNotMatch(text, /fixtures\/\.the-loop\/config\.yaml:1/, line);
  }
  for (const line of ['status', 'advance']) assert.match(said(repo.with({ cwd: 'packages/api' }), line), ignored, line);
});

test('a config.yml is said to be ignored', () => {
  const repo = createRepo();
  repo.write({ '.the-loop/config.yml': 'guard: always\n' });
  assert.match(said(repo, 'status'), /config\.yml:1: warning: This file is ignored: .* \.the-loop\/config\.yaml/);
});

test("every verb gives the config's warnings once, also when it is refused, and its JSON stays whole", { skip }, () => {
  const repo = withHost(repoAt('design'));
  assert.equal(repo.cli('status').stderr, '');
  repo.write({ [CONFIG]: 'customInstruction:\n  docs: []\n' });
  const lines =
    `instructions, status, status --all, trace, check, check --json, advance, advance --json, learn, scenarios,
    page, init, doctor, graph show, prove, land, pause, start split-a-bill`.split(/,\s+/);
  const counts = lines.map((line) => [line, said(repo, line).split('is no setting').length - 1]);
  assert.deepEqual(
    counts.filter(([, count]) => count !== 1),
    [],
  );
  assert.deepEqual(repo.json('instructions'), []);
});

test('a Claude Code older than the oldest that was tested is a fault', { skip }, () => {
  const statusWith = (version: string) => checkOf(withHost(createRepo(), version), 'host').status;
  assert.deepEqual(['2.1.139', '2.1.195', '2.1.196', '2.2.0'].map(statusWith), ['fault', 'fault', 'ok', 'ok']);
});

test("PowerShell never gets the hook's marker, so doctor finds no fault in its absence", { skip }, () => {
  const statusWith = (env: object) =>
    checkOf(withHost(createRepo()).with({ env: { CLAUDECODE: '1', ...env } }), 'hooks').status;
  const shells = [{ PSModulePath: 'Modules' }, { PSModulePath: 'Modules', MSYSTEM: 'MINGW64' }, {}];
  assert.deepEqual(shells.map(statusWith), ['note', 'fault', 'fault']);
});
