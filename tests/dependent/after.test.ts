import assert from 'node:assert/strict';
import { test } from 'node:test';
import { asAgent, project } from '../landing/support.ts';
import { refuses } from './support.ts';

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
