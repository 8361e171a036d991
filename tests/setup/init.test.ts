import assert from 'node:assert/strict';
import { cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { test } from 'node:test';
import { parse } from 'yaml';
import { DEFAULT_BUDGET } from '../../helper/src/features/challenge/plan.ts';
import { NEEDS_GH, onGitHub } from '../support/github/index.ts';
import { createFolder, createRepo, PLUGIN, PROJECT, TITLE } from '../support/index.ts';

import { standIns } from '../support/programs.ts';

const CONFIG = '.the-loop/config.yaml';
const NODE = JSON.stringify({ scripts: { lint: 'eslint .', test: 'node --test' } });
const PYTHON = '[tool.ruff]\n[tool.pytest.ini_options]\n';
const GO = 'module example.com/x\n';

await test('init finds the commands of a Node, a Python and a Go repository and of a monorepo, and writes only when told', () => {
  const projects: [object, string[]][] = [
    [{ 'package.json': NODE, 'packages/a/package.json': NODE }, ['npm run lint', 'npm test']],
    [{ 'pyproject.toml': PYTHON, 'uv.lock': '' }, ['uv run ruff check .', 'uv run pytest']],
    [{ 'go.mod': GO }, ['go vet ./...', 'go test -v ./...']],
    [
      {
        'pnpm-lock.yaml': '',
        'apps/web/package.json': NODE,
        'api/go.mod': GO,
        'examples/x/go.mod': GO,
        'a;b/go.mod': GO,
      },
      [
        'cd api && go vet ./...',
        'cd api && go test -v ./...',
        'cd apps/web && pnpm run lint',
        'cd apps/web && pnpm test',
      ],
    ],
  ];
  for (const [files, verify] of projects) {
    const repo = createRepo({ ...files, 'CONTRIBUTING.md': 'Be kind.\n', 'docs/style.css': '' }).with({
      env: { PATH: [standIns({ eslint: '', uv: '', go: '', pnpm: '' }), process.env.PATH].join(delimiter) },
    });
    const { proposal } = repo.json('init');
    assert.deepEqual([proposal.verify, proposal.docs.map(({ path }) => path)], [verify, ['CONTRIBUTING.md']]);
    assert.equal(repo.git('status', '--porcelain', '--ignored'), '');
    repo.ok('init', '--defaults');
    assert.deepEqual(parse(repo.read(CONFIG)), { tracker: 'local', verify });
    assert.ok(JSON.parse(repo.read('.the-loop/config.schema.json')).properties.verify);
    assert.deepEqual(repo.json('init', '--defaults').changed, []);
  }
});

await test('edits keep comments, line ends and a BOM, and leave the rest of AGENTS.md alone', () => {
  const config = `\ufeff# ours\r\nlane:   short   # usual\r\nverify:\r\n  # slow\r\n  - make all # both\r\n\r\n# last\r\ntracker: github # for now\r\ncustomInstructions:\r\n  docs: []\r\n  onMissing: error # strict`;
  const repo = createRepo({ [CONFIG]: config, 'AGENTS.md': '# Ours\r\n\r\nNo tabs.', 'STYLE.md': 'x' });
  const flags = ['--tracker', 'local', '--verify', 'make all', '--verify', 'x: #1', '--agents-md'];
  const docs = ['--doc', '{"path":"STYLE.md","notes":"code"}', '--doc', './STYLE.md'];
  assert.deepEqual(repo.json('init', ...flags, ...docs).changed, [
    CONFIG,
    'AGENTS.md',
    '.the-loop/.prettierrc.yaml',
    '.the-loop/.editorconfig',
  ]);
  const expected = config
    .replace('# both', '# both\r\n  - "x: #1"')
    .replace('github', 'local')
    .replace(' []', '\r\n    - path: STYLE.md\r\n      notes: code');
  assert.equal(repo.read(CONFIG), `${expected}\r\n`);
  assert.match(repo.read('AGENTS.md'), /^# Ours\r\n\r\nNo tabs.\r\n\r\n<!-- the-loop:begin -->\r\n[^]*:end -->\r\n$/);
  repo.write({ 'AGENTS.md': `${repo.read('AGENTS.md')}More.\r\n` });
  assert.deepEqual(repo.json('init', ...flags, ...docs).changed, []);

  repo.edit('AGENTS.md', '<!-- the-loop:end -->', '');
  repo.commit();
  assert.match(repo.cli('init', '--agents-md', '--tracker', 'github').stderr, /AGENTS.md has no <!-- the-loop:end/);
  assert.match(repo.cli('init', '--doc', 'gone.md', '--tracker', 'github').stderr, /gone.md is missing/);
  assert.equal(repo.git('status', '--porcelain'), '');
});

await test('a config with a fault names its line and its cause', () => {
  const repo = createRepo();
  const faults = [
    ['lane: short\ncustomInstructions:\n  onMising: error\n', /:3: warning.*\n.*"customInstructions.onMissing"/],
    ['customInstructions:\n  docs:\n    - paht: a.md\n', /:3: warning.*\n.*docs.path"/],
    ['lane: short\nverify: npm test\n', /:2: verify must be a list/],
    ['verify:\n\t- npm test\n', /:2: Tabs/],
    ['testing:\n  gherkinDocstrings: required\nworkflow: {}\n', /^Nothing was changed.\n\nFound/],
  ];
  for (const [text, said] of faults) {
    repo.write({ [CONFIG]: text });
    const { stdout, stderr } = repo.cli('init');
    assert.match(stdout + stderr, said);
  }
});

await test('the agent cannot change the set-up while the guard holds', () => {
  const repo = createRepo();
  const agent = repo.with({ env: { THE_LOOP_AGENT_SHELL: '1' } });
  agent.ok('init', '--defaults');
  repo.commit();
  repo.ok('start', TITLE);
  assert.equal(agent.cli('init', '--verify', 'true').status, 1);
  assert.deepEqual(parse(repo.read(CONFIG)).verify, ['npm test']);
});

await test('the launcher follows an update of the plugin, and never replaces another program', () => {
  const repo = createRepo(PROJECT);
  const plugins = join(repo.env.HOME, '.claude/plugins');
  const install = (version) => {
    const installPath = join(plugins, 'cache/the-loop/the-loop', version);
    for (const part of ['helper/dist', 'templates'])
      cpSync(join(PLUGIN, part), join(installPath, part), { recursive: true });
    writeFileSync(
      join(plugins, 'installed_plugins.json'),
      JSON.stringify({ plugins: { 'the-loop@x': [{ installPath }] } }),
    );
    return installPath;
  };
  const launcher = join(repo.env.HOME, '.local/bin/the-loop');
  const launch = () => repo.run(process.execPath, [launcher, 'status', '--all']);
  assert.match(repo.with({ plugin: install('1') }).ok('init', '--launcher'), /to your PATH/);
  assert.match(launch().stdout, /No item yet/);
  writeFileSync(join(install('2'), 'helper/dist/cli.cjs'), 'console.log("newer", process.argv[2])');
  assert.equal(launch().stdout, 'newer status\n');
  rmSync(plugins, { recursive: true });
  assert.match(launch().stderr, /not installed/);

  const other = createFolder();
  other.write({ 'the-loop': 'another tool' });
  assert.equal(repo.cli('init', '--launcher', other.root).status, 1);
  assert.equal(readFileSync(other.path('the-loop'), 'utf8'), 'another tool');
});

await test('on GitHub it offers the tracker, the workflow and the labels, each once', NEEDS_GH, async (t) => {
  const { repo } = await onGitHub(t);
  const { tracker, offers } = repo.json('init').proposal;
  assert.deepEqual([tracker, offers], ['github', ['agentsMd', 'workflow', 'labels', 'launcher']]);
  const { changed } = repo.json('init', '--defaults', '--workflow', '--labels');
  for (const made of [
    '.github/workflows/the-loop-gate.yml',
    'the label loop:design',
    'the label the-loop: auto-execute',
  ])
    assert.ok(changed.includes(made), made);
  assert.deepEqual(repo.json('init', '--defaults', '--workflow', '--labels').changed, []);
});

await test('init says nothing of a workflow that the project does not have', () => {
  assert.doesNotMatch(createRepo().ok('init', '--defaults'), /the-loop-gate/);
});

await test('the schema gives the budget that the helper uses', () => {
  const { properties } = JSON.parse(readFileSync(join(PLUGIN, 'helper/schemas/config.schema.json'), 'utf8'));
  assert.ok(properties.challengeBudget.description.endsWith(`Default: ${DEFAULT_BUDGET}.`));
});
