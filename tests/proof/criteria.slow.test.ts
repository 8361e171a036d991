import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createRepo, FOLDER, ID, PROJECT, recordOf, SOLUTION, TEST_NAMES, TITLE } from '../support/index.ts';
import { codesOf, itemWith, LIST, REQUIREMENTS, testFile, wordsOf } from './challenge-support.ts';
import { plannedItem } from './prove-support.ts';

const GOOD = TEST_NAMES[LIST];
const ALL_SHOWN = 'R1.1 shown, R1.2 shown, R2.1 shown, A1 shown';

test('the list is scaffolded, and then each criterion is shown by its test in the trace, the check, the brief and the page', () => {
  const repo = itemWith(SOLUTION, '');
  const step = repo.json('advance');
  assert.deepEqual([step.action, step.file], ['EDIT', LIST]);
  assert.match(
    repo.read(LIST),
    /- R1\.2: <!-- WHEN cents[^]*- A1: [^]*test\/split\.test\.js::an even bill gives equal shares/,
  );
  repo.write({ [LIST]: GOOD });
  assert.equal(wordsOf(repo.json('prove')), ALL_SHOWN);
  const [first] = repo.json('trace').criteria;
  assert.deepEqual([first.result, first.proof, first.tests[0].file], ['passed', 'shown', 'test/split.test.js']);
  assert.match(repo.ok('check', '--through', 'proven'), /shown: R1\.1, R1\.2, R2\.1, A1/);
  assert.match(
    repo.json('advance').brief,
    /\*\*R1\.1\*\* WHEN a bill divides evenly.*shown by "an even bill gives equal shares"/,
  );
  assert.match(repo.read(repo.json('page').file), /assert\.deepEqual\(split\(900, 3\), \[300, 300, 300\]\)/);
  repo.commit();
  assert.equal(wordsOf(repo.clone().json('check', ID)), ALL_SHOWN);
});

test('a name that is missing, wrong, ambiguous or of an old test blocks, and mending the list runs nothing again', () => {
  const repo = itemWith();
  repo.ok('prove');
  const proveWith = (line) => {
    repo.write({ [LIST]: GOOD.replace('- R1.1: an even bill gives equal shares', line) });
    const { stdout, stderr } = repo.cli('prove', '--json');
    assert.equal(stderr, '', 'Nothing is run.');
    const proof = JSON.parse(stdout);
    return `${proof.ok} ${proof.criteria[0].proof} ${proof.findings.map(({ message }) => message).join(' ')}`;
  };
  assert.match(proveWith(''), /^false unshown R1\.1 is unshown: no test is named/);
  assert.equal(repo.json('advance').action, 'REPAIR');
  assert.equal(repo.json('trace').criteria[0].result, 'unshown');
  assert.match(
    proveWith('- R1.1: an even bill gives equel shares'),
    /^false .*The nearest: "test\/split\.test\.js::an even bill gives equal shares"/,
  );
  assert.match(proveWith('- R1.1: an '), /^false .*matches several tests/);
  assert.match(proveWith('- R1.1: a total adds'), /^false .*passes without the change too/);
  assert.match(proveWith('- R1.1 untested:'), /^false .*with no reason/);
  assert.match(proveWith('- R1.1, R9.9: even bill'), /^false shown R9\.9 is not a criterion/);
  assert.match(proveWith('- R1.1 is covered by even bill'), /^false .*This line is not read/);
  assert.equal(proveWith('- R1.1 kept: a total adds'), 'true kept ');
  assert.equal(proveWith('- R1.1: split.test.js::even bill'), 'true shown ');

  assert.equal(proveWith('- R1.1 untested: it needs a real till'), 'true untested ');
  assert.equal(repo.json('trace').criteria[0].result, 'untested');
  assert.match(
    repo.json('advance').brief,
    /your review\.\n\n.*No test shows R1\.1\.\n\n\*\*No test shows these:\*\*\n- \*\*R1\.1\*\*.*untested: it needs a real till/,
  );
});

const EMPTY = [
  'an even bill gives equal shares',
  'the first guests pay the odd cents',
  'an impossible party is refused',
];

for (const [what, change, verify] of [
  [
    'a stub with empty tests',
    {
      'src/split.js': 'export function split() {}\n',
      'test/split.test.js': testFile(
        "import '../src/split.js';",
        EMPTY.map((name) => `test('${name}', () => {});`).join('\n'),
      ),
    },
  ],
  ['a syntax error with no test', { 'src/split.js': 'export function split( {{{\n' }],
  ['tests that the command does not run', SOLUTION, 'node --test test/total.test.js'],
  [
    'skipped tests',
    Object.fromEntries(
      Object.entries(SOLUTION).map(([path, text]) => [path, text.replaceAll('\ntest(', '\ntest.skip(')]),
    ),
  ],
] as [string, Record<string, string>, string?][]) {
  test(`with ${what}, no criterion is shown and the item stops`, () => {
    const repo = itemWith(change, GOOD, verify);
    assert.equal(wordsOf(repo.json('prove')), ALL_SHOWN.replaceAll('shown', 'unshown'));
    const { action, node } = repo.json('advance');
    assert.deepEqual([action, node], ['REPAIR', 'verification']);
  });
}

