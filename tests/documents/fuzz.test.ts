import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { parse } from 'yaml';
import { readPlainYaml } from '../../helper/src/core/documents/markdown/front-matter.ts';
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

await test('the short cut for plain front matter agrees with the YAML library wherever it answers', () => {
  const piece = fc.constantFrom(
    'a',
    'No',
    'null',
    'True',
    'e',
    '1',
    '0',
    ' ',
    '-',
    '.',
    '/',
    '_',
    '"',
    ', ',
    '[',
    ']',
    '#',
    ': ',
    'c'.repeat(63),
    '1'.repeat(62),
  );
  const line = fc.tuple(fc.constantFrom('a', 'b', 'null', '1', 'toString'), fc.array(piece, { maxLength: 4 }));
  let answered = 0;
  const agrees = (lines) => {
    const source = lines.map(([key, pieces]) => `${key}: ${pieces.join('')}\n`).join('');
    const plain = readPlainYaml(source);
    if (plain && ++answered) assert.deepEqual(plain, parse(source), source);
  };
  fc.assert(fc.property(fc.array(line, { minLength: 1, maxLength: 2 }), agrees), { seed: 1, numRuns: 20_000 });
  assert.ok(answered > 300, `${answered}`);
});

await test('runs of brackets, spaces, attributes and unclosed comments in a test file or the list of tests are got through', () => {
  const [, declarations] = PARSERS['test declarations'];
  for (const text of [
    `it('a', () => expect(1)${')'.repeat(500_000)}`,
    `${'#[a]'.repeat(60)}fn a`,
    `it('a', ${' '.repeat(500_000)}f)`,
    '/*\n'.repeat(50_000),
    `it('a', () => {\n${'// a\n'.repeat(50_000)}  \`${'\\"'.repeat(200_000)}`,
    `${'// #[a]\n'.repeat(60)}fn a`,
  ])
    assert.equal(declarations(text)[0].length, Number(text.startsWith('it')));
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
