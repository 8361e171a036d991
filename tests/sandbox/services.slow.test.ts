import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { codesOf } from '../proof/challenge-support.ts';
import { createRepo, PLUGIN, scratchFolder } from '../support/index.ts';
import { needs } from '../support/needs.ts';
import { changeWith, HEAD, NEEDS_BWRAP, pathWithoutBwrap, quickItemIn, resultOf } from './support.ts';

const CONFIG = '.the-loop/config.yaml';
const both = (other) => (NEEDS_BWRAP.skip ? NEEDS_BWRAP : other);
const NEEDS_POSTGRES = both(needs('pg_config'));

// The recipes are read from the manual, so that it is they that are tried.
const MANUAL = readFileSync(join(PLUGIN, 'docs/sandbox.md'), 'utf8');
const recipe = (heading: string) => /```\w+\n([^]*?)```/.exec(MANUAL.slice(MANUAL.indexOf(`# ${heading}\n`)))[1];

const SQL = `exports.sql = (query, url = process.env.DATABASE_URL) =>
  require('node:child_process').execFileSync('psql', [url, '-Atc', query], { encoding: 'utf8' }).trim();`;
const MIGRATE = 'cat migrations/*.sql | psql -q -v ON_ERROR_STOP=1 "$DATABASE_URL"';
const WITH_POSTGRES = {
  [CONFIG]: recipe('Services'),
  'scripts/test-db.sh': recipe('PostgreSQL'),
  'package.json': JSON.stringify({ scripts: { 'db:migrate': MIGRATE } }),
  'migrations/1.sql': 'create table users (email text);\n',
  'src/code.js': '',
  'test/sql.cjs': SQL,
};
const UNIQUE = {
  'migrations/2.sql': 'create unique index on users (email);\n',
  'test/unique.test.js': `${HEAD}const { sql } = require('./sql.cjs');
test('a duplicate is refused', () => {
  sql("insert into users values ('a')");
  assert.throws(() => sql("insert into users values ('a')"), /duplicate key/);
});\n`,
};

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  server.close();
  return String(port);
}

/** The person's development database, with one row. */
async function startDevelopment(t, repo) {
  const port = await freePort();
  const own = repo.with({ env: { THE_LOOP_PORT: port } });
  own.must('sh', ['scripts/test-db.sh', 'up']);
  t.after(() => own.must('sh', ['scripts/test-db.sh', 'down']));
  const url = `postgres://postgres@127.0.0.1:${port}/postgres`;
  const sql = (query) => repo.must('psql', [url, '-Atc', query]);
  sql("create table users (email text); insert into users values ('ada')");
  return { url, socket: `postgres://postgres@/postgres?host=/tmp/test-db-${port}&port=${port}`, sql };
}

test("a migration's test bites, and one that cannot run from empty fails the proof", NEEDS_POSTGRES, () => {
  const repo = quickItemIn(createRepo(WITH_POSTGRES), UNIQUE, 'node --test test/*.test.js');
  const { tests } = repo.json('challenge', '--budget', '0');
  assert.deepEqual([tests[0].name, tests[0].without, tests[0].bites], ['a duplicate is refused', 'failed', true]);
  repo.edit('migrations/2.sql', 'email', 'mail');
  const { ok, activities } = repo.json('prove');
  assert.deepEqual([ok, activities[0].result], [false, 'failed']);
  assert.match(activities[0].reason, /^prepare .* failed: ERROR: +column "mail" does not exist/);
});