test('a test whose title holds the id needs no line', () => {
  const repo = itemWith(
    {
      ...SOLUTION,
      'test/split.test.js': SOLUTION['test/split.test.js']
        .replace('an even', 'R1.1 an even')
        .replace('the first', 'R1.2 the first'),
      'test/guests.test.js': SOLUTION['test/guests.test.js'].replace('an impossible', '(R2.1, A1) an impossible'),
    },
    '',
  );
  assert.equal(repo.json('advance').command, 'the-loop prove');
  assert.equal(wordsOf(repo.json('prove')), ALL_SHOWN);
});

test('a reworded criterion is unshown until its test changes too, or the agent marks it for the person', () => {
  const repo = itemWith();
  repo.ok('prove');
  repo.edit(REQUIREMENTS.path, 'to the first guests', 'to the last guests');
  repo.ok('advance');
  repo.ok('approve');
  assert.match(repo.cli('prove').stdout, /R1\.2 is unshown: its text has changed, and none of its tests has/);
  repo.edit(LIST, 'R1.2:', 'R1.2 reworded:');
  repo.ok('prove');
  assert.match(repo.json('advance').brief, /R1\.2 got new words and no new test/);

  repo.edit(LIST, 'R1.2 reworded:', 'R1.2:');
  repo.edit('src/split.js', 'guest < cents', 'guests - guest <= cents');
  repo.edit('test/split.test.js', '[334, 334, 333]', '[333, 334, 334]');
  assert.equal(wordsOf(repo.json('prove')), ALL_SHOWN);
});

test('a survivor goes to the agent, and with its reason to the person, and stops a landing that was allowed in advance', () => {
  const repo = itemWith({
    ...SOLUTION,
    'src/split.js': SOLUTION['src/split.js'].replace('  const share', '  if (cents < 0) return [];\n  const share'),
  });
  repo.ok('select', '--skip', 'human-approval', '--land');
  const proof = repo.json('prove');
  assert.deepEqual([proof.ok, codesOf(proof)], [true, ['mutant-survived']]);
  repo.write({ [LIST]: `${GOOD}- src/split.js:7: a bill is never negative\n` });
  assert.deepEqual(codesOf(repo.json('prove')), []);
  const { action, brief } = repo.json('advance');
  assert.equal(action, 'ASK_USER');
  assert.match(brief, /`src\/split\.js:7`: No test notices .* The agent says: a bill is never negative/);
});

test('with a runner that names no test, the whole command must bite', () => {
  const check =
    "import { split } from './src/split.js';\nif (split(1001, 3).join() !== '334,334,333') process.exit(1);\n";
  const biting = itemWith(
    { 'src/split.js': SOLUTION['src/split.js'], 'check.test.mjs': check },
    '',
    'node check.test.mjs',
  );
  assert.equal(wordsOf(biting.json('prove')), ALL_SHOWN);
  assert.match(biting.json('advance').brief, /No test could be named/);
  assert.equal(itemWith(SOLUTION, '', 'node --version').json('prove').criteria[0].proof, 'unshown');
});

test('where the tests cannot run in a copy, a criterion is untested with the cause, and nobody is accused', () => {
  const repo = itemWith(SOLUTION, GOOD, 'node here.cjs && node --test');
  repo.write({ 'here.cjs': `if (__dirname !== ${JSON.stringify(repo.root)}) throw new Error('only at home');\n` });
  const { ok, criteria } = repo.json('prove');
  assert.deepEqual([ok, criteria[0].proof], [true, 'untested']);
  assert.match(criteria[0].reason, /In a copy of the repository.*only at home/);
});

test("the project's verify commands run beside a plan's rows, so a broken old test stops the item", () => {
  const { repo } = plannedItem(
    '- [ ] T1 — `node --test test/split.test.js`\n- [ ] T8 — `node --test test/guests.test.js`',
  );
  repo.edit('src/total.js', ', 0)', ', 1)');
  assert.deepEqual(
    repo.json('prove').activities.map(({ id, result }) => `${id} ${result}`),
    ['T1 passed', 'T8 passed', 'V1 failed'],
  );
});

test('a fix that came first needs no red run, unless no test fails without it', () => {
  const repo = createRepo();
  repo.ok('start', TITLE, '--bug');
  repo.ok('select', '--lane', 'quick', '--verify', 'node --test');
  repo.edit('src/total.js', 'sum + cents', 'sum + Math.round(cents)');
  assert.ok(codesOf(repo.json('prove')).includes('red-missing'));
  repo.write({
    'test/total.test.js': `${PROJECT['test/total.test.js']}test('whole', () => assert.equal(total([0.4]), 0));\n`,
  });
  assert.equal(repo.json('prove').ok, true);
});

test('the record does not grow with the test suite', () => {
  const many = testFile('', 'for (let n = 0; n < 300; n++) test(`old ${n}`, () => assert.ok(true));');
  const repo = itemWith({ ...SOLUTION, 'test/many.test.js': many });
  repo.ok('prove');
  assert.ok(JSON.stringify(recordOf(repo, FOLDER).at(-1)).length < 3000);
});

test('the page gives the reason why a criterion is untested', () => {
  const repo = itemWith(SOLUTION, TEST_NAMES[LIST].replace(/- R1\.1:.*/, '- R1.1 untested: it needs a real till'));
  repo.ok('prove');
  repo.ok('page', '--out', 'page.html');
  assert.match(repo.read('page.html'), /<p class="muted">it needs a real till<\/p>/);
});
