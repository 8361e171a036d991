import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { createFolder, createRepo, PLUGIN } from '../support/index.ts';
import { needs } from '../support/needs.ts';
import { addPaid, planOf, previewsOf, SHOP } from './support.ts';

const BROWSER = needs('chromium');
const API = `  - title: The guests
    run: node -e "fetch(process.env.THE_LOOP_URL + '/api').then((each) => each.text()).then(console.log)"
`;

test('a flow is taken on both sides, with its text, its pictures and a recording, and only once', BROWSER, () => {
  const repo = createRepo(SHOP);
  addPaid(repo);
  const [{ changed, before, after, marks }, api] = previewsOf(repo, planOf('', API));
  assert.deepEqual([changed, marks.length, after.errors, api.changed], [true, 1, [], false]);
  assert.deepEqual([/Ada Remove/.test(before.text), /Ada has paid/.test(after.text)], [true, true]);
  const recording = readFileSync(repo.path(after.recording));
  assert.equal(
    recording.readUInt32BE(recording.indexOf('acTL') + 4),
    3,
    'one frame at the start, and one for each step',
  );
  assert.notDeepEqual(readFileSync(repo.path(before.image)), readFileSync(repo.path(after.image)));
  assert.equal(repo.cli('preview', '.git/preview.yaml').stderr, '');
  assert.equal(repo.git('status', '--porcelain').trim(), 'M page.html');
});

test('a refactor is no change though ids and times differ, and the slightest recolour is one', BROWSER, () => {
  const repo = createRepo(SHOP);
  repo.edit('page.html', 'document.forms[0]', "document.querySelector('form')");
  assert.equal(previewsOf(repo, planOf())[0].changed, false);
  repo.edit('page.html', '#333', '#334');
  assert.equal(previewsOf(repo, planOf())[0].changed, true);
});

test('a page that throws, is blank or answers 500 is a finding, and never unchanged', BROWSER, () => {
  const repo = createRepo(SHOP);
  repo.write({ 'page.html': '<div id="app"></div><script>missing()</script>' });
  const plan = 'serve: node server.js\npreviews:\n  - { title: Home, open: / }\n';
  const [{ changed, faults }] = previewsOf(repo, plan);
  assert.deepEqual(
    [changed, faults],
    [null, ['The page throws: missing is not defined', 'line 3: the page stays blank.']],
  );
  repo.write({ 'page.html': `${SHOP['page.html']}<script>fetch('/broken')</script>` });
  assert.deepEqual(previewsOf(repo, plan)[0].faults, ['/broken answers 500.']);
  assert.equal(repo.cli('preview', '.git/preview.yaml').status, 1);
});

test('a step whose target is new stops the old side, and one that is missing or ambiguous says so', BROWSER, () => {
  const repo = createRepo(SHOP);
  repo.edit('page.html', '<ul>', '<button>Clear all</button><ul>');
  const entry = (steps) => `  - { title: More, open: /, steps: [${steps}] }\n`;
  const more =
    entry('click: Cleer all') +
    entry('click: Add guest, click: Add guest, click: Remove'.replace(/click: [\w ]+/g, '{ $& }'));
  const [fresh, missing, ambiguous] = previewsOf(repo, planOf('      - click: Clear all\n', more));
  assert.deepEqual([fresh.changed, fresh.faults, repo.exists(fresh.before.image)], [true, [], true]);
  assert.match(missing.faults[0], /^line 9: "Cleer all" was not on the page within 5 s\. The nearest is "Clear all"/);
  assert.match(ambiguous.faults[0], /^line 10: "Remove" fits 2 things/);
});

test('stored state, the viewport, the theme and the date reach the page', BROWSER, () => {
  const repo = createRepo(SHOP);
  const seen =
    "[localStorage.bill, document.cookie, innerWidth, matchMedia('(prefers-color-scheme: dark)').matches, new Date().getDate()]";
  repo.write({ 'page.html': `<body><script>document.write(${seen}.join(' '))</script>` });
  const entry = '{ title: All, open: /, storage: { bill: [1] }, cookies: { who: ada }, viewport: phone, theme: dark }';
  const [{ after }] = previewsOf(repo, `serve: node server.js\ndate: 2026-03-09\npreviews:\n  - ${entry}\n`);
  assert.equal(after.text, '[1] who=ada 390 true 9');
});

