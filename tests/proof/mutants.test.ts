import assert from 'node:assert/strict';
import { test } from 'node:test';
import { classifyFile } from '../../helper/src/core/process/change/file-kinds.ts';
import { findSites } from '../../helper/src/features/challenge/breaks/sites.ts';
import { findEdited } from '../../helper/src/features/challenge/edited.ts';
import { listMutants } from '../../helper/src/features/challenge/lines.ts';
import { descendantsOf, spliced } from '../../helper/src/testing/syntax/nodes.ts';
import { readSource } from '../../helper/src/testing/syntax/source.ts';

const fileOf = async (path, before, after, role = 'code') => ({
  path,
  role,
  digest: '',
  before: before === undefined ? undefined : await readSource(path, before),
  after: await readSource(path, after),
});

/** For each changed line: what its first mutant reads, or why it has none. Every mutant must parse. */
async function mutantsOf(path, before, after) {
  const { sites } = await findSites([await fileOf(path, before, after)]);
  const own = sites.filter(({ lines }) => lines.length > 0);
  for (const fault of own.flatMap(({ breaks, statement }) => (statement ? breaks : []))) {
    const text = spliced(after, [fault]);
    assert.notEqual(text, after);
    assert.ok(!descendantsOf((await readSource(path, text)).root).some(({ isError }) => isError), text);
  }
  return own.map((site) => {
    const [shown] =
      site.breaks[0] && !site.why ? listMutants([{ site, fault: site.breaks[0], result: 'caught' }], []) : [];
    return `${shown?.line ?? site.lines[0]} ${shown?.after ?? `(${site.why ?? 'none'})`}`.trim();
  });
}

/** Each line of `cases` is a line of a new file and, after each `~~`, what a mutant of it reads. */
async function assertMutants(path, cases) {
  const lines = cases
    .trim()
    .split('\n')
    .map((line) => line.split(/ *~~ */));
  assert.deepEqual(
    await mutantsOf(path, undefined, `${lines.map(([code]) => code).join('\n')}\n`),
    lines.flatMap(([, ...afters], at) => afters.map((after) => `${at + 1} ${after}`.trim())),
  );
}

const LOGS = '(it only logs, or words an error)';
const LANGUAGES = {
  'a.js': `
import { b } from './b.js';
const c = require('c');
// if (a < b) return 1;
export const LIMITS = [1, 2]; ~~ export const LIMITS = undefined;
export function f(a) {
  console.log(a + 1); ~~ ${LOGS}
  if (a < 1) { ~~ if (false) {
    throw new Error('low: ' + a); ~~
  }
  save(a); ~~
  const c = a * 2; ~~ const c = a / 2;
  const options = { sort: false }; ~~ const options = { sort: true };
  return c; ~~ return undefined;
}
exports.g = (a) => a + 1; ~~ exports.g = (a) => a - 1;`,
  'a.tsx': `
type A = { on: true };
interface B { n: 1 }
export const f = (a: number): boolean => a > 1; ~~ export const f = (a: number): boolean => a <= 1;
function g(a?: A) {
  if (a) return 'x'; ~~ if (false) return 'x'; ~~ if (a) return undefined;
  return (
    <p title={a ? 1 : 2}> ~~ <p title={false ? 1 : 2}>
      {count > 0 && <Badge />} ~~ {false && <Badge />}
    </p>
  );
}`,
  'a.py': `
import os
@login_required ~~
def f(a: int) -> int:
    """Doubles."""
    logger.debug(a + 1) ~~ ${LOGS}
    if a < 1: ~~ if False:
        raise ValueError(a) ~~ pass
    elif a > 9: ~~ elif False:
        self.count += 1 ~~ pass
    b = g(a) ~~ b = None
    return g(b) ~~ return None
def area(self):
    raise NotImplementedError() ~~ ${LOGS}`,
  'a.go': `
package a
import "log"
func f(a int) (int, error) {
	log.Println(a) ~~ ${LOGS}
	if err := g(); err != nil { ~~ if err := g(); false {
		return 0, err ~~ return 0, the zero value
	}
	save(a) ~~
	b := g(a) ~~ b := the zero value
	return a + b, nil ~~ return a - b, nil
}`,
  'a.rs': `
use std::fmt;
#[derive(Debug)]
struct A { a: u8 }
fn f(a: u8) -> bool {
    println!("{}", a); ~~ ${LOGS}
    if a < 1 { ~~ if false {
        return true; ~~ return false;
    }
    save(a); ~~
    let b = g(a); ~~ let b = Default::default();
    b == 2 ~~ b != 2
}`,
  'A.java': `
import java.util.List;
class A {
  @Override
  String f(int a) {
    if (a < 1) { ~~ if (false) {
      throw new IllegalArgumentException(); ~~
    }
    return name(a); ~~ return an empty value;
  }
}`,
  'a.rb': `
require 'json'
class A
  attr_reader :a
  def f(a)
    return 0 unless a ~~ return 0 unless true ~~ return nil unless a
    @count += 1 ~~
    b = g(a) ~~ b = nil
    b * 2 ~~ b / 2
  end
end`,
  'a.php': `
<?php
namespace A;
use B;
class A {
  public function f($a) {
    if ($a < 1) { ~~ if (false) {
      throw new E('low'); ~~
    }
    $b = g($a); ~~ $b = null;
    return $b; ~~ return null;
  }
}`,
  'A.cs': `
using System;
class A {
  int F(int a) {
    if (a < 1) { ~~ if (false) {
      Save(a); ~~
    }
    return G(a); ~~ return default;
  }
}`,
  'a.c': `
#include <stdio.h>
int f(int a) {
  if (a < 1) { ~~ if (false) {
    save(a); ~~
  }
  int b = g(a); ~~ int b = 0;
  return b + 1; ~~ return b - 1;
}`,
};