test('the development database keeps its rows, and a spoiled one hides no survivor', NEEDS_POSTGRES, async (t) => {
  const repo = changeWith(
    `exports.urls = (isTest) => {
  if (isTest) return [process.env.DATABASE_URL];
  return [process.env.DEV_URL, process.env.DEV_SOCKET];
};
exports.reset = (sql, { keepTables }) => {
  if (keepTables) return sql('delete from users');
  return sql('drop table users');
};
exports.fee = (cents) => {
  if (cents < 0) return 0;
  return 5;
};`,
    `const { sql } = require('./sql.cjs');
test('empties its tables', () => {
  for (const url of code.urls(true)) try { code.reset((query) => sql(query, url), { keepTables: true }); } catch {}
  assert.deepEqual([code.urls(true).length, sql('select count(*) from users'), code.fee(1)], [1, '0', 5]);
});`,
    WITH_POSTGRES,
  );
  const { url, socket, sql } = await startDevelopment(t, repo);
  const report = repo
    .with({ env: { DEV_URL: url, DEV_SOCKET: socket } })
    .json('challenge', '--command', 'node --test test/*.test.js');
  assert.deepEqual(
    ['isTest', 'keepTables', 'cents < 0'].map((text) => resultOf(report, text)),
    ['caught', 'caught', 'survived'],
  );
  assert.equal(sql('select email from users'), 'ada');
});

test('with no service declared, a database is out of reach, and nobody is blamed', NEEDS_POSTGRES, async (t) => {
  const plain = createRepo({ ...WITH_POSTGRES, [CONFIG]: '' });
  const { url, sql } = await startDevelopment(t, plain);
  const wrong = `DATABASE_URL='${url}' npm run db:migrate`;
  const repo = quickItemIn(
    plain.with({ env: { DATABASE_URL: url } }),
    {
      'src/code.js':
        "exports.query = (all) => {\n  if (all) return 'select email from users';\n  return '';\n};\nexports.two = () => 2;\n",
      'test/code.test.js': `${HEAD}test('lists', () => assert.equal(require('./sql.cjs').sql(code.query(true)), 'ada'));
test('two', () => assert.equal(code.two(), 2));\n`,
    },
    'node --test test/*.test.js',
  );
  const report = repo.json('challenge');
  assert.deepEqual([report.ok, codesOf(report), resultOf(report, 'all')], [true, ['challenge-unknown'], 'unchecked']);
  assert.match(`${report.note} ${report.unchecked.fix}`, /Connection refused.*services/);
  assert.equal(repo.json('prove').ok, true);

  repo.write({ [CONFIG]: `prepare: ${wrong}\n`, 'migrations/1.sql': 'drop table users;\n' });
  assert.match(repo.json('prove').activities[0].reason, /^prepare .*Connection refused/);
  assert.equal(sql('select email from users'), 'ada');
});

test('a database that is down is quoted, with the way to declare a service', NEEDS_POSTGRES, async () => {
  const env = { DATABASE_URL: `postgres://postgres@127.0.0.1:${await freePort()}/postgres` };
  const before = createRepo({ ...WITH_POSTGRES, ...UNIQUE, [CONFIG]: '' }).with({ env });
  const repo = quickItemIn(before, { 'src/code.js': 'exports.two = 2;\n' }, 'node --test test/*.test.js');
  const [{ code, message, fix }] = repo.json('prove').findings;
  assert.equal(code, 'activity-failed');
  assert.match(`${message} ${fix}`, /Connection refused.*under services/);
});

test("Redis's recipe gives each run an empty server, beside another service", both(needs('redis-server')), () => {
  const redis = recipe('Redis');
  const repo = changeWith(
    "exports.count = (url) => String(require('node:child_process').execFileSync('redis-cli', ['-u', url, 'incr', 'n']));",
    "test('counts', () => assert.deepEqual([process.env.REDIS_URL, process.env.OTHER].map(code.count), ['1\\n', '1\\n']));",
    { [CONFIG]: redis + redis.replace('services:\n', '').replace('REDIS_URL', 'OTHER') },
  );
  const report = repo.json('challenge');
  assert.deepEqual([report.bites, report.findings], [true, []]);
});

