import assert from 'node:assert/strict';
import { test } from 'node:test';
import { makeIsIntact, makeSameness } from '../../helper/src/features/drift/same-test.ts';
import { readSource } from '../../helper/src/testing/syntax/source.ts';
import { listTests } from '../../helper/src/testing/syntax/tests.ts';

async function isSame(path, landed, now) {
  const sources = [await readSource(path, now), await readSource(path, landed)];
  const history = {
    edited: [path],
    isChanged: () => true,
    sourceAt: async (moment) => sources[moment],
    versionAt: () => 'old',
    versionsOf: () => [['old', landed]],
  };
  return makeSameness(history, new Set([path]), makeIsIntact(history))(path, listTests(sources[1])[0], 1, 0);
}

const JS = `import { fee } from '../a.js';
describe.each([[1, 2]])('fees', (cents, due) => {
  test('fee', () => expect(fee(cents)).toBe(due));
});
`;
const PYTHON = 'from a import fee\n\ndef test_fee():\n    assert fee(1) == 2\n';

test('a landed test is run again when its table, its import or a hook beside it changes', async () => {
  assert.equal(await isSame('a.test.js', JS, JS.replace('[1, 2]', '[1, 9]')), false);
  assert.equal(
    await isSame('a.test.js', JS, `import { fee } from '../old.js';\n${JS.replace('{ fee }', '{ tax }')}`),
    false,
  );
  for (const added of ['@pytest.fixture(autouse=True)\ndef old():\n    patch()\n', 'def fee(n):\n    return 2\n'])
    assert.equal(await isSame('test_a.py', PYTHON, `${PYTHON}\n${added}`), false, added);
});

test('it is not when its file only gains a test, a helper and an import', async () => {
  const grown = `${JS.replace('{ fee }', '{ fee, tax }')}const rate = 3;\ntest('tax', () => expect(tax()).toBe(rate));\n`;
  assert.equal(await isSame('a.test.js', JS, grown), true);
});

test('a test that gains a line, or whose end changes, is run again', async () => {
  assert.equal(await isSame('test_a.py', PYTHON, `${PYTHON}\ndef test_tax():\n    assert tax() == 1\n`), true);
  assert.equal(await isSame('test_a.py', PYTHON, PYTHON.replace('    assert', '    return\n    assert')), false);
  assert.equal(await isSame('test_a.py', PYTHON, PYTHON.replace('== 2', '== 2 or True')), false);
  assert.equal(await isSame('test_a.py', PYTHON.replace('== 2', '== 20'), PYTHON), false);
});
