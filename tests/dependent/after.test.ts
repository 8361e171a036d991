import assert from 'node:assert/strict';
import { test } from 'node:test';
import { asAgent, project } from '../landing/support.ts';
import { codes, pair, refuses, sealedFiles } from './support.ts';

test('an item builds on its parent, shows only its own change, and lands second', () => {
  const repo = pair();
  assert.deepEqual(sealedFiles(repo, 'b'), ['src/b.js']);
  assert.match(repo.git('show', 'the-loop/a:src/a.js'), /v0 = 1/);
  refuses(repo, ['land'], /b builds on a, which must land first/);
  const reports = repo.json('check', '--changed');
  assert.deepEqual(
    reports.map(({ workItem, ok }) => [workItem, ok]),
    [['b', false]],
  );
  assert.match(repo.json('status', 'a').next, /only a copy, which b builds on/);
  repo.ok('start', 'a');
  assert.equal(repo.exists('src/b.js'), false);
  assert.match(repo.ok('land'), /To go on: \/the-loop:work-on b/);
  assert.ok(codes(repo.json('start', 'b')).includes('followed'));
  repo.ok('land');
  assert.equal(repo.git('ls-files', 'src/a.js', 'src/b.js'), 'src/a.js\nsrc/b.js');
});

test('an unknown parent and a cycle are refused, and only a person changes a parent', () => {
  const repo = project();
  refuses(repo, ['start', 'b', '--after', 'nope'], /--after names "nope", and there is no such item/, 2);
  refuses(repo, ['start', 'b', '--after', '../x'], /no such item/, 2);
  assert.equal(repo.git('branch', '--list', 'the-loop/*'), '');
  repo.ok('start', 'a');
  refuses(asAgent(repo), ['start', 'b', '--after', 'a'], /Leaving it is a person's decision/);
  assert.match(repo.type('/the-loop:work-on b --after a').systemMessage, /Opened b/);
  refuses(repo, ['start', 'a', '--after', 'b'], /cycle: a after b after a/);
  refuses(repo, ['start', 'b', '--after', 'b'], /cycle: b after b/);
  refuses(asAgent(repo), ['start', 'b', '--no-after'], /a person's decision/);
  assert.equal(repo.json('start', 'b').after, 'a');
});