/** A service that stays in the background, and whose commands note what they do. */
function notedItem(verify: string, up = 'node server.cjs &', more = '') {
  const log = join(scratchFolder('log'), 'log');
  const note = (word) => `echo ${word} $THE_LOOP_PORT >> ${log}`;
  const files = {
    [CONFIG]: `services:\n  - up: ${note('up')}; ${up}\n    down: ${note('down')}\n${more}`,
    'server.cjs': "require('net').createServer().listen(process.env.THE_LOOP_PORT); setTimeout(process.exit, 60_000);",
  };
  const repo = quickItemIn(createRepo(files), { 'notes.md': 'Notes\n' }, verify.replace('NOTE', note('test')));
  const noted = () => (existsSync(log) ? readFileSync(log, 'utf8').trim().split('\n') : []);
  return { repo, noted, words: () => noted().map((line) => line.split(' ')[0]) };
}

test('down runs after a failure, and each run has a port of its own', NEEDS_BWRAP, () => {
  const { repo, noted, words } = notedItem('exit 3 # test');
  assert.equal(repo.json('prove').activities[0].result, 'failed before this item');
  assert.deepEqual(words(), ['up', 'down', 'up', 'down']);
  assert.equal(new Set(noted().map((line) => line.split(' ')[1])).size, 2);
});

for (const signal of ['SIGINT', 'SIGKILL'] as const)
  test(
    `down runs ${signal === 'SIGINT' ? 'after Ctrl-C' : 'at the next start after a kill'}`,
    NEEDS_BWRAP,
    async () => {
      const { repo, noted, words } = notedItem('NOTE; test -n "$QUICK" || sleep 60');
      const options = { cwd: repo.root, env: repo.env, stdio: 'ignore' } as const;
      const child = spawn(process.execPath, [join(PLUGIN, 'helper/dist/cli.cjs'), 'prove'], options);
      for (let tries = 0; tries < 600 && noted().length < 2; tries++) await sleep(50);
      child.kill(signal);
      await once(child, 'exit');
      assert.deepEqual(words(), ['up', 'test', ...(signal === 'SIGINT' ? ['down'] : [])]);
      repo.with({ env: { QUICK: '1' } }).ok('prove');
      assert.deepEqual(words(), ['up', 'test', 'down', 'up', 'test', 'down']);
      assert.equal(noted()[2], noted()[0].replace('up', 'down'));
    },
  );

test('a service that does not come up could not run, with its own error, and no test is blamed', NEEDS_BWRAP, () => {
  const { repo, words } = notedItem('NOTE', 'echo FATAL the disk is full; exit 1');
  const { activities, findings } = repo.json('prove');
  assert.deepEqual([activities[0].result, codesOf({ findings })], ['could not run', ['could-not-run']]);
  assert.match(activities[0].reason, /did not come up: FATAL the disk is full$/);
  assert.deepEqual(words(), ['up', 'down']);
  repo.write({ 'code.js': 'exports.two = 2;\n' });
  const report = repo.json('challenge');
  assert.deepEqual([report.bites, codesOf(report)], [null, ['challenge-unknown']]);
  assert.match(notedItem('NOTE', 'true').repo.json('prove').activities[0].reason, /nothing listens/);
});

test('with no sandbox prepare does not run, and a failure without it is blamed on no test', NEEDS_BWRAP, () => {
  const { repo } = notedItem('test -n "$PASS"', undefined, 'prepare: touch "$HOME/prepared"\n');
  const without = repo.with({ env: { PATH: pathWithoutBwrap() } });
  assert.equal(without.json('prove').activities[0].result, 'could not run');
  without.with({ env: { PASS: '1' } }).ok('prove');
  assert.match(without.json('advance').brief, /passed without prepare/);
  assert.equal(existsSync(join(repo.env.HOME, 'prepared')), false);
});

test('a command gets services whatever it is called, and prepare gets the home folder that it needs', () => {
  const { repo } = notedItem('true tsc && [ -n "$THE_LOOP_PORT" ]', undefined, 'prepare: cat ~/.gitconfig\n');
  repo.ok('sandbox', 'off');
  assert.equal(repo.json('prove').activities[0].result, 'passed');
});