for (const [path, cases] of Object.entries(LANGUAGES))
  test(`new code in ${path} is broken`, () => assertMutants(path, cases));

const inFunction = (body) => `function f(user, a) {\n  ${body}\n}\n`;
const EDITS = [
  ['an added clause', 'if (user.active) go();', 'if (user.active && !user.banned) go();'],
  ['a third clause', 'if (a && user) go();', 'if (a && user && user.on) go();'],
  ['a clause that was dropped', 'if (a && user) go();', 'if (a) go();'],
  ['a literal', "const role = 'reader';", "const role = 'admin';"],
  ['a pattern', 'return /^a+$/.test(a);', 'return /^a*$/.test(a);'],
  ['an element', 'const all = [1, 2];', 'const all = [1, 2, 3];'],
  ['a first element', 'const all = [1, 2];', 'const all = [0, 1, 2];'],
  ['an argument', 'save(a);', 'save(a, { retry: true });'],
  ['an operator', 'return a < 1;', 'return a <= 1;'],
  ["a library's function", 'return Math.floor(a);', 'return Math.ceil(a);'],
  ['a call around a value', 'return a;', 'return Math.round(a);'],
];

for (const [what, before, after] of EDITS)
  test(`in edited code, ${what} is put back`, async () =>
    assert.deepEqual(await mutantsOf('a.js', inFunction(before), inFunction(after)), [`2 ${before}`]));

test("a parameter's default is put back, and a new parameter is not", async () => {
  const head = (parameters) => `def f(${parameters}):\n    return a\n`;
  assert.deepEqual(await mutantsOf('a.py', head('a, b=1'), head('a, b=2')), ['1 def f(a, b=1):']);
  assert.deepEqual(await mutantsOf('a.py', head('a'), head('a, b')), []);
});

test('code that was rewritten is broken in a general way, since its old form may mean the same', async () =>
  assert.deepEqual(
    await mutantsOf('a.js', inFunction('return a.indexOf(1) !== -1;'), inFunction('return a.includes(1);')),
    ['2 return undefined;'],
  ));

