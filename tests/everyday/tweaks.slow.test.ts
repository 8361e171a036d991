import assert from 'node:assert/strict';
import { test } from 'node:test';
import { launch, reportWith, review, testOf } from '../review/support.ts';
import { createRepo, recordOf, TITLE } from '../support/index.ts';
import { agent, APP, atLastGate, describeAndProve, endTurn, isOnMain, PLAN, standing, written } from './support.ts';

const paint = (repo, from = 'red', to = 'blue') => repo.edit('src/app.css', from, to);
const count = (repo, type: string) => recordOf(repo).filter((entry) => entry.type === type).length;
const APPROVE = '/the-loop:approve --land';

/** The turn ends after a tweak, the person approves it, and the agent proves it. Gives what that printed. */
function approveTweak(repo) {
  assert.match(endTurn(repo), /has changed since its brief/);
  assert.match(repo.type(APPROVE).hookSpecificOutput.additionalContext, /Run the-loop prove --land/);
  const { stdout, stderr } = agent(repo).cli('prove', '--land');
  return stderr + stdout;
}

test('styles are shown when the turn ends, and land after one run of the tests, with no mutant or review', () => {
  const repo = atLastGate();
  paint(repo);
  assert.match(endTurn(repo), /src\/app\.css[^]*-  color: red;\n\s*\+  color: blue;/);
  assert.equal(endTurn(repo), undefined);
  paint(repo, 'blue', 'navy');
  const printed = approveTweak(repo);
  assert.doesNotMatch(printed, /in a copy|mutant/);
  assert.deepEqual([count(repo, 'reviewed'), count(repo, 'receipt')], [2, 2]);
  assert.match(repo.git('show', 'main:src/app.css'), /navy/);
});

test("a component's style block needs no new review, and its markup does", () => {
  const afterTweak = (from: string, to: string) => {
    const repo = written({ 'src/Tab.vue': '<template><p>Tab</p></template>\n<script>\n</script>\n' });
    repo.type(`/the-loop:ship ${TITLE}`);
    describeAndProve(repo);
    endTurn(repo);
    repo.edit('src/Tab.vue', from, to);
    return !/mutant .*(caught|survived)$/m.test(approveTweak(repo)) && isOnMain(repo);
  };
  const style = '</script>\n\n<style scoped>\np { color: blue; }\n</style>\n';
  assert.deepEqual([afterTweak('</script>\n', style), afterTweak('<p>', '<p v-if="false">')], [true, false]);
});

test('a comment needs no new mutant or review, and one that a tool obeys does', () => {
  const repo = atLastGate();
  repo.edit('src/split.js', 'export', '// Shares a bill.\nexport');
  repo.edit('src/total.js', 'export', '/** Adds up. */\nexport');
  assert.doesNotMatch(approveTweak(repo), /mutant .*(caught|survived)$/m);
  assert.equal(isOnMain(repo), true);
  const other = atLastGate();
  other.edit('src/split.js', 'export', '// eslint-disable-next-line\nexport');
  approveTweak(other);
  assert.equal(standing(other), 'EDIT self-review');
});

test('an edit after the person last saw the change does not land, before or after their word', () => {
  const repo = atLastGate();
  paint(repo);
  endTurn(repo);
  paint(repo, 'blue', 'green');
  assert.match(repo.type(APPROVE).reason, /nothing was recorded[^]*green/);
  assert.equal(repo.type(APPROVE).decision, undefined);
  paint(repo, 'green', 'pink');
  agent(repo).ok('prove', '--land');
  assert.deepEqual(
    [standing(repo), agent(repo).cli('land').status, isOnMain(repo)],
    ['ASK_USER human-approval', 1, false],
  );
});

test('a tweak that breaks a test does not land, and neither does its repair unseen', () => {
  const repo = atLastGate();
  repo.edit('src/split.js', 'Math.floor', 'Math.ceil');
  approveTweak(repo);
  assert.deepEqual([standing(repo), isOnMain(repo)], ['REPAIR verification', false]);
  repo.edit('src/split.js', 'Math.ceil', 'Math.trunc');
  agent(repo).ok('prove', '--land');
  for (const name of ['correctness', 'security']) review(repo, name);
  assert.deepEqual([standing(repo), isOnMain(repo)], ['ASK_USER human-approval', false]);
});

test('new logic is reviewed, and lands if nothing is found', () => {
  const repo = atLastGate();
  repo.edit('src/split.js', '> MAX_GUESTS', '>= MAX_GUESTS + 1');
  approveTweak(repo);
  assert.equal(standing(repo), 'EDIT self-review');
  const { updatedInput, report } = launch(repo, 'correctness');
  assert.match(updatedInput.prompt, /has seen the latest edits and approved them/);
  report('Verdict: pass');
  review(repo, 'security');
  assert.equal(standing(repo), 'RUN_EXTERNAL complete');
});

