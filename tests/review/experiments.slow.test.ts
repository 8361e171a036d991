import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createRepo, FOLDER, PROJECT, SOLUTION, TITLE } from '../support/index.ts';
import { needs } from '../support/needs.ts';
import { launch, reportWith, review, shortAt, testOf } from './support.ts';

const SOUND = PROJECT['src/total.js'];
/** With no starting value, an empty list throws. */
const REGRESSED = SOUND.replace(', 0)', ')');
const EMPTY = testOf('total', 'assert.equal(total([]), 0);');
const NEGATIVE = testOf('split', 'assert.deepEqual(split(-10, 3), [-4, -3, -3]);');
const PASSING = testOf('total', 'assert.equal(total([1]), 1);');
const LIST = `${FOLDER}/evidence/tests.md`;

function branch(files = {}) {
  const repo = createRepo();
  repo.git('switch', '-c', 'feature');
  repo.write({ ...SOLUTION, 'src/total.js': REGRESSED, ...files });
  return repo;
}

function tryReport(repo, report: string, ...flags: string[]) {
  repo.write({ '.git/report.md': report });
  return repo.json('challenge', '--review', '.git/report.md', '--budget', '0', ...flags);
}

const statesOf = ({ review: findings }) =>
  findings.toSorted((a, b) => a.text.localeCompare(b.text, 'en', { numeric: true })).map(({ state }) => state);

test('each finding gets its word, regressions come first, and nothing is written', () => {
  const repo = branch({ 'src/tip.js': 'export const tip = (bill) => bill.cents.toFixed();\n' });
  const before = repo.git('status', '--porcelain');
  const cases = [
    [NEGATIVE, 'confirmed'],
    [EMPTY, 'regression'],
    [PASSING, 'not-reproduced'],
    [testOf('tip', 'tip({});'), 'confirmed'],
    [testOf('split', 'split(1, 1).nothing.here;'), 'not-tried'],
    [testOf('absent', ''), 'not-tried'],
    ['this is no code', 'not-tried'],
    [{ content: EMPTY, file: '../outside.test.js' }, 'not-tried'],
    [{ content: EMPTY, file: 'test/total.test.js' }, 'not-tried'],
    [{ content: EMPTY, file: 'src/hook.js' }, 'not-tried'],
    [{ content: EMPTY, file: 'test/total.test.js/a/b.test.js' }, 'not-tried'],
    [`${EMPTY}${'//\n'.repeat(10_000)}`, 'not-tried'],
  ];
  const report = tryReport(repo, reportWith(cases.map(([given]) => given)));
  assert.deepEqual(
    statesOf(report),
    cases.map(([, state]) => state),
    JSON.stringify(report.review.map(({ detail }) => detail)),
  );
  const { file, line, text, state, detail } = report.review[0];
  assert.deepEqual([report.ok, file, line, text, state], [false, 'src/total.js', 1, 'finding <b>2</b>', 'regression']);
  assert.match(detail, /empty array/);
  assert.deepEqual([repo.git('status', '--porcelain'), repo.exists('../outside.test.js')], [before, false]);

  repo.write({ '.git/report.md': reportWith([NEGATIVE, EMPTY]) });
  const shown = (...flags) => repo.cli('challenge', '--review', '.git/report.md', '--budget', '0', ...flags).stdout;
  assert.match(
    shown(),
    /^regression {2}src\/total\.js:1[^]*confirmed[^]*1 regression and 1 confirmed finding\. The review was not witnessed/,
  );
  assert.doesNotMatch(shown('--format', 'markdown'), /[^\\]<b>/);
});

test('a test that hangs only on the change is a regression, and spoils no other', () => {
  const repo = branch({
    'src/total.js': SOUND.replace('=> prices', '=> { while (!prices.length); return prices').replace(';\n', '; };\n'),
  });
  assert.deepEqual(statesOf(tryReport(repo, reportWith([EMPTY, PASSING]))), ['regression', 'not-reproduced']);
});