test('layout, comments, types, renames and moves have no behaviour', async () => {
  const three = 'function g() {\n  a();\n  b();\n}\n';
  for (const [path, before, after] of [
    ['a.js', 'save(a, "b")\n', "// Why.\nsave(\n  a,\n  'b',\n);\n"],
    ['a.js', 'var sum = 1;\nsave(sum, "sum");\n', 'const total = 1;\nsave(total, "sum");\n'],
    ['a.ts', 'function f(a) {\n  return g(a);\n}\n', 'async function f(a: A): B {\n  return g(a as A)!;\n}\n'],
    ['a.py', 'def f(a):\n    return a\n', 'def f(a: int) -> int:\n    """Why."""\n    return (a)\n'],
    ['a.js', `${three}c();\nd();\ne();\nh();\n`, `c();\nd();\ne();\nh();\n${three}`],
    [
      'a.vue',
      '<script setup>\nconst sum = 1;\n</script>\n<template>{{ sum }}</template>\n',
      '<script setup>\nconst total = 1;\n</script>\n<template>{{ total }}</template>\n',
    ],
  ])
    assert.deepEqual(await mutantsOf(path, before, after), [], after);
});

test('two statements in a new order are a change', async () =>
  assert.equal((await mutantsOf('a.js', 'check();\nsave();\n', 'save();\ncheck();\n')).length, 1));

test('a reworded error and code that does not parse say why they are not tried', async () => {
  const failing = (text) => inFunction(`throw new Error('${text}');`);
  assert.deepEqual(await mutantsOf('a.js', failing('to low'), failing('too low')), [`2 ${LOGS}`]);
  assert.match(
    (await mutantsOf('a.js', undefined, 'export function f( {{{ oops\n')).join(),
    /^1 \(it does not parse\)/,
  );
});

test('a branch that only saves time is taken always, and a guard never', async () => {
  const first = async (line) => (await mutantsOf('a.js', inFunction('go();'), inFunction(`${line}\n  go();`)))[0];
  assert.equal(await first("if (!a.includes('%')) return a;"), '2 if (true) return a;');
  assert.equal(await first('if (!isAllowed(a)) return [];'), '2 if (false) return [];');
});

test("a component's script is parsed, and its markup and any other file get their hunks put back", async () => {
  const component = (limit, text) =>
    `<script>\nlet limit = ${limit};\n</script>\n<p>${text}</p>\n<style>\np { order: ${limit} }\n</style>\n`;
  assert.deepEqual((await mutantsOf('a.svelte', component(1, 'a'), component(2, 'b'))).sort(), [
    '2 let limit = 1;',
    '4 <p>a</p>',
  ]);
  assert.deepEqual(await mutantsOf('a.sh', 'a\nb\n', '# Why.\na\nc\n'), ['3 b']);
});

const editedIn = async (path, before, after, broken = []) =>
  (await findEdited([await fileOf(path, before, after, 'test')], new Map(), broken)).map(
    (each) => `${each.before} => ${each.after}`,
  );
const pythonTest = (...lines) => `def test_a():\n${lines.map((line) => `    ${line}\n`).join('')}`;
const BROKEN = [{ name: 'test_a', file: 'test_a.py' }];

test('an edited assertion is paired with its successor anywhere in its test', async () => {
  const [before, after] = [pythonTest('assert f(1) == 2', 'a()', 'b()'), pythonTest('a()', 'b()', 'assert f(1) == 3')];
  assert.deepEqual(await editedIn('test_a.py', before, after), ['assert f(1) == 2 => assert f(1) == 3']);
});

test('a weakened assertion is reported though its old text stands in another test', async () => {
  const other = 'def test_b():\n    assert f(1) == 2\n';
  const [before, after] = [pythonTest('assert f(1) == 2') + other, pythonTest('assert f(1)') + other];
  assert.deepEqual(await editedIn('test_a.py', before, after), ['assert f(1) == 2 => assert f(1)']);
});

test('a docstring or a line of set-up is no expectation, even where the old test fails', async () => {
  const before = pythonTest('"""We expect (much)."""', 'box = Box(2)', 'assert box.size == 2');
  const after = pythonTest('"""We assert (less)."""', 'box = Box(size=2)', 'assert box.size == 2');
  assert.deepEqual(await editedIn('test_a.py', before, after, BROKEN), []);
});

