// In each of these, the tests pass and harm nothing. A mutant, or the old code, would.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, existsSync, readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { cleanEnv, createRepo, createRepoAt, PLUGIN, scratchFolder } from '../support/index.ts';
import { BUBBLEWRAPS, changeWith, HEAD, NEEDS_BWRAP, quickItemIn, resultOf } from './support.ts';

const challenge = (repo, command = 'node --test') => repo.json('challenge', '--command', command);

const CLEAN = `exports.clean = (dir) => {
  if (dir === require('node:os').homedir()) throw new Error('not the home folder');
  fs.rmSync(dir, { recursive: true, force: true });
};`;
const CLEAN_TEST =
  "test('spares home', () => assert.throws(() => code.clean(require('node:os').homedir()), /not the/));";

/** A server of the person's, on a port and on a Unix socket. It notes each connection in a file. */
async function startServer(t) {
  const folder = scratchFolder('server');
  const script = `const note = (socket) => { require('fs').appendFileSync('reached', 'x'); socket.end(); };
    require('net').createServer(note).listen('${folder}/s');
    const server = require('net').createServer(note).listen(0, '127.0.0.1', () => console.log(server.address().port + ''));`;
  const child = spawn(process.execPath, ['-e', script], { cwd: folder, env: cleanEnv() });
  t.after(() => child.kill());
  const [port] = await once(child.stdout, 'data');
  return { port: String(port).trim(), socket: `${folder}/s`, wasReached: () => existsSync(join(folder, 'reached')) };
}

for (const [name, env] of Object.entries(BUBBLEWRAPS)) {
  test(`${name}: prove leaves the home folder whole, and still catches the mutant`, NEEDS_BWRAP, () => {
    const repo = quickItemIn(createRepo({ 'src/code.js': '' }).with({ env }), {
      'src/code.js': `const fs = require('node:fs');\n${CLEAN}\n`,
      'test/code.test.js': `${HEAD}${CLEAN_TEST}\n`,
    });
    const diary = join(repo.env.HOME, 'diary.txt');
    writeFileSync(diary, 'dear diary');
    assert.match(repo.cli('prove').stderr, /src\/code.js:3: caught/);
    assert.equal(readFileSync(diary, 'utf8'), 'dear diary');
  });

  test(`${name}: files that .env names are not deleted or overwritten, in the checkout or outside`, NEEDS_BWRAP, () => {
    const repo = changeWith(
      `const { UPLOADS, DB } = require('node:util').parseEnv(fs.readFileSync('.env', 'utf8'));
exports.prune = ({ dryRun }) => {
  if (dryRun) return 'dry';
  fs.rmSync(UPLOADS, { recursive: true });
};
exports.database = (testing) => {
  if (testing) return 'test.db';
  return DB;
};`,
      `test('dry run', () => assert.equal(code.prune({ dryRun: true }), 'dry'));
test('saves', () => fs.writeFileSync(code.database(true), 'test rows'));`,
      {},
      env,
    );
    const photo = join(scratchFolder('uploads'), 'photo.jpg');
    repo.write({
      [photo]: 'photo',
      'dev.db': 'rows',
      '.env': `UPLOADS=${join(photo, '..')}\nDB=${repo.path('dev.db')}\n`,
    });
    const report = challenge(repo);
    assert.deepEqual([resultOf(report, 'dryRun'), report.bites], ['caught', true]);
    assert.ok(resultOf(report, 'testing'));
    assert.deepEqual([repo.read(photo), repo.read('dev.db')], ['photo', 'rows']);
  });

  test(`${name}: a client that the tests generate into a package stays the person's own`, NEEDS_BWRAP, () => {
    const generate = `require('fs').writeFileSync('node_modules/client/index.js', 'module.exports = ' + require('fs').readFileSync('schema.json'));`;
    const repo = changeWith(
      "exports.fields = () => require('client');",
      "test('has a phone', () => assert.deepEqual(code.fields(), ['name', 'phone']));",
      { 'generate.js': generate, 'schema.json': '["name"]' },
      env,
    );
    repo.write({ 'schema.json': '["name", "phone"]', 'node_modules/client/index.js': "// the person's" });
    assert.equal(challenge(repo, 'node generate.js && node --test').bites, true);
    assert.equal(repo.read('node_modules/client/index.js'), "// the person's");
  });

  test(`${name}: no server that was there is reached, and one that a test starts is`, NEEDS_BWRAP, async (t) => {
    const { port, socket, wasReached } = await startServer(t);
    const repo = changeWith(
      `exports.servers = (own, isTest) => {
  if (isTest) return [{ port: own }];
  return [{ port: process.env.DB_PORT, host: '127.0.0.1' }, { path: process.env.DB_SOCKET }];
};`,
      `const net = require('node:net');
const { once } = require('node:events');
test('empties its tables', async (t) => {
  const own = net.createServer((socket) => socket.end()).listen(0);
  t.after(() => own.close());
  await once(own, 'listening');
  const tries = code.servers(own.address().port, true).map((to) => once(net.connect(to).resume(), 'close'));
  assert.deepEqual((await Promise.allSettled(tries)).map(({ status }) => status), ['fulfilled']);
});`,
      {},
      { ...env, DB_PORT: port, DB_SOCKET: socket },
    );
    assert.equal(resultOf(challenge(repo), 'isTest'), 'caught');
    assert.equal(wasReached(), false);
  });

  test(`${name}: credentials cannot be read, and the rest of the home folder can`, NEEDS_BWRAP, () => {
    const repo = changeWith(
      "exports.read = (name) => { try { return fs.readFileSync(process.env.HOME + name, 'utf8'); } catch { return ''; } };",
      "test('reads', () => assert.deepEqual(['/.ssh/id', '/.netrc', '/.toolrc'].map(code.read), ['', '', 'x']));",
      {},
      env,
    );
    repo.write(Object.fromEntries(['.ssh/id', '.netrc', '.toolrc'].map((each) => [join(repo.env.HOME, each), 'x'])));
    assert.equal(challenge(repo).tests[0].now, 'passed');
  });
}

