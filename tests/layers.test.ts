import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { test } from 'node:test';

const SOURCE = join(import.meta.dirname, '..', 'helper', 'src');

/** As docs/architecture.md lists them. A layer imports from itself and from those before it. */
const LAYERS = ['core', 'repo', 'testing', 'terminal', 'features', 'adapters', 'app'];
const HARMLESS = ['node:buffer', 'node:crypto', 'node:path'];
/** What only an adapter may know: a host's or a tracker's variables, payload fields and command spelling. */
const FOREIGN =
  /\bCLAUDE(CODE|_\w+)|\benv\.(GH|GITHUB|JIRA|CODEX|COPILOT)_\w+|\/the-loop:|\b(tool_input|hook_event_name|html_url)\b/g;

const layerOf = (path) => LAYERS.indexOf(path.split('/')[0]);
const featureOf = (path) => /^features\/([^/]+)/.exec(path)?.[1];

const importsIn = (file, text) =>
  [...text.matchAll(/(?:from |import\(|require\()'([^']+)'/g)].map(([, name]) =>
    name.startsWith('.') ? posix.join(posix.dirname(file), name) : name,
  );

function offences(file, text) {
  const wrong = importsIn(file, text).filter((name) => {
    if (name.startsWith('node:')) return layerOf(file) === 0 && !HARMLESS.includes(name);
    const [own, other] = [featureOf(file), featureOf(name)];
    return layerOf(name) > layerOf(file) || (own && other && own !== other && name !== `features/${other}/index.ts`);
  });
  const foreign = layerOf(file) < LAYERS.indexOf('adapters') ? (text.match(FOREIGN) ?? []) : [];
  return [...wrong, ...foreign];
}

function findCycle(uses, path) {
  for (const next of uses.get(path.at(-1)) ?? []) {
    const cycle = path.includes(next) ? [...path, next] : findCycle(uses, [...path, next]);
    if (cycle) return cycle;
  }
}

const files = readdirSync(SOURCE, { recursive: true, encoding: 'utf8' })
  .map((file) => file.replaceAll('\\', '/'))
  .filter((file) => /\.c?ts$/.test(file))
  .map((file) => [file, readFileSync(join(SOURCE, file), 'utf8')]);

test('imports point one way, the core reaches neither disk nor process, and only adapters know the outside', () => {
  assert.deepEqual(
    files.map(([file]) => file).filter((file) => layerOf(file) < 0),
    [],
  );
  assert.deepEqual(
    files.flatMap(([file, text]) => offences(file, text).map((name) => `${file}: ${name}`)),
    [],
  );
  assert.equal(offences('core/a.ts', "from 'node:fs'; import('../app/b.ts'); from './c.ts'").length, 2);
  assert.equal(
    offences('features/a/a.ts', "from '../b/b.ts'; from '../b/index.ts'; from '../../adapters/c.ts'").length,
    2,
  );
  assert.equal(offences('features/a/a.ts', 'env.CLAUDECODE, env.GH_REPO, "/the-loop:land"').length, 3);
});

test("only the entries read the process's folder, environment, arguments and streams", () => {
  // The preload, the driver of previews, and the scripts of the watchdog, the canary and the relay, run in processes of their own.
  const entry =
    /^(app\/(full|hook|launcher|mcp|mend-output)|features\/preview\/driver\/main|repo\/(processes\/invocation|sandbox\/(canary|relay))|testing\/(runners\/preload\/\w+|running\/watchdog))\.ts$/;
  const processWide =
    /\bprocess\.(env|cwd|chdir|argv|std(in|out|err)|exit(Code)?)\b|(?<!java\.io\.)\b(homedir|tmpdir)\b/g;
  assert.deepEqual(
    files
      .filter(([file]) => !entry.test(file))
      .flatMap(([file, text]) => (text.match(processWide) ?? []).map((name) => `${file}: ${name}`)),
    [],
  );
});

test('no feature depends on itself through others', () => {
  const uses = new Map();
  for (const [file, text] of files.filter(([each]) => featureOf(each))) {
    const others = importsIn(file, text)
      .map(featureOf)
      .filter((other) => other && other !== featureOf(file));
    uses.set(featureOf(file), new Set([...(uses.get(featureOf(file)) ?? []), ...others]));
  }
  assert.deepEqual(
    [...uses.keys()].flatMap((feature) => findCycle(uses, [feature]) ?? []),
    [],
  );
  assert.deepEqual(
    findCycle(
      new Map([
        ['a', ['b']],
        ['b', ['a']],
      ]),
      ['a'],
    ),
    ['a', 'b', 'a'],
  );
});

test('no files import each other in a circle, not even for a type', () => {
  // What is loaded on demand is no part of a circle: it is there when it is needed.
  const importsOf = (file, text) => importsIn(file, text.replaceAll('import(', ''));
  const left = new Map(files.map(([file, text]) => [file, importsOf(file, text)]));
  for (let before = 0; before !== left.size;) {
    before = left.size;
    for (const [file, names] of left) if (!names.some((name) => left.has(name))) left.delete(file);
  }
  assert.deepEqual([...left.keys()], []);
});

test('no folder holds more than 25 files', () => {
  const folders = files.map(([file]) => posix.dirname(file));
  const sizeOf = (folder) => folders.filter((each) => each === folder).length;
  assert.deepEqual(
    [...new Set(folders)].filter((folder) => sizeOf(folder) > 25),
    [],
  );
});