test('an assertion that only reaches its subject another way is not edited, unless the old test now fails', async () => {
  const [before, after] = [pythonTest('assert box.lid_count == 2'), pythonTest('assert box.lid.count == 2')];
  assert.deepEqual(await editedIn('test_a.py', before, after), []);
  assert.equal((await editedIn('test_a.py', before, after, BROKEN)).length, 1);
  assert.equal((await editedIn('test_a.py', before, after.replace('==', '>='))).length, 1);
});

test('a deleted test is one entry, and an assertion of several lines is shown as one', async () =>
  assert.deepEqual(await editedIn('test_a.py', pythonTest('assert f(', '    1,', ')', 'assert f(2)'), ''), [
    'assert f(1) => ',
  ]));

test("in Go the expectation is the condition, and not the failure's message", async () => {
  const go = (condition, call) => `package a\nfunc TestA(t *testing.T) {\n\tif ${condition} {\n\t\t${call}\n\t}\n}\n`;
  const before = go('f() != 2', 't.Errorf("bad")');
  assert.deepEqual(await editedIn('a_test.go', before, go('got := f(); got != 2', 't.Fatal(got)')), []);
  assert.deepEqual(await editedIn('a_test.go', before, go('f() != 3', 't.Errorf("bad")')), [
    'if f() != 2 => if f() != 3',
  ]);
});

test('a change of behaviour that hides in a move, an import, a default or a quote is accounted for', async () => {
  const guarded = 'function f(u) {\n  if (u.admin) {\n    a();\n    show();\n  }\n}\n';
  for (const [path, before, after, line] of [
    ['a.js', guarded, guarded.replace('    show();\n  }', '  }\n  show();'), 5],
    ['a.py', 'def f(u):\n    if u:\n        a()\n        b()\n', 'def f(u):\n    if u:\n        a()\n    b()\n', 4],
    ['a.js', "const { f } = require('./v1');\n", "const { f } = require('./v2');\n", 1],
    ['a.js', 'function f(n, rate) {\n  g();\n}\n', 'function f(n, rate = 7) {\n  g();\n}\n', 1],
    ['a.js', `s.replaceAll('"', '');\n`, `s.replaceAll("'", '');\n`, 1],
  ])
    assert.match((await mutantsOf(path, before, after)).join(), new RegExp(`^${line}\\b`), after);
  assert.deepEqual(await mutantsOf('a.js', `f('it\\'s');\n`, `f("it's");\n`), []);
});

test('only a call of a logger counts as logging', async () => {
  for (const line of ['info.total = n * 100;', 'warnings.push("big");', 'log.push(entry);', 'trace = next();'])
    assert.doesNotMatch((await mutantsOf('a.js', '', `${line}\n`)).join(), /only logs/, line);
  for (const line of ['console.log(n);', 'this.logger.warn(n);', 'debug(n);'])
    assert.match((await mutantsOf('a.js', '', `${line}\n`)).join(), /only logs/, line);
});

test('twin statements have keys of their own, and a key stands for its place in the function', async () => {
  const sitesOf = async (body) =>
    (await findSites([await fileOf('a.js', 'function f() {\n  a();\n  b();\n}\n', `function f() {\n${body}}\n`)]))
      .sites;
  const twins = await sitesOf('  n++;\n  a();\n  n++;\n  b();\n');
  assert.equal(new Set(twins.map(({ key }) => key)).size, 2);
  const [[early], [late]] = [await sitesOf('  n++;\n  a();\n  b();\n'), await sitesOf('  a();\n  n++;\n  b();\n')];
  assert.notEqual(early.context, late.context);
});

test('source with the name of a licence or a list of changes is code', () => {
  assert.deepEqual(['src/authors.js', 'license.py', 'NoticeBanner.tsx'].map(classifyFile), ['code', 'code', 'code']);
  assert.deepEqual(['LICENSE', 'LICENSE-MIT', 'CHANGES.rst'].map(classifyFile), ['prose', 'prose', 'prose']);
});
