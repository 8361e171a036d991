import assert from 'node:assert/strict';
import { test } from 'node:test';
import { readReply } from '../../helper/src/core/process/record/replies.ts';

const REPLIES = {
  approve: [
    'approve',
    'Approved',
    'APPROVED.',
    'I approve',
    'i approve!',
    'lgtm',
    'LGTM 👍',
    'LGTM :shipit:',
    'the-loop approve',
    '  approved  ',
    'Approved\r\nNice work.',
    'approve 👍🏽',
  ],
  'request-changes': [
    'changes requested',
    'Request changes.',
    'the-loop request-changes',
    'Changes requested:\nname the columns',
  ],
  execute: ['the-loop execute', 'the-loop execute\n- [ ] critic-review'],
  'near-miss': [
    'LGTM, one nit',
    'Approved once the tests pass',
    'approve?',
    'approve, but rename it',
    'I approve of the idea, not the design',
    'lgtm if CI is green',
    'Approved by whom?',
    'request changes to the intro please',
    'approve 👎',
    'LGTM :-1:',
    'approved ❌',
  ],
  feedback: [
    'Not approved yet',
    'Is this approved?',
    'Intro looks good, the rest is wrong',
    '> approved',
    '> approved\n\nWho said so?',
    "I don't approve",
    'I cannot approve this',
    'disapprove',
    'unapproved',
    'Looks good',
    '👍',
    '',
    '`approve`',
    '~~approved~~',
    '```\napprove\n```',
    'Thanks!\napprove',
    'Please approve',
    'approver needed',
    '<!-- approve -->',
    'the-loop executed it',
    'approve\n\n<!-- the-loop:agent-comment -->',
  ],
};

for (const [kind, replies] of Object.entries(REPLIES)) {
  test(`${replies.length} replies read as ${kind}`, () => {
    assert.deepEqual(
      replies.filter((reply) => readReply(reply) !== kind),
      [],
    );
  });
}
