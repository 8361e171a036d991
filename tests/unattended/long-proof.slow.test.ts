import assert from 'node:assert/strict';
import { test } from 'node:test';
import { quickItem } from '../proof/prove-support.ts';
import { bash, call, withModel } from '../support/claude.ts';
import { PERMITTED, run, stepIn } from './support.ts';

/** The host's limits of two and ten minutes, scaled down to below the proof's length. */
const IMPATIENT = { BASH_DEFAULT_TIMEOUT_MS: '500', BASH_MAX_TIMEOUT_MS: '1000' };

/** The host's limit in the background cannot be lowered, so what it announces is checked. */
const CALLS = {
  'no timeout': [bash, /V1: passed/],
  'too short a timeout': [
    (command) => call('Bash', { command, timeout: 500 }),
    /still running after 3h in the background/,
  ],
} as const;

for (const [name, [calling, answer]] of Object.entries(CALLS)) {
  await test(`run waits for a proof that outlasts the host's limit, when the agent gives ${name}`, async (t) => {
    const local = quickItem(['node -e "setTimeout(() => {}, 3000)"']).with({ env: IMPATIENT });
    local.commit();
    const { repo, model } = await withModel(t, local);
    const { results } = model.serve((prompt) => [calling(stepIn(prompt).command)]);
    const { ran } = await run(repo, ...PERMITTED, '--through', 'proven', '--max-minutes', '180');
    assert.deepEqual([ran.stopped, ran.steps], ['done', 1], JSON.stringify(results));
    assert.match(results[0].text, answer);
  });
}
