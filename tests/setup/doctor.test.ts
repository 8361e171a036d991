import assert from 'node:assert/strict';
import { existsSync, mkdirSync, readdirSync, statSync, symlinkSync, utimesSync } from 'node:fs';
import { hostname } from 'node:os';
import { delimiter, dirname, join } from 'node:path';
import { test } from 'node:test';
import { CLAUDE } from '../support/claude.ts';
import { createFolder, createRepo, FOLDER, ID, repoAt, scratchFolder, type Repo } from '../support/index.ts';

import { standIns } from '../support/programs.ts';

const skip = process.platform === 'win32' && 'the stand-in programs are shell scripts';
const GIT = process.env
  .PATH!.split(delimiter)
  .map((folder) => join(folder, 'git'))
  .find(existsSync)!;

/** A PATH with git and the given stand-ins alone, so that no installed Claude Code is ever started. */
function withPrograms(repo: Repo, versions: Record<string, string> = { claude: '2.1.196 (Claude Code)' }) {
  const bin = standIns({ node: '', npm: '', ...versions });
  if (!versions.git) symlinkSync(GIT, join(bin, 'git'));
  return repo.with({ env: { PATH: bin } });
}

/** All that is not `ok`, as text. The exit status must agree with it, and each must have its fix. */
function troubles(repo: Repo) {
  const { status, stdout } = repo.cli('doctor', '--json');
  const { ok, checks } = JSON.parse(stdout);
  // This PATH has no sandbox, and the tests of the sandbox check what doctor says of that.
  const found = checks.filter((each) => each.status !== 'ok' && each.check !== 'sandbox');
  const isFaulty = found.some((check) => check.status === 'fault');
  assert.deepEqual({ ok, status }, { ok: !isFaulty, status: isFaulty ? 1 : 0 });
  for (const { fix, message } of found) assert.ok(fix, message);
  return found.map((each) => `${each.status} ${each.check}: ${each.message} ${each.fix}`).join('\n');
}

const stampsIn = (folder: string) =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' }).map((path) => [
    path,
    statSync(join(folder, path)).mtimeMs,
  ]);

test('a sound project has no fault, also from a subfolder, and nothing is written', { skip }, () => {
  const repo = withPrograms(repoAt('requirements-definition'));
  const before = [repo.root, repo.env.HOME!].map(stampsIn);
  assert.equal(troubles(repo), '');
  assert.match(repo.with({ cwd: 'src' }).ok('doctor'), /recorded as Ada Example.*No fault found\.$/s);
  assert.deepEqual([repo.root, repo.env.HOME!].map(stampsIn), before);
});

test('old programs are faults; a missing host, and being outside a repository, are notes', { skip }, () => {
  const folder = createFolder();
  assert.match(troubles(withPrograms(folder, {})), /^note host: .*\nnote repository: .*$/);
  folder.write({ 'old.cjs': "Object.defineProperty(process.versions, 'node', { value: '20.9.0' });" });
  const old = withPrograms(folder, { git: 'git version 2.9.5 (Apple Git-1)', claude: '2.1.99 (Claude Code)' });
  assert.match(
    troubles(old.with({ env: { NODE_OPTIONS: '--require ./old.cjs' } })),
    /^fault node: .*20\.17.*\nfault git: .*2\.30.*\nfault host: .*2\.1\.196.*claude update/,
  );
  assert.match(troubles(createRepo().with({ env: { PATH: scratchFolder('bin') } })), /^fault git: No working git/);
});

test("the real Claude Code's version is read", { skip }, () => {
  const { checks } = createFolder()
    .with({ env: { PATH: dirname(CLAUDE) } })
    .json('doctor');
  assert.match(checks.find(({ check }) => check === 'host').message, /^Claude Code \d+\.\d+\.\d+$/);
});

