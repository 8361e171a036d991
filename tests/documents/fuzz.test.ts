import assert from 'node:assert/strict';
import { test } from 'node:test';
import { parseShell } from '../../helper/src/features/guard/shell/parse.ts';
import { chooseCommands } from '../../helper/src/core/process/project-commands.ts';
import { PARSERS, randomFrom, spoiled, survives } from './parsers.ts';
import '../support/wired.ts';

// `npm run fuzz` tries far more, and times each. What it found is held here and in app/limits.slow.test.ts.

await test('no parser crashes on a spoiled sample', async () => {
  const random = randomFrom(3);
  for (const [samples, read] of Object.values(PARSERS))
    for (let n = 0; n < 40; n++)
      await assert.doesNotReject(survives(read, spoiled(samples[n % samples.length], random)));
  await assert.rejects(survives(JSON.parse, '{'));
});

await test('long runs of blank lines, and substitutions that never close, are got through', () => {
  const manifest = `[tool.mypy]${'\n'.repeat(2_000_000)}[tool.ruff]\n`;
  assert.deepEqual(
    chooseCommands((name) => (name === 'pyproject.toml' ? manifest : undefined)),
    ['ruff check .', 'mypy .'],
  );
  assert.deepEqual(parseShell('$('.repeat(20_000)), parseShell('if'));
});

await test('unclosed comments in the list of tests are got through', () => {
  assert.equal(PARSERS['test names'][1](`- R1.1: a ${'<!--'.repeat(200_000)}`).length, 1);
});

await test('a JUnit report with a long log and Windows line ends is got through', () => {
  const log = 'a line\r\n'.repeat(200_000);
  const report = `<testsuite><testcase name="a"><system-out>${log}</system-out></testcase></testsuite>`;
  assert.deepEqual(
    PARSERS['JUnit report'][1](report).map(({ result }) => result),
    ['passed'],
  );
});