test('a command gives its output and its pictures, hides secrets, and changes nothing outside', () => {
  const outside = createFolder().path('written');
  const picture = join(PLUGIN, 'docs/images/page.png');
  const repo = createRepo({ 'cli.js': "console.log('one');\n" });
  repo.write({
    'cli.js': `const fs = require('fs');
console.log('two ghp_${'a1B2'.repeat(9)}');
fs.copyFileSync(${JSON.stringify(picture)}, process.env.THE_LOOP_OUT + '/a.png');
try { fs.writeFileSync(${JSON.stringify(outside)}, ''); } catch {}
process.exit(3);`,
  });
  const plan = 'previews:\n  - title: It\n    run: node cli.js\n';
  assert.match(previewsOf(repo, plan)[0].faults[0], /line 2: the command exited with 3/);
  const [{ changed, before, after, hasSecret, faults }] = previewsOf(repo, `${plan}    exit: 3\n`);
  assert.deepEqual([changed, before.text, hasSecret, faults, existsSync(outside)], [true, 'one', true, [], false]);
  assert.match(after.text, /^two \[redacted.*\n\[exit 3\]$/);
  assert.deepEqual(readFileSync(repo.path(after.image)), readFileSync(picture));
});

test('a new script that calls the server is used on the old side too', () => {
  const repo = createRepo(SHOP);
  repo.write({ 'ask.js': "console.log((await fetch(process.env.THE_LOOP_URL + '/broken')).status);\n" });
  const [{ changed, before }] = previewsOf(
    repo,
    'serve: node server.js\npreviews:\n  - { title: It, run: node ask.js }\n',
  );
  assert.deepEqual([changed, before.text], [false, '500']);
});

test('a server that ends or never listens is named with its line, within its limit', () => {
  const repo = createRepo(SHOP);
  addPaid(repo);
  const faultOf = (serve) => previewsOf(repo, `timeout: 2\nserve: ${serve}\npreviews:\n${API}`)[0].faults[0];
  assert.match(faultOf('node absent.js'), /^line 2: the server \(node absent\.js\) exited with 1/);
  assert.match(faultOf('sleep 60'), /^line 2: the server \(sleep 60\) listened on no port within 2 s/);
});

test('a wrong file gets its line and the nearest key, and runs nothing', () => {
  const repo = createRepo(SHOP);
  const cases = [
    [planOf().replace('click', 'clik'), /:7: "clik" is no key here\.\nNext: Did you mean "click"/],
    [planOf().replace('serve', 'server'), /:1: "server" is no key[^]*"serve"/],
    [planOf().replace(/serve.*\n/, ''), /:2: this preview needs a server/],
    [planOf().replace('open: /', 'open: https://example.com'), /:4: .*\n.*starts with \//],
    [planOf().replace('{ Guest: Ada }', 'Ada'), /:6: .*\n.*LABEL: TEXT/],
    [planOf('', '    run: ls\n'), /:3: a preview is either a page or a command/],
    ['', /required property 'previews'/],
  ];
  for (const [plan, message] of cases) {
    repo.write({ 'p.yaml': plan });
    const { status, stderr } = repo.cli('preview', 'p.yaml');
    assert.match(stderr, message);
    assert.equal(status, 2);
  }
});

test('with no browser a page is not taken, and a command still is', () => {
  const repo = createRepo(SHOP);
  addPaid(repo);
  const bin = createFolder().path('bin');
  mkdirSync(bin);
  for (const name of ['node', 'git', 'bwrap', 'sh', 'ps'])
    symlinkSync(repo.run('sh', ['-c', `command -v ${name}`]).stdout.trim(), join(bin, name));
  const [page, api] = previewsOf(repo.with({ env: { PATH: bin } }), planOf('', API));
  assert.deepEqual(
    [page.untaken, page.changed, api.changed],
    ['no Chrome, Chromium or Edge is installed', null, false],
  );
});

for (const signal of ['SIGINT', 'SIGKILL'])
  test(`no process outlives ${signal}`, BROWSER, async () => {
    const repo = createRepo(SHOP);
    addPaid(repo);
    const serve = `sleep 91.${process.pid}`;
    repo.write({ 'p.yaml': planOf().replace('node server.js', serve) });
    const isRunning = () => repo.run('ps', ['-A', '-o', 'args=']).stdout.includes(serve);
    const child = spawn(process.execPath, [join(PLUGIN, 'helper/dist/cli.cjs'), 'preview', 'p.yaml'], {
      cwd: repo.root,
      env: repo.env,
    });
    for (let tries = 0; tries < 300 && !isRunning(); tries++) await sleep(100);
    assert.ok(isRunning());
    child.kill(signal);
    await once(child, 'exit');
    for (let tries = 0; tries < 100 && isRunning(); tries++) await sleep(100);
    assert.ok(!isRunning());
  });

test(
  'a page that throws only on a first visit, or is newly missing, fails, and a secret in a shadow root is seen',
  BROWSER,
  () => {
    const repo = createRepo(SHOP);
    const script = `const host = document.querySelector('p');
host.attachShadow({ mode: 'open' }).textContent = 'ghp_${'a1B2'.repeat(9)}';
const saved = JSON.parse(localStorage.getItem('saved'));
localStorage.saved = '{}';
saved.count;`;
    repo.write({ 'page.html': `<h1>Bills</h1><p></p><script>${script}</script>` });
    repo.edit('server.js', "'/broken') response.statusCode = 500", "'/gone') response.statusCode = 404");
    const [first, gone] = previewsOf(
      repo,
      'serve: node server.js\npreviews:\n  - { title: A, open: / }\n  - { title: B, open: /gone }\n',
    );
    assert.match(first.faults[0], /throws: Cannot read/);
    assert.deepEqual(
      [first.hasSecret, gone.faults.at(-1)],
      [true, '/gone answers 404. If it should, add "status: 404".'],
    );
  },
);

test('each side runs its own build, and a seed that fails on the old side makes no change', () => {
  const manifest = JSON.stringify({ scripts: { build: 'cp cli.js built.js' } });
  const repo = createRepo({ 'package.json': manifest, '.gitignore': 'built.js\n', 'cli.js': "console.log('old');\n" });
  repo.write({
    'cli.js': "console.log('new');\n",
    'built.js': "console.log('new');\n",
    'rows.txt': '',
    'seed.sh': 'cat rows.txt\n',
  });
  const plan = 'previews:\n  - { title: It, run: node built.js }\n';
  const [{ before, after }] = previewsOf(repo, plan);
  assert.deepEqual(
    [before.text, after.text, previewsOf(repo, `seed: sh seed.sh\n${plan}`)[0].changed],
    ['old', 'new', null],
  );
});