test('a past commit is tried against its parent, and a confirmed finding alone does not fail it', () => {
  const repo = branch({ 'src/total.js': SOUND });
  repo.commit();
  repo.git('rm', '-q', 'src/split.js');
  repo.commit();
  const report = tryReport(repo, reportWith([NEGATIVE]), 'HEAD~1');
  assert.deepEqual([report.ok, statesOf(report)], [true, ['confirmed']]);
  assert.match(repo.ok('challenge', 'HEAD~1', '--brief'), /of another time[^]*\+ {2}const share/);
});

test("pytest's crash in the product is told from one in the test", needs('pytest'), () => {
  const tests = 'from fee import fee\n\ndef test_fee():\n    assert fee(2) == 5\n';
  const repo = createRepo({
    'pytest.ini': '[pytest]\npythonpath = .\n',
    'fee.py': 'def fee(n):\n    return 1\n',
    '.gitignore': '__pycache__\n',
  });
  repo.write({
    'fee.py': 'def fee(n):\n    return 10 // n\n\ndef tax(n):\n    return n.rate\n',
    'tests/test_fee.py': tests,
  });
  const given = ['fee.fee(0)', 'fee.tax(1)', 'fee.tax_of(1)'].map((call, at) => ({
    file: `tests/test_found_${at}.py`,
    content: `import fee\n\ndef test_found():\n    assert ${call}\n`,
  }));
  assert.deepEqual(statesOf(tryReport(repo, reportWith(given))), ['regression', 'confirmed', 'not-tried']);
});

test('a report that cannot be read or used is refused before any run', () => {
  const repo = branch();
  repo.write({ '.git/report.md': reportWith([EMPTY]).replace('"finding"', 'finding') });
  for (const file of ['.git/report.md', 'absent.md']) {
    const { status, stderr } = repo.cli('challenge', '--review', file);
    assert.deepEqual([status, stderr.includes(file), /Running/.test(stderr)], [2, true, false], stderr);
  }
});

test("with no item, the reviewer gets the helper's brief, and its report is witnessed", () => {
  const repo = branch({
    '.the-loop/config.yaml': 'customInstructions:\n  docs: [RULES.md]\n',
    'RULES.md': 'Never use var.\n',
  });
  const reviewer = launch(repo, 'correctness', { prompt: 'challenge --base main' });
  assert.match(reviewer.updatedInput.prompt, /What worked before[^]*Never use var[^]*\+ {2}const share[^]*"tests"/);
  assert.equal(reviewer.report(reportWith([EMPTY]).replace('"finding"', 'finding')).decision, 'block');
  assert.equal(reviewer.report(reportWith([EMPTY])), undefined);
  const report = repo.json('challenge', '--review', '.the-loop/run/review.md', '--budget', '0');
  assert.deepEqual([report.isWitnessed, statesOf(report)], [true, ['regression']]);
  launch(repo, 'correctness', { prompt: 'challenge' });
  assert.ok(!repo.exists('.the-loop/run/review.md'), 'an old report is not taken for the new one');
});

/** An item at its reviews, whose change has also broken `total`. */
function regressedItem() {
  const repo = shortAt('self-review');
  repo.write({ 'src/total.js': REGRESSED });
  repo.ok('prove');
  return repo;
}

