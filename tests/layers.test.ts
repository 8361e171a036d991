import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { test } from 'node:test';

const SOURCE = join(import.meta.dirname, '..', 'helper', 'src');

/** As docs/architecture.md lists them. A folder imports from its own row and those above; the linter forbids cycles. */
const PURE = [['documents'], ['checks'], ['process'], ['guard']];
const LAYERS = [
  ...PURE,
  ['workspace'],
  ['trackers', 'proof'],
  ['handoff', 'landing', 'page', 'knowledge', 'imports', 'onboarding', 'runner', 'doctor'],
  ['operations'],
  ['entry'],
];
const HARMLESS = ['node:crypto', 'node:path'];

const layerOf = (path) => LAYERS.findIndex((row) => row.includes(path.split('/')[0]));

function offences(file, text) {
  const imports = [...text.matchAll(/(?:from |import\(|require\()'([^']+)'/g)].map(([, name]) => name);
  return imports.filter((name) => {
    if (name.startsWith('node:')) return layerOf(file) < PURE.length && !HARMLESS.includes(name);
    return name.startsWith('.') && layerOf(posix.join(posix.dirname(file), name)) > layerOf(file);
  });
}

test('imports point one way, and the core reaches neither disk nor process', () => {
  const files = readdirSync(SOURCE, { recursive: true, encoding: 'utf8' })
    .map((file) => file.replaceAll('\\', '/'))
    .filter((file) => file.endsWith('ts') && file.includes('.'));
  assert.deepEqual(
    files.filter((file) => layerOf(file) < 0),
    [],
  );
  const found = files.flatMap((file) =>
    offences(file, readFileSync(join(SOURCE, file), 'utf8')).map((name) => `${file} imports ${name}`),
  );
  assert.deepEqual(found, []);
  assert.equal(offences('process/a.ts', "from 'node:fs'; import('../entry/b.ts'); from '../checks/c.ts'").length, 2);
});