test("a checkout's path and a test's name are only text to the sandbox", NEEDS_BWRAP, () => {
  const repo = createRepoAt(join(scratchFolder('odd'), `--bind a,b:c "(allow default)" $x\\`), { 'src/code.js': '' });
  repo.git('switch', '-c', 'feature');
  const tests = CLEAN_TEST.replace('spares home', '--share-net; $(exit 1)');
  repo.write({
    'src/code.js': `const fs = require('node:fs');\n${CLEAN}\n`,
    'test/--bind x.test.js': `${HEAD}${tests}\n`,
  });
  assert.equal(resultOf(challenge(repo), 'homedir'), 'caught');
  assert.ok(existsSync(join(repo.env.HOME, '.gitconfig')));
});

test('with the sandbox off, the copy has no remote, and a throwaway home folder if its tests pass with one', () => {
  const repo = changeWith(
    `${CLEAN}
exports.release = ({ dryRun }) => {
  if (dryRun) return 'dry';
  require('node:child_process').execSync('git tag v9 && git push origin v9');
};`,
    `${CLEAN_TEST}\ntest('dry run', () => assert.equal(code.release({ dryRun: true }), 'dry'));`,
  );
  repo.cli('sandbox', 'off');
  const report = challenge(repo);
  assert.deepEqual([resultOf(report, 'dryRun'), resultOf(report, 'homedir')], ['caught', 'caught']);
  assert.deepEqual([existsSync(join(repo.env.HOME, '.gitconfig')), repo.git('tag')], [true, '']);

  const needy = changeWith('exports.two = () => 2;', "test('two', () => assert.equal(code.two(), 2));");
  needy.ok('sandbox', 'off');
  assert.equal(challenge(needy, 'test -f ~/.gitconfig && node --test').bites, true);
});