test('the setting that switches hooks off is named, unless a nearer one overrides it', { skip }, () => {
  const repo = withPrograms(createRepo());
  const user = join(repo.env.HOME!, '.claude/settings.json');
  repo.write({ [user]: '\uFEFF{ "disableAllHooks": true, "enabledPlugins": { "other@the-loop": false } }\r\n' });
  assert.match(troubles(repo), /^fault hooks: .*home-.*settings\.json sets disableAllHooks.*$/);
  const elsewhere = scratchFolder('config');
  repo.write({ [join(elsewhere, 'settings.json')]: '{ "enabledPlugins": { "the-loop@team": false } }' });
  const moved = repo.with({ env: { CLAUDE_CONFIG_DIR: elsewhere } });
  assert.match(troubles(moved), /^fault hooks: .*config-.* disables the plugin.*the-loop@team.*$/);
  repo.write({ '.claude/settings.json': '{ "disableAllHooks": false, "enabledPlugins": { "the-loop@team": true } }' });
  assert.equal(troubles(repo) + troubles(moved), '');
  repo.write({ '.claude/settings.local.json': '{ "disableAllHooks": true }' });
  assert.match(troubles(repo.with({ cwd: 'src' })), /^fault hooks: .*settings\.local\.json sets/);
  repo.write({ '.claude/settings.local.json': '{ "key": hunter2 }' });
  assert.match(troubles(repo), /^note hooks: (?!.*hunter2).*settings\.local\.json cannot be read/);
});

test("Claude Code's shell without the marker, and guard: off, are faults", { skip }, () => {
  const repo = withPrograms(createRepo()).with({ env: { CLAUDECODE: '1' } });
  assert.match(troubles(repo), /^fault hooks: .*SessionStart.*$/);
  repo.write({ '.the-loop/config.yaml': 'guard: off\nlanes: full\n' });
  assert.match(
    troubles(repo.with({ env: { THE_LOOP_AGENT_SHELL: '1' } })),
    /^fault config: .*guard: off.*\nnote config: .*config\.yaml:2: .*Did you mean "lane"\?$/,
  );
});

test('a broken config hides neither a missing name nor an ignored spec folder', { skip }, () => {
  const repo = withPrograms(createRepo());
  repo.write({ '.the-loop/config.yaml': 'lane: full\nguard: maybe\n', '.gitignore': 'dist\n*.jsonl\n' });
  repo.git('config', '--global', '--unset', 'user.name');
  assert.match(
    troubles(repo),
    /^fault config: .*yaml:2: .*\nnote name: .*\nfault specs: \.gitignore:2 \(\*\.jsonl\).*$/,
  );
  assert.match(repo.cli('doctor').stdout, /Next: Remove or narrow that rule.*2 faults to mend/s);
  repo.write({ '.gitignore': '*.jsonl\n!record.jsonl\n' });
  assert.doesNotMatch(troubles(repo), /specs/);
});

test('a held lock is no fault, a stale one is, and the fixes that it and a binding name work', { skip }, () => {
  const repo = withPrograms(repoAt('requirements-definition'));
  const lock = repo.path(`.the-loop/run/locks/${ID}`);
  const ownedBy = (pid: number) => repo.write({ [`${lock}.owner`]: JSON.stringify({ pid, host: hostname() }) });
  mkdirSync(`${lock}.lock`, { recursive: true });
  ownedBy(process.pid);
  assert.equal(troubles(repo), '');
  utimesSync(`${lock}.lock`, 0, 0);
  assert.match(troubles(repo), /^fault locks: /);
  utimesSync(`${lock}.lock`, new Date(), new Date());
  ownedBy(Number(repo.must(process.execPath, ['-p', 'process.pid'])));
  const [activeItem] = readdirSync(repo.path('.the-loop/run/branches'));
  repo.write({ [`.the-loop/run/branches/${activeItem}`]: '{"id":' });
  assert.match(troubles(repo), /^fault locks: .*\nfault bindings: .*the-loop start ID.*$/);
  repo.ok('start', ID);
  assert.equal(troubles(repo), '');
});

test('each damaged record is named with its line, and a draft is not', { skip }, () => {
  const repo = withPrograms(repoAt('requirements-definition'));
  const record = `${FOLDER}/record.jsonl`;
  repo.write({
    [record]: `{"v":1,"type":"appro\n${repo.read(record)}`,
    'docs/specs/draft-idea/brainstorm.md': '# An idea\n',
    'docs/specs/future/record.jsonl': '{"v":99}\n',
    'docs/specs/headless/record.jsonl': 'no JSON\n',
  });
  assert.match(
    troubles(repo),
    /^fault records: .*future.*newer.*\nfault records: .*headless.*no entry that starts.*\nfault records: .*bill\/record\.jsonl:1: 1 line.*$/,
  );
  for (const path of ['docs/specs/future', 'docs/specs/headless', record]) repo.remove(path);
  assert.match(troubles(repo), /^note records: .*missing.*the-loop advance/);
  repo.ok('advance');
  assert.equal(troubles(repo), '');
});