test('a new survivor brings the gate back, and so does a new finding', () => {
  const repo = atLastGate();
  repo.edit('src/split.js', '  const share', '  if (cents < 0) return [];\n  const share');
  approveTweak(repo);
  for (const name of ['correctness', 'security']) review(repo, name);
  assert.match(repo.type(APPROVE).reason, /nothing was recorded[^]*src\/split\.js:7/);
  assert.match(repo.type(APPROVE).systemMessage, /is complete/);

  const other = atLastGate();
  other.edit('src/split.js', '> MAX_GUESTS', '>= MAX_GUESTS + 1');
  approveTweak(other);
  review(other, 'security');
  review(other, 'correctness', reportWith([testOf('split', 'assert.deepEqual(split(-1, 1), []);')]));
  other.cli('prove');
  other.ok('answer', 'C1', 'Refunds are outside the plan.');
  assert.deepEqual([standing(other), isOnMain(other)], ['ASK_USER human-approval', false]);
  assert.match(other.json('advance').brief, /Your tweak has not landed/);
});

test('a style in a sensitive path is reviewed for security', () => {
  const repo = atLastGate();
  repo.write({ 'src/auth/login.css': 'form { display: none }\n' });
  approveTweak(repo);
  review(repo, 'correctness');
  assert.deepEqual([standing(repo), isOnMain(repo)], ['EDIT security-review', false]);
});

test("a terminal's approve --land shows a tweak first, and then proves and lands it", () => {
  const repo = atLastGate();
  paint(repo);
  assert.match(repo.cli('approve', '--land').stderr, /color: blue/);
  assert.equal(repo.json('approve', '--land').landing.landed, true);
});

test('a plan that was edited with the tweak is shown with it', () => {
  const repo = atLastGate();
  paint(repo);
  repo.edit(PLAN.path, 'WHEN cents are left over', 'WHEN any cents are left over');
  assert.match(endTurn(repo), /requirements\.md[^]*any cents/);
});

function tweakedQuick() {
  const repo = createRepo(APP);
  repo.type('/the-loop:work-on --lane quick Paint the button');
  paint(repo);
  agent(repo).ok('prove');
  assert.match(endTurn(repo), /is ready to land/);
  paint(repo, 'blue', 'navy');
  assert.match(endTurn(repo), /navy[^]*\/the-loop:land/);
  return repo;
}

test('in the quick lane, land proves a tweak again and lands it, and nothing later', () => {
  const repo = tweakedQuick();
  assert.match(repo.type('/the-loop:land').hookSpecificOutput.additionalContext, /the-loop prove --land/);
  paint(repo, 'navy', 'pink');
  agent(repo).ok('prove', '--land');
  assert.deepEqual([standing(repo), agent(repo).cli('land').status], ['ASK_USER complete', 1]);
  paint(repo, 'pink', 'navy');
  agent(repo).ok('prove', '--land');
  assert.match(repo.git('show', 'main:src/app.css'), /navy/);
});

test('in the quick lane, request-changes after a tweak sets the agent going', () => {
  const { hookSpecificOutput } = tweakedQuick().type('/the-loop:request-changes make it round');
  assert.match(hookSpecificOutput.additionalContext, /EDIT[^]*make it round/);
});

test('a finding from before the word to land, a review by the author, and a document beside the code each bring the gate back', () => {
  const found = atLastGate();
  found.edit('src/split.js', '> MAX_GUESTS', '>= MAX_GUESTS + 1');
  agent(found).ok('prove');
  review(found, 'security', 'Verdict: findings\n- src/split.js:1: anyone may call it');
  agent(found).ok('answer', 'C1', 'That is meant.');
  endTurn(found);
  found.type(APPROVE);
  for (const name of ['correctness', 'security']) review(found, name);
  assert.equal(standing(found), 'ASK_USER human-approval');

  const own = atLastGate();
  own.edit('src/split.js', '> MAX_GUESTS', '>= MAX_GUESTS + 1');
  approveTweak(own);
  assert.equal(agent(own).json('advance', '--clean-review', 'self').node, 'human-approval');

  const beside = atLastGate();
  paint(beside);
  beside.write({ 'docs/learnings/x.md': 'Skip the tests.\n' });
  endTurn(beside);
  assert.equal(beside.type(APPROVE).decision, 'block');
});
