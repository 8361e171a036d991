import assert from 'node:assert/strict';
import { test } from 'node:test';
import { withAllSpacers, withNewRequirements } from '../../helper/src/core/documents/capabilities/additions.ts';
import {
  blankCapability,
  readNamedTests,
  requirementsOf,
  withRequirement,
} from '../../helper/src/core/documents/capabilities/capability.ts';
import { mergeCapability } from '../../helper/src/core/documents/capabilities/merge.ts';
import { createFolder } from '../support/index.ts';

const scenario = (name) => `\n\n#### Scenario: ${name}\n\n- WHEN it happens\n- THEN it works`;
const requirement = (name, more = scenario('Usual')) => `### Requirement: ${name}\n\nIt SHALL ${name}.${more}`;
const THREE = ['A', 'B', 'C'].map((name) => requirement(name));
const OLDER = `# Sessions\n\n## Current behaviour\n\n${THREE.join('\n\n')}\n\n## History\n\n- first: Made it\n`;
const NEW = withNewRequirements(blankCapability('sessions'), THREE, 'first');

const MODIFY = [
  (name) => requirement(name).replace('SHALL', 'SHALL never'),
  (name) => requirement(name).replace('works', 'fails'),
  (name) => requirement(name) + scenario(`Rare ${name}`),
  (name) => requirement(name, ''),
];
const CHANGE = [...MODIFY, () => '', (name) => requirement(name).replace(`: ${name}`, `: New ${name}`)];

const folder = createFolder();
function merges(ours, base, theirs) {
  folder.write({ ours, base, theirs });
  return folder.run('git', ['merge-file', '--stdout', 'ours', 'base', 'theirs']).status === 0;
}
const add = (doc, name, rivals = []) => withNewRequirements(doc, [requirement(name)], name, rivals);

test('git merges any two changes to neighbours in a doc with spacers, and any two modifications in one without', () => {
  for (const [doc, changes] of [
    [NEW, CHANGE],
    [OLDER, MODIFY],
  ])
    for (const first of changes)
      for (const second of changes) {
        const [ours, theirs] = [withRequirement(doc, 'A', first('A')), withRequirement(doc, 'B', second('B'))];
        assert.ok(merges(ours, doc, theirs), `${ours}\n${theirs}`);
      }
  assert.equal(merges(withRequirement(NEW, 'A', MODIFY[0]('A')), NEW, withRequirement(NEW, 'A', '')), false);
});

test('an addition keeps clear of those on the branches that it can see', () => {
  for (const doc of [NEW, OLDER, withAllSpacers(OLDER)]) {
    const rivals = [];
    for (const name of ['W', 'X', 'Y', 'Z']) {
      const ours = add(doc, name, rivals);
      for (const theirs of rivals) assert.ok(merges(ours, doc, theirs), `${ours}\n${theirs}`);
      rivals.push(ours);
    }
  }
});

test('additions that cannot see each other spread over the spacers, and landing merges two that meet', () => {
  const names = Array.from({ length: 300 }, (_, index) => `N${index}`);
  const byLine = new Map();
  for (const name of names) {
    const { line } = requirementsOf(add(NEW, name)).at(-1);
    byLine.set(line, [...(byLine.get(line) ?? []), name]);
  }
  assert.ok(byLine.size >= 40, `${byLine.size} places`);
  const [one, other] = [...byLine.values()].find((same) => same.length > 1);
  assert.equal(merges(add(NEW, one), NEW, add(NEW, other)), false);
  assert.deepEqual(
    new Set(requirementsOf(mergeCapability(add(NEW, one), NEW, add(NEW, other))).map(({ text }) => text)),
    new Set([...THREE, requirement(one), requirement(other)]),
  );
});

test('spacers are added once, and are no part of a requirement', () => {
  const spaced = withAllSpacers(OLDER);
  assert.notEqual(spaced, OLDER);
  assert.deepEqual([withAllSpacers(spaced), withAllSpacers(NEW)], [spaced, NEW]);
  assert.deepEqual(
    requirementsOf(spaced).map(({ text }) => text),
    THREE,
  );
});

test('a Tests line is read however it is typed', () => {
  const read = (text) => readNamedTests(`### Requirement: A\n\nIt SHALL work.${text}`);
  for (const text of [
    '\n\nTests: `adds up`, `a.js::rounds`',
    '\nTests: "adds up" and “a.js::rounds”.',
    '\n\n**Tests:** `adds\nup`,\n`a.js::rounds`',
    '\n\n_Tests_:\n\n- adds up\n- `a.js::rounds`',
    '\n\n- Test: adds up\n- test：`a.js::rounds`',
  ])
    assert.deepEqual(read(text).names, ['adds up', 'a.js::rounds'], text);
  assert.deepEqual(read('\n\nTests: None (too slow).'), { names: [], none: 'too slow' });
  assert.deepEqual(read('\n\nTests: none of the keys repeat').names, ['none of the keys repeat']);
  for (const text of ['', '\n\nTests:', '\n\n```\nTests: `in code`\n```']) assert.equal(read(text), undefined);
});