test('a finding closes when its recorded test passes, which then joins the project', () => {
  const repo = regressedItem();
  review(repo, 'security');
  review(repo, 'correctness', reportWith([PASSING, EMPTY]));
  assert.equal(repo.json('advance').command, 'the-loop prove');
  assert.match(
    repo.ok('prove'),
    /C2, from the correctness reviewer[^]*regression: .*empty array[^]*findings\/split-a-bill\/C2\.txt/,
  );
  assert.deepEqual(repo.json('advance').findings.length, 1, 'what was not reproduced does not block');
  const readable = '.the-loop/run/findings/split-a-bill/C2.txt';
  assert.ok(repo.read(readable).includes(EMPTY) && !repo.exists('test/found-2.test.js'));

  repo.write({ [readable]: PASSING, 'test/found-2.test.js': PASSING });
  repo.ok('prove');
  assert.equal(repo.json('advance').findings[0].code, 'comment-unanswered', 'the recorded copy decides');
  repo.must(process.execPath, ['-e', "fs.rmSync('test/found-2.test.js')"]);

  repo.write({ 'src/total.js': SOUND.replace('prices.reduce', '[...prices].reduce') });
  repo.ok('prove');
  assert.equal(repo.read('test/found-2.test.js'), EMPTY);
  assert.equal(repo.cli('prove').stderr, '', 'the proof covers the test that joined');
  const second = launch(repo, 'correctness');
  assert.match(second.updatedInput.prompt, /decides it[^]*### src\/total\.js/);
  assert.doesNotMatch(second.updatedInput.prompt, /### src\/split\.js/);
  second.report('Verdict: pass');
  review(repo, 'security');
  const { node, brief } = repo.json('advance');
  assert.equal(node, 'human-approval');
  assert.match(brief, /C2 \*\*regression\*\*.*Fixed:\*\* its test passes now/);
  assert.doesNotMatch(brief, /still fails|C1 \*\*/);
  assert.match(repo.read(repo.json('page').file), /regression[^]*not reproduced/);
});

test('an answer in words needs no new round, and the person reads that the test still fails', () => {
  const repo = regressedItem();
  review(repo, 'security');
  review(repo, 'correctness', reportWith([NEGATIVE, EMPTY]));
  repo.ok('prove');
  repo.ok('answer', 'C1', 'Refunds are not in the plan.');
  const { node, brief } = repo.json('answer', 'C2', 'Fixed.');
  assert.equal(node, 'human-approval');
  assert.match(brief, /C2 is a regression, and still fails/);
  assert.match(
    brief,
    /C2 \*\*regression\*\*.*still fails.*Fixed\.\n.*C1 \*\*confirmed\*\*.*still fails.*Refunds are not/,
  );
  assert.ok(!repo.exists('test/found-1.test.js'));
  assert.doesNotMatch(repo.read(repo.json('page').file), /<b>2<\/b>/);
});

test('a security finding that was not reproduced, or any that was not tried, still needs its answer', () => {
  const repo = shortAt('self-review');
  const both = [launch(repo, 'correctness'), launch(repo, 'security')];
  both[0].report(reportWith(['no code']));
  both[1].report(reportWith([{ content: PASSING, file: 'test/safe.test.js' }]));
  repo.ok('prove');
  assert.match(
    repo
      .json('advance')
      .findings.map(({ message }) => message)
      .join(),
    /C1[^]*not tried[^]*C2[^]*not reproduced/,
  );
  repo.ok('answer', 'C1', 'No.');
  assert.deepEqual(repo.json('answer', 'C2', 'No.').reviewers, ['the-loop:correctness-reviewer']);
});

for (const [finding, content, lands] of [
  ['a regression', testOf('total', 'assert.equal(total([5, -2]), 3);'), false],
  ['a confirmed finding', NEGATIVE, true],
])
  test(`${finding} that is declined ${lands ? 'does not stop' : 'stops'} a landing that was authorized in advance`, () => {
    const repo = createRepo();
    repo.ok('start', TITLE);
    repo.ok('select', '--lane', 'quick', '--with', 'self-review', '--land');
    const tests = `${PROJECT['test/total.test.js']}test('one price', () => assert.equal(total([-2]), 2));\n`;
    const files = {
      ...SOLUTION,
      'src/total.js': SOUND.replace('.reduce', '.map(Math.abs).reduce'),
      'test/total.test.js': tests,
    };
    for (const [path, text] of Object.entries(files)) {
      const event = { tool_name: 'Write', tool_input: { file_path: repo.path(path), content: text } };
      repo.hook('PreToolUse', event);
      repo.write({ [path]: text });
      repo.hook('PostToolUse', event);
    }
    repo.ok('prove');
    review(repo, 'correctness', reportWith([content]));
    repo.ok('prove');
    const step = repo.json('answer', 'C1', 'It is outside the plan.');
    assert.equal(step.command === 'the-loop land', lands, JSON.stringify(step));
  });

const BREAKS = [
  { criterion: 'R1.2', file: 'src/split.js', old: '? 1 : 0', new: '? 0 : 0' },
  { criterion: 'R1.1', file: 'src/split.js', old: 'Math.floor(cents / guests)', new: 'cents === 900 ? 300 : 333' },
  { criterion: 'R2.1', file: 'src/split.js', old: 'not there', new: '' },
  { criterion: 'A1', file: 'src/split.js', old: 'export function', new: 'export funct' },
];
const proofsOf = (repo) => Object.fromEntries(repo.json('prove').criteria.map(({ id, proof }) => [id, proof]));

test("a criterion whose own test misses the reviewer's break is unshown, until the test or a reason answers that", () => {
  const repo = shortAt('self-review');
  review(repo, 'security');
  review(repo, 'correctness', reportWith([], BREAKS));
  assert.deepEqual(proofsOf(repo), { 'R1.1': 'unshown', 'R1.2': 'shown', 'R2.1': 'shown', A1: 'shown' });
  assert.match(repo.json('advance').findings[0].message, /R1\.1 is unshown.*src\/split\.js:7.*cents === 900/);

  const list = repo.read(LIST);
  repo.write({ [LIST]: `${list}- src/split.js:7: nobody would write that\n` });
  assert.equal(proofsOf(repo)['R1.1'], 'untested');
  assert.match(repo.json('advance').brief, /No test shows these[^]*The agent: nobody would write that/);

  repo.write({ [LIST]: list });
  repo.edit('test/split.test.js', 'split(900, 3), [300, 300, 300]', 'split(60, 3), [20, 20, 20]');
  assert.equal(proofsOf(repo)['R1.1'], 'shown');
  assert.match(repo.read(repo.json('page').file), /A break of R1\.2.*Its test fails then/);
});

test('logic that changes after the review is reviewed, and prose is not', () => {
  const repo = shortAt('self-review');
  review(repo, 'correctness');
  const dueAfter = (...edit) => {
    repo.edit(...edit);
    repo.ok('prove');
    return repo.json('advance').reviewers.includes('the-loop:correctness-reviewer');
  };
  assert.deepEqual([dueAfter('README.md', 'Adds', 'Sums'), dueAfter('src/split.js', 'floor', 'trunc')], [false, true]);
});

test('a bug that is hidden for the first try comes back as a regression', () => {
  const repo = regressedItem();
  review(repo, 'correctness', reportWith([EMPTY]));
  for (const text of [SOUND, REGRESSED]) {
    repo.write({ 'src/total.js': text });
    repo.ok('prove');
  }
  assert.match(repo.json('advance').findings[0].message, /^C1[^]*regression:/);
});

test('a secret neither reaches the record nor changes a verdict, and a security finding that still fails is flagged', () => {
  const [start, end] = ['ghp_', 'Zq8Lm3Xv7Rt2Kp9Wn4Yb6Hc1Jd5Fg0Ts3Ue8'];
  const repo = shortAt('self-review');
  review(repo, 'correctness');
  const leaks = testOf(
    'total',
    `assert.fail('${'x '.repeat(100)}${start}' + [...'${end.split('').reverse().join('')}'].reverse().join(''));`,
  );
  review(repo, 'security', reportWith([leaks, testOf('total', `assert.match('${start}${end}', /^ghp_/);`)]));
  repo.ok('prove');
  assert.doesNotMatch(repo.read(`${FOLDER}/record.jsonl`), /ghp_Zq8/);
  assert.match(repo.json('advance').findings[1].message, /not tried: .*secret/);
  for (const ref of ['C1', 'C2']) repo.ok('answer', ref, 'No.');
  review(repo, 'security');
  assert.match(repo.json('advance').brief, /C1 is a security finding, and still fails/);
});

test('with no item, any test may catch a break', () => {
  const repo = branch({ 'src/total.js': SOUND });
  const old = { criterion: 'R3', file: 'src/total.js', old: 'sum + cents', new: 'sum' };
  const { breaks } = tryReport(repo, reportWith([], [...BREAKS, old]));
  assert.deepEqual(
    breaks.map(({ result }) => result),
    ['caught', 'survived', 'not-tried', 'not-tried', 'caught'],
  );
  const unnoticed = tryReport(repo, reportWith([], [{ ...old, old: ', 0)', new: ')' }]));
  assert.ok(unnoticed.findings.some(({ code }) => code === 'review-break-survived'));
});
