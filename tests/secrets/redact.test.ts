import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import fc from 'fast-check';
import { redactData, redactFact } from '../../helper/src/core/secrets/data.ts';
import { knownFrom } from '../../helper/src/core/secrets/known.ts';
import { redact, redactLog, standsFor } from '../../helper/src/core/secrets/redact.ts';
import { plain } from '../../helper/src/core/text/markdown.ts';
import { assertLacks, KEY, randomText, TAIL } from './support.ts';

const NONE = knownFrom({});
const LONG = randomText('long', 60);
const [BEGIN, END] = ['BEGIN', 'END'].map((word) => `-----${word} RSA PRIVATE KEY-----`);
const PREFIXES = 'ghp_ glpat- xoxb-1- sk_live_ ATATT npm_ AIza sk-ant- gsk_ lin_api_ shpat_ glc_ vcp_ dckr_pat_ figd_';
const SECRETS = [
  ...PREFIXES.split(' ').map((prefix) => prefix + LONG),
  `Bearer ${LONG}`,
  `eyJ${LONG}.${LONG}.${LONG}`,
  `postgres://me:${LONG}@db`,
  `redis://:${LONG}@db`,
  `"api_key": "${LONG}"`,
  `aws_secret_access_key = ${LONG}`,
  `//registry/:_authToken=${LONG}`,
  `Cookie: theme=${LONG}`,
  `sid=${LONG}; Path=/; HttpOnly`,
  `${BEGIN}\n${LONG}\n${END}`,
  `${BEGIN}\\n${LONG}\\n`,
  plain(`glpat-${LONG.slice(0, 9)}-_${LONG}`),
  `[redacted: ${`ghp_${LONG}`}]`,
];

test('a secret is found by its shape, and only its value is hidden', () => {
  for (const secret of SECRETS) {
    const hidden = redact(`é😀 ${secret} \n<!-- after -->`, NONE);
    assertLacks(hidden, LONG);
    assert.match(hidden, /^é😀 [^]*\[redacted: [\w ]+\][^]* \n<!-- after -->$/u);
  }
  assert.equal(redact('DB_PASSWORD=sunshine npm test', NONE), 'DB_PASSWORD=[redacted: password or key] npm test');
});

test('code, references, stand-ins and the output of real runners are left alone', () => {
  const folder = join(import.meta.dirname, '..', 'fixtures', 'runners');
  const ordinary = [
    'API_TOKEN=$API_TOKEN, Bearer <token>, PASSWORD=${PASSWORD}, a token: required, task-runner',
    'const token = base64url(user.id);\nconst secret = sha256Secret;\ntoken = oauth2Client.token\nTOKEN=readToken()',
    'postgres://postgres:postgres@db.local/app JWT_SECRET=test-secret',
    `It starts with ${BEGIN} and ends with ${END}.`,
    'express@4.18.2 logo@2x.png git@github.com:a/b 1700000000000 0.4242424242424242 4242424242424241',
    ...readdirSync(folder, { recursive: true, encoding: 'utf8' })
      .filter((name) => name.endsWith('.txt'))
      .map((name) => readFileSync(join(folder, name), 'utf8')),
  ];
  assert.ok(ordinary.length > 8);
  for (const text of ordinary) assert.equal(redactLog(text, NONE), text);
});

test('personal data and plain cookies are hidden in logs only', () => {
  const text = "ada@mail.org paid with 4242-4242-4242-4242\n'set-cookie': [ 'theme=dark; Path=/; HttpOnly' ]";
  assert.equal(redact(text, NONE), text);
  assert.equal(
    redactLog(text, NONE),
    "[redacted: email address] paid with [redacted: card number]\n'set-cookie': [ 'theme=[redacted: cookie]; Path=/; HttpOnly' ]",
  );
});

