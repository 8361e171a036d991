import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { takeComments } from '../../helper/src/adapters/claude-code/typed-comments.ts';
import { followLine } from '../../helper/src/core/process/change/seen.ts';
import { splitComment } from '../../helper/src/core/process/change/places.ts';
import { FOLDER, recordOf, repoAt } from '../support/index.ts';
import { review, shortAt } from './support.ts';

const commentsIn = (repo) => recordOf(repo).filter(({ type }) => type === 'comment');
const flags = (...comments) => comments.flatMap((comment) => ['--comment', comment]);
const quoted = (text) => `'${text.replaceAll("'", "'\\''")}'`;

test('the last gate stays shut until every comment is answered, and then shows each with what changed', () => {
  const repo = shortAt('human-approval');
  repo.ok('request-changes', ...flags('src/split.js:1: too few', 'r1.2: why the first?'));
  repo.ok('request-changes', ...flags('./src/split.js:8: <b>dense</b>\n# really'));
  repo.edit('src/split.js', 'const MAX_GUESTS = 100;', '// The till seats no more.\nconst MAX_GUESTS = 1e2;');
  repo.ok('answer', 'C1', 'It says why now.');
  assert.equal(repo.json('answer', 'c2', '--so', 'that it repeats').summary, 'Answer C3.');
  repo.ok('prove');
  assert.match(repo.cli('approve').stderr, /No gate is open[^]*C3/);
  repo.ok('answer', 'C3', 'It is one expression.');
  for (const name of ['correctness', 'security']) review(repo, name);
  const { node, brief } = repo.json('advance');
  assert.equal(node, 'human-approval');
  assert.match(brief, /C1\*\* `src\/split\.js:1`.*\n {2}> too few\n\n.*that place changed.*\n {2}> It says why now\./);
  assert.match(brief, /C2\*\* `R1\.2`[^]*did not change.*\n {2}> --so that it repeats/);
  assert.match(brief, /> \\<b\\>dense\\<\/b\\>\n {2}> # really\n\n.*did not change/);
  assert.match(
    brief,
    /Since you last looked:\n\n```diff\n@@ src\/split\.js:1\n-const MAX_GUESTS = 100;\n\+\/\/ The till/,
  );
  repo.commit();
  assert.match(
    repo.clone().json('advance').brief,
    /whether that place changed is unknown here[^]*@@ src\/split\.js changed/,
  );
});

test("a plan's comments keep the code locked, and an answer with no change reopens the gate", () => {
  const repo = repoAt('design-approval');
  repo.ok(
    'request-changes',
    ...flags(
      'design.md#Security design: is that all?',
      `${FOLDER}/design.md:9: a better title`,
      'design.md#trade-offs: say more',
    ),
  );
  repo.git('checkout', '--', FOLDER);
  assert.deepEqual(commentsIn(repo), []);
  assert.equal(repo.json('advance').summary, 'Answer C1, C2 and C3.');
  repo.edit(`${FOLDER}/design.md`, 'one cent at most', 'a cent at most');
  for (const ref of ['C1', 'C2']) repo.ok('answer', ref, 'No.');
  assert.equal(repo.askToWrite('src/split.js').permissionDecision, 'deny');
  const { brief } = repo.json('answer', 'C3', 'Done.');
  assert.deepEqual(
    brief.match(/that place (changed|did not change)/g).map((words) => words.endsWith('changed')),
    [false, false, true],
  );
  assert.match(brief, /design\.md#security-design[^]*\+.*a cent at most/);

  repo.ok('request-changes', ...flags('A1: sure?'));
  assert.equal(repo.json('answer', 'C4', 'Yes.').node, 'design-approval');
  repo.ok('approve');
});

test('a place that does not exist is refused with the nearest, and the refusal holds the command to send', () => {
  const repo = shortAt('human-approval');
  const given = [
    "split.js:7: it's\ntwo lines",
    'src/split.js:99: far',
    'R1.3: none',
    'requirements.md#out-of-scop: typo',
    'R1.1: fine',
  ];
  const { reason } = repo.type(
    `/the-loop:request-changes -m 'See these' ${given.map((each) => `--comment ${quoted(each)}`).join(' ')}`,
  );
  assert.match(
    reason,
    /no split\.js:7\. The nearest place is src\/split\.js:7\..*split\.js:9\..*R1\.[12]\..*#out-of-scope\./,
  );
  assert.deepEqual(commentsIn(repo), []);
  repo.type(reason.slice(reason.indexOf('/the-loop:request-changes')));
  assert.deepEqual(
    commentsIn(repo).map(({ text }) => text),
    ["it's\ntwo lines", 'far', 'none', 'typo', 'fine'],
  );
  assert.equal(recordOf(repo).findLast(({ type }) => type === 'changes-requested').message, 'See these');
  for (const comment of ['no place here', '../outside.js:1: out', 'R1.1:'])
    assert.equal(repo.cli('request-changes', ...flags(comment)).status, 1, comment);
  assert.match(repo.cli('answer', 'C9', 'x').stderr, /no comment C9[^]*Answer C1/);
  assert.equal(repo.cli('answer', 'C1', ' ').status, 2);
});

test('any text survives the quoting of a typed comment', () => {
  const text = fc
    .array(fc.constantFrom("'", '"', '\\', ' ', '\n', ' --comment ', ' -m ', '$(x)', 'é', '“'), { maxLength: 12 })
    .map((parts) => `R1.1: ${parts.join('')}`);
  const survives = (texts) =>
    assert.deepEqual(takeComments(texts.map((each) => `--comment ${quoted(each)}`).join(' ')), {
      comments: texts,
      rest: '',
    });
  fc.assert(fc.property(fc.array(text, { minLength: 1, maxLength: 3 }), survives), { seed: 1, numRuns: 500 });
});

test('comments are read as people type them', () => {
  const { comments, rest } = takeComments(
    `Mostly good --comment 'R1.1: it's odd' --comment “a.js:3: say "why"” --comment=A1: no quotes at all`,
  );
  assert.deepEqual([comments, rest], [["R1.1: it's odd", 'a.js:3: say "why"', 'A1: no quotes at all'], 'Mostly good']);
  assert.deepEqual(takeComments('drop the --comment flag'), { comments: [], rest: 'drop the --comment flag' });
  const places = {
    'a.js:3: x: y': 'a.js:3',
    'a.js:3-9: x': 'a.js:3-9',
    'a.js:3:14: x': 'a.js:3',
    'my docs/a.md:3 x': 'my docs/a.md:3',
    'R1.2: see a.js:3: x': 'R1.2',
    'R1.2: 3 apples': 'R1.2',
    'design.md#Trade-offs：x': 'design.md#Trade-offs',
    'a.js: x': 'a.js',
  };
  for (const [comment, where] of Object.entries(places)) assert.equal(splitComment(comment).where, where, comment);
});

test('a line is followed through edits above it, and changes with an edit at it or beside it', () => {
  const follow = (now) => Object.values(followLine('a\nb\nc\nd\ne\n', `${now.split('').join('\n')}\n`, 3));
  assert.deepEqual(['xabcde', 'bcde', 'abcdex', 'abXde', 'abxcde', 'abcxde', 'abde'].map(follow), [
    [false, 4],
    [false, 2],
    [false, 3],
    [true, 3],
    [true, 4],
    [true, 3],
    [true, 3],
  ]);
});

test('a command that the host took for pasted text records nothing and says so, and works after the typed name', () => {
  const repo = shortAt('human-approval');
  const command = "/the-loop:request-changes --comment 'R1.1: one\ntwo'";
  const submit = (prompt) => repo.hook('UserPromptSubmit', { prompt });
  assert.match(
    submit(`\n\n<pasted_content id="1">\n${command}\n</pasted_content id="1">\n`).reason,
    /nothing was recorded[^]*paste all of it again/,
  );
  assert.deepEqual([submit(command), submit('hello'), commentsIn(repo)], [undefined, undefined, []]);
  repo.type(`/the-loop:request-changes ${command}`);
  assert.deepEqual([recordOf(repo).at(-2).message, recordOf(repo).at(-1).text], ['', 'one\ntwo']);
});

test('a range changes with any of its lines, a renumbered criterion does not, and a document keeps its line numbers', () => {
  const repo = shortAt('requirements-approval');
  const path = `${FOLDER}/requirements.md`;
  const at = repo.read(path).split('\n').indexOf('Tips, and paying by dish.') + 1;
  repo.ok('request-changes', ...flags(`${repo.path(path)}:${at - 2}-${at}: more`, 'R1.2: fine?'));
  repo.edit(path, 'Tips, and', 'Tips, tax and');
  repo.ok('answer', 'C1', 'Added.');
  const { brief } = repo.with({ env: { CLAUDECODE: '1' } }).json('answer', 'C2', 'Yes.');
  assert.match(brief, /Ada Example answers \(that place changed\)[^]*The agent answers \(that place did not/);
  assert.ok(brief.includes(`@@ ${path}:${at - 1}\n \n-Tips`), brief);
  repo.edit(path, '1. WHEN a bill', '1. WHEN asked THEN the system SHALL answer.\n2. WHEN a bill');
  repo.edit(path, '2. WHEN cents', '3. WHEN cents');
  assert.match(repo.json('advance').brief, /The agent answers \(that place did not/);
});
