import assert from 'node:assert/strict';
import { cpSync, existsSync, lstatSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { bash, claude, openSession, write } from '../support/claude.ts';
import { createFolder, createRepo, ID, PLUGIN, TITLE, walkTo, type Repo } from '../support/index.ts';

/** A clone of what a commit of the working tree would hold. */
function cloneTheLoop() {
  const source = createFolder();
  source.git('init');
  const listed = source.git(`--work-tree=${PLUGIN}`, 'ls-files', '-z', '--others', '--exclude-standard');
  for (const file of listed.split('\0').filter(Boolean)) cpSync(join(PLUGIN, file), source.path(file));
  source.commit();
  return source.clone();
}

function npm(repo: Repo, ...args: string[]) {
  const offline = repo.with({ env: { npm_config_offline: 'true', npm_config_audit: 'false' } });
  // On Windows `npm` is a .cmd file, which only a shell can start.
  const script = process.env.npm_execpath;
  return script?.endsWith('npm-cli.js') ? offline.must(process.execPath, [script, ...args]) : offline.must('npm', args);
}

function assertWalksWhenInstalledFrom(source: string) {
  const prefix = createFolder();
  prefix.write({ 'package.json': '{}' });
  npm(prefix, 'install', source);
  const packages = readdirSync(prefix.path('node_modules')).filter((name) => !name.startsWith('.'));
  assert.deepEqual(packages, ['the-loop']);

  const repo = createRepo().with({ plugin: prefix.path('node_modules/the-loop') });
  npm(repo, 'exec', '--no', '--prefix', prefix.root, '--', 'the-loop', 'start', TITLE);
  const { guidance } = walkTo(repo, 'requirements-definition', { lane: 'short' });
  assert.match(guidance, /EARS/);
  assert.match(repo.read(`docs/specs/${ID}/requirements.md`), /# Requirements: Split a bill/);
  walkTo(repo, 'complete');
  repo.ok('land');
  assert.match(repo.git('show', 'main:src/split.js'), /export function split/);
  assert.equal(repo.json('advance', ID).action, 'DONE');
}

const clone = cloneTheLoop();

test('the plugin and its marketplace pass strict validation', () => {
  for (const manifest of ['plugin.json', 'marketplace.json']) {
    const report = claude(clone, 'plugin', 'validate', '--strict', clone.path(`.claude-plugin/${manifest}`));
    assert.match(report, /Validation passed/);
  }
});

test('a plugin install from a clean clone is small, downloads no tools, and guards the next session', async (t) => {
  const repo = createRepo();
  claude(repo, 'plugin', 'marketplace', 'add', clone.root);
  claude(repo, 'plugin', 'install', 'the-loop@the-loop');

  const [{ installPath }] = JSON.parse(claude(repo, 'plugin', 'list', '--json'));
  assert.notEqual(installPath, clone.root);
  assert.equal(existsSync(join(installPath, 'helper/dist/hook.cjs')), true);
  assert.equal(existsSync(join(installPath, 'node_modules')), false);
  const files = readdirSync(installPath, { recursive: true, encoding: 'utf8' });
  const bytes = files.reduce((sum, file) => sum + lstatSync(join(installPath, file)).size, 0);
  assert.ok(bytes < 13_000_000, `The installed plugin takes ${bytes} bytes.`);

  const session = await openSession(t, repo, { plugin: false });
  const { results, events } = await session.type(`/the-loop:work-on ${TITLE}`, [
    bash('the-loop status --json'),
    write(repo.path('src/split.js'), 'early\n'),
  ]);
  assert.equal(JSON.parse(results[0].text).currentNode, 'phase-selection');
  assert.match(results[1].text, /src\/split\.js is locked/);
  const { mcp_servers } = events.find(({ subtype }) => subtype === 'init');
  assert.deepEqual(
    mcp_servers.map(({ name }) => name),
    ['plugin:the-loop:the-loop'],
  );
});

test('the-loop walks an item when installed from npm pack', () => {
  const folder = createFolder();
  const tarball = npm(folder, 'pack', '--silent', clone.root);
  assertWalksWhenInstalledFrom(folder.path(tarball));
});

test('the-loop walks an item when installed from a git URL', () => {
  assertWalksWhenInstalledFrom(`git+${pathToFileURL(clone.root).href}`);
});