test("a variable's value is hidden in each spelling, and when it is cut short", () => {
  const pass = 'open "sesame"';
  const known = knownFrom({ DB_PASS: pass }, [{ MAILER: TAIL, DB: 'mysql://app:hunter22@db', PIN_PASSWORD: 's3cr3t' }]);
  assert.equal(
    redact(`${pass} ${JSON.stringify(pass)} ?p=${encodeURIComponent(pass)}`, known),
    '[redacted: DB_PASS] "[redacted: DB_PASS]" ?p=[redacted: DB_PASS]',
  );
  assert.equal(
    redact(`${TAIL.slice(0, 20)}... hunter22 s3cr3t as3cr3t`, known),
    '[redacted: MAILER]... [redacted: DB] [redacted: PIN_PASSWORD] as3cr3t',
  );
});

test('a common value shreds nothing, whatever its variable is called', () => {
  const settings = {
    PORT: '3000',
    NODE_ENV: 'development',
    DB_NAME: 'acme_shop',
    DB_PASSWORD: 'acme_shop',
    PGPASSWORD: 'postgres',
    SORT_KEY: 'created_at',
    TOKEN_TTL: '86400000',
    TLS_KEY: '/etc/tls/a.pem',
    AUTH_URL: 'http://localhost:3000/oauth2',
    MODEL: 'gpt-4o-mini-2024-07-18',
    COMMIT_SHA: '6d12c3b4e5f6a7b8c9d0e1f2',
  };
  const text = Object.values(settings).join(' ');
  assert.equal(redactLog(text, knownFrom({ BUILD: TAIL }, [settings])), text);
  assert.equal(redact(TAIL, knownFrom({ BUILD: TAIL })), TAIL);
});

test('redacting twice changes nothing more, also after Markdown escapes, and lines keep their numbers', () => {
  const known = knownFrom({ API_TOKEN: TAIL });
  const joints = [' ', '\n', '\r\n', '"', '=', ';', '@', 'TOKEN=', 'password: ', '[redacted: ', ']', 'a@b.org', TAIL];
  const texts = fc.array(fc.constantFrom(...SECRETS, ...joints, ...joints)).map((parts) => parts.join(''));
  const property = fc.property(texts, (text) => {
    const once = redactLog(text, known);
    assert.equal(redactLog(once, known), once);
    assert.equal(once.split('\n').length, text.split('\n').length);
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
  const escaped = plain(redact(`TOKEN=${TAIL} password: ${LONG}`, known));
  assert.equal(redact(escaped, known), escaped);
});

test('a megabyte of near misses takes no quadratic time', () => {
  const known = knownFrom({ API_TOKEN: TAIL });
  const units = [
    'a',
    '1',
    ' ',
    'eyJ-',
    'a@',
    '://a:',
    'token=',
    'TOKEN=',
    'cookie: a=',
    'a=b;',
    `${BEGIN} `,
    `${KEY} `,
  ];
  for (const unit of units) {
    const started = performance.now();
    redactLog(unit.repeat(2 ** 20 / unit.length), known);
    assert.ok(performance.now() - started < 5000, unit);
  }
});

test('digests, ids and paths stay whole in an entry, and a command is refused', () => {
  const known = knownFrom({ CACHE_KEY: TAIL });
  const whole = { tree: TAIL, documents: { 'a.md': TAIL }, file: `src/${TAIL}.js`, branch: TAIL };
  assert.deepEqual(redactData({ ...whole, texts: { 'a.md': TAIL }, edited: [{ after: TAIL }] }, known), {
    ...whole,
    texts: { 'a.md': '[redacted: CACHE_KEY]' },
    edited: [{ after: '[redacted: CACHE_KEY]' }],
  });
  assert.equal(redactFact({ type: 'parent-changed', by: 'Ada', route: 'cli', after: TAIL }, known).after, TAIL);
  assert.throws(() => redactData({ tests: [{ command: `run ${TAIL}` }] }, known), /holds a secret \(CACHE_KEY\)/);
});

test('a redacted title stands for the one with the value, and not for its neighbours', () => {
  const stored = 'accepts [redacted: API_KEY] twice';
  assert.ok(standsFor(stored, `accepts ${TAIL} twice`));
  for (const other of ['accepts nothing twice', 'accepts 2 guests twice', `refuses ${TAIL} twice`, 'accepts twice'])
    assert.ok(!standsFor(stored, other), other);
});