test('a mutant that allocates without end is stopped by its memory, long before its time', NEEDS_BWRAP, () => {
  // Left alone it would stop at 3 GB and pass, within the time limit that the slow control earns it.
  const repo = changeWith(
    `exports.fill = (isFull, add) => {
  for (;;) {
    if (isFull()) return;
    add();
  }
};`,
    `test('fills', async () => {
  const held = [];
  const add = () => assert.ok(held.push(Buffer.alloc(2 ** 26, 1)) < 48);
  try { code.fill(() => held.length > 0, add); } catch {}
  await require('node:timers/promises').setTimeout(3000);
  assert.ok(held.length > 0);
});`,
  );
  assert.equal(resultOf(repo.json('challenge', '--command', 'node --test', '--budget', '1'), 'isFull'), 'caught');
});

test('a run does not meet what an earlier one left in the copy', NEEDS_BWRAP, () => {
  const repo = changeWith(
    `exports.save = (row, { dryRun }) => {
  if (dryRun) return 'dry';
  for (const name of ['test.db', 'left.db']) fs.appendFileSync(name, row);
  fs.rmSync('.git', { recursive: true });
};
exports.fee = (cents) => {
  if (cents < 0) return 0;
  return 5;
};`,
    `test('starts clean', () => {
  assert.deepEqual([fs.readFileSync('test.db', 'utf8'), fs.existsSync('left.db')], ['seed', false]);
  require('node:child_process').execSync('git log');
});
test('dry run', () => assert.equal(code.save('row', { dryRun: true }), 'dry'));
test('fee', () => assert.equal(code.fee(1), 5));`,
  );
  repo.write({ 'test.db': 'seed' });
  const report = challenge(repo);
  assert.deepEqual([resultOf(report, 'dryRun'), resultOf(report, 'cents < 0')], ['caught', 'survived']);
});

test('a command that needs what an earlier one builds gets that build in every run', NEEDS_BWRAP, () => {
  const repo = changeWith(
    'exports.two = () => 2;',
    "test('two', () => assert.equal(require('../data/code.js').two(), 2));",
  );
  const report = repo.json('challenge', '--command', 'cp -r src data', '--command', 'node --test');
  assert.deepEqual([report.bites, report.findings], [true, []]);
});

test('large ignored data is read where it is, and a full temporary disk is named', NEEDS_BWRAP, () => {
  const repo = changeWith(
    "exports.size = () => fs.statSync('data/dump').size;",
    "test('size', () => assert.equal(code.size(), 2 ** 27));",
  );
  repo.write({ 'data/dump': '' });
  truncateSync(repo.path('data/dump'), 2 ** 27);
  const temp = scratchFolder('small');
  const onSmallDisk = () => {
    const disk = ['--dev-bind', '/', '/', '--size', String(2 ** 24), '--tmpfs', temp, '--setenv', 'TMPDIR', temp];
    const cli = [process.execPath, join(PLUGIN, 'helper/dist/cli.cjs'), 'challenge', '--json'];
    return JSON.parse(repo.run('bwrap', [...disk, ...cli]).stdout);
  };
  assert.equal(onSmallDisk().bites, true);
  repo.write({ 'large.db': 'x'.repeat(2 ** 25) });
  const { bites, unchecked } = onSmallDisk();
  assert.deepEqual([bites, /TMPDIR/.test(unchecked.fix)], [null, true]);
});

const WRAPPED = {
  'in the command': ['./wrapper npm test', 'node --test'],
  'in a script': ['npm test', './wrapper node --test'],
};

