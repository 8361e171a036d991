import assert from 'node:assert/strict';
import { test } from 'node:test';
import { format } from 'prettier';
import {
  withFeedback,
  withApprovalKeys,
  withoutApprovalKeys,
  withResults,
  withTicks,
} from '../../helper/src/core/documents/edits.ts';
import { lockKeysOf } from '../../helper/src/core/documents/markdown/lock-keys.ts';
import { EXAMPLE, parse } from './support.ts';

const PLAN = EXAMPLE['testing-plan.md'].replace(
  'The output of each command.',
  '* The *output* of [each](a.md) command, 2 * 3.\n* <!-- why -->\n\n1) one\n1) two\n\n```sh\nmake  all\n```',
);
const digest = (text) => parse(text).digest;

test('a digest survives what says nothing new', async () => {
  const same = [
    PLAN.replaceAll('\n', '\r\n'),
    PLAN.replace('or later,', 'or\nlater,'),
    PLAN.replaceAll('[ ]', '[x]'),
    PLAN.replace('Not yet executed.', 'All passed.\n\n## Review comments\n\nFine.'),
    PLAN.replace('status: draft', "status: 'approved'\napprovedSha256: abc"),
    await format(PLAN, { parser: 'markdown', proseWrap: 'always', printWidth: 30 }),
  ];
  for (const text of same) assert.equal(digest(text), digest(PLAN), text);
});

test('a digest changes with a word, a character of code, a link, a comment or the tier', () => {
  const changes = [
    ['later', 'earlier'],
    ['--test test/g', '--test  test/g'],
    ['make  all', 'make all'],
    ['a.md', 'b.md'],
    ['why', 'how'],
    ['| locally |', '| locally | more |'],
    ['## Evidence plan', '[//]: # (hidden)\n\n## Evidence plan'],
    ['status:', 'riskTier: 1\nstatus:'],
    ['executed.', 'executed.\n\n### More\n\nSHALL'],
  ];
  for (const [from, to] of changes) assert.notEqual(digest(PLAN.replace(from, to)), digest(PLAN), to);
});

test('a lock changes only its own keys, and keeps comments and line ends', () => {
  const text = '---\r\nstatus: draft # keep\r\napprovedBy:\r\n  - old\r\nother:   1\r\n---\r\n\r\n# T\r\n';
  const locked = withApprovalKeys(parse(text), { approvedBy: ['A: B'], digest: 'abc' });
  assert.equal(
    locked,
    '---\r\nstatus: approved # keep\r\napprovedBy: ["A: B"]\r\nother:   1\r\napprovedSha256: abc\r\n---\r\n\r\n# T\r\n',
  );
  assert.notEqual(lockKeysOf(locked), '');
  assert.equal(lockKeysOf(withoutApprovalKeys(parse(locked))), '');
  assert.equal(lockKeysOf(text), lockKeysOf('\ufeff---\napprovedBy: ["old"]\n---\n'));
});

test('results, ticks and feedback never change the digest', () => {
  const line = PLAN.split('\n').findIndex((each) => each.includes('] T8')) + 1;
  let text = withFeedback(parse(withTicks(parse(PLAN), new Map([[line, true]]))), '> Fine');
  const table = (command: string) => `| Activity | Command / procedure |\n|-|-|\n| T1 | ${command} |`;
  text = withResults(parse(withResults(parse(text), table('first'))), table('second'));
  assert.match(
    text,
    /- \[ \] T1.*\n- \[x\] T8[^]*## Verification results\n\n.*\n.*\n\| T1 \| second \|\n\n## Review comments\n\n> Fine\n$/,
  );
  assert.equal(digest(text), digest(PLAN));
  assert.equal(withFeedback(parse('```\nopen'), '> Fine'), '```\nopen');
});