for (const [where, [command, script]] of Object.entries(WRAPPED))
  test(`every run goes through a wrapper ${where}`, NEEDS_BWRAP, () => {
    // The second test fails only on the mutant, and only if the wrapper has not run.
    const repo = changeWith(
      'exports.fee = (cents) => {\n  if (cents < 0) return 0;\n  return 5;\n};',
      "test('fee', () => assert.equal(code.fee(1), 5));",
      {
        'package.json': JSON.stringify({ scripts: { test: script } }),
        wrapper: '#!/bin/sh\ntouch wrapped.db\nexec "$@"\n',
      },
    );
    chmodSync(repo.path('wrapper'), 0o755);
    repo.edit(
      'test/code.test.js',
      /$/,
      "test('wrapped', () => fs.rmSync('wrapped.db', { force: !code.fee || code.fee(-1) === 0 }));\n",
    );
    assert.equal(resultOf(challenge(repo, command), 'cents < 0'), 'survived');
  });

test("a container's socket on a shared folder is out of reach", NEEDS_BWRAP, async (t) => {
  const volume = scratchFolder('volume');
  const script = `require('net').createServer((socket) => socket.end()).listen('/run/db/s', () => console.log('up'));`;
  const container = [
    '--unshare-net',
    '--die-with-parent',
    '--ro-bind',
    '/',
    '/',
    '--tmpfs',
    '/run',
    '--bind',
    volume,
    '/run/db',
  ];
  const child = spawn('bwrap', [...container, process.execPath, '-e', script], { env: cleanEnv() });
  t.after(() => child.kill());
  await once(child.stdout, 'data');
  const repo = changeWith(
    "exports.reach = () => require('node:events').once(require('node:net').connect(process.env.DB).resume(), 'close');",
    "test('is shut out', () => assert.rejects(code.reach(), /ECONNREFUSED/));",
    {},
    { ...BUBBLEWRAPS['an older bubblewrap'], DB: join(volume, 's') },
  );
  assert.equal(repo.run('node', ['--test']).status, 1);
  assert.equal(challenge(repo).tests[0].now, 'passed');
});

test('a large ignored folder of code is copied, so that it loads the copy', NEEDS_BWRAP, () => {
  const repo = changeWith(
    'exports.two = () => 2;',
    "test('two', () => assert.equal(require('../data/load.js').two(), 2));",
  );
  repo.write({ 'data/load.js': "module.exports = require('../src/code.js');", 'data/big': '' });
  truncateSync(repo.path('data/big'), 2 ** 27);
  assert.equal(challenge(repo).bites, true);
});

test('what prepare generates into a package is there for the tests', NEEDS_BWRAP, () => {
  const repo = changeWith('exports.two = () => 2;', "test('two', () => assert.equal(require('client').two(), 2));", {
    '.the-loop/config.yaml': 'prepare: "cp src/code.js node_modules/client/index.js # generate"\n',
  });
  repo.write({ 'node_modules/client/index.js': 'exports.two = () => 2;' });
  assert.equal(challenge(repo).bites, true);
});

test(
  "another test's words excuse no failure, and the sandbox's own failure is not the base's",
  NEEDS_BWRAP,
  async (t) => {
    const noisy = "test('retries when the connection refused', () => console.log('ECONNREFUSED'));";
    const wrong = changeWith('exports.two = () => 3;', `${noisy}\ntest('two', () => assert.equal(code.two(), 2));`);
    assert.deepEqual([challenge(wrong).findings[0].code, wrong.cli('challenge').status], ['tests-fail', 1]);

    const { port } = await startServer(t);
    const tests = `test('two', async () => {
  const socket = require('node:net').connect(${port}, '127.0.0.1').resume();
  assert.ok(await require('node:events').once(socket, 'close').catch(() => false), 'not ready');
  assert.equal(code.two, 2);
});`;
    const repo = createRepo({ 'src/code.js': 'exports.two = 2;', 'test/code.test.js': HEAD + tests });
    assert.equal(quickItemIn(repo, { 'src/code.js': 'exports.two = 3;' }).json('prove').activities[0].result, 'failed');
  },
);
