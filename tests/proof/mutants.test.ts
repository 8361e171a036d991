import assert from 'node:assert/strict';
import { test } from 'node:test';
import { listMutants, outcomesOf } from '../../helper/src/features/proof/challenge/mutant-list.ts';
import { makeMutants } from '../../helper/src/features/proof/mutants/make.ts';

/** Each line of `cases` is a line of code and, after `~~`, what its mutant reads. A line with none gets no mutant. */
async function assertMutants(file, cases) {
  const lines = cases
    .trim()
    .split('\n')
    .map((line) => line.split(/\s*~~\s*/));
  const { main } = await makeMutants(
    file,
    lines.map(([code]) => code).join('\n'),
    new Set(lines.map((_, at) => at + 1)),
  );
  assert.deepEqual(
    main.map(({ line, after }) => `${line} ${after}`),
    lines.flatMap(([, after], at) => (after === undefined ? [] : `${at + 1} ${after}`)),
  );
}

test('JavaScript', () =>
  assertMutants(
    'a.js',
    `
import { b } from './b.js';
// if (a < b) return 1;
export function f(a) {
  console.log(a + 1);
  if (a < 1) { ~~ if (false) {
    throw new Error('low: ' + a); ~~
  }
  save(a); ~~
  const c = a * 2; ~~ const c = a / 2;
  const d = 'x' + a;
  if (!c) console.warn(d);
  return c; ~~ return undefined;
}`,
  ));

test('TypeScript', () =>
  assertMutants(
    'a.ts',
    `
type A = { on: true };
interface B { n: 1 }
export const f = (a: number): boolean => a > 1; ~~ export const f = (a: number): boolean => a <= 1;
function g(a?: A): string {
  if (a) return 'x'; ~~ if (false) return 'x';
  return name(a); ~~ return undefined;
}`,
  ));

test('Python', () =>
  assertMutants(
    'a.py',
    `
import os
def f(a: int) -> int:
    """Doubles."""
    logger.debug(a + 1)
    if a < 1: ~~ if False:
        raise ValueError(a) ~~ pass
    elif a > 9: ~~ elif False:
        self.count += 1 ~~ pass
    return g(a) ~~ return None
if __name__ == "__main__":
    f(1)`,
  ));

test('Go', () =>
  assertMutants(
    'a.go',
    `
package a
func f(a int) (int, error) {
	log.Println(a)
	if err := g(); err != nil { ~~ if err := g(); false {
		return 0, err ~~ return 0, nil
	}
	save(a) ~~
	return a + 1, nil ~~ return a - 1, nil
}`,
  ));

test('Rust', () =>
  assertMutants(
    'a.rs',
    `
use std::fmt;
fn f(a: u8) -> bool {
    println!("{}", a);
    if a < 1 { ~~ if false {
        return true; ~~ return false;
    }
    save(a); ~~
    a == 2 ~~ a != 2
}`,
  ));

test('Java', () =>
  assertMutants(
    'A.java',
    `
import java.util.List;
class A {
  String f(int a) {
    System.out.println(a);
    if (a < 1) { ~~ if (false) {
      throw new IllegalArgumentException(); ~~
    }
    return name(a); ~~ return null;
  }
}`,
  ));

test('only changed lines get a mutant, and another language gets none', async () => {
  assert.deepEqual(
    (await makeMutants('a.js', 'a();\nb();\n', new Set([2]))).main.map(({ text }) => text()),
    ['a();\n;\n'],
  );
  assert.deepEqual((await makeMutants('a.rb', 'a()\n', new Set([1]))).main, []);
});

const changed = async (path, before, after) => (await listMutants([{ path, kind: 'code', before, after }])).main;

test('a mutant is shown plainly, and written so that it compiles', async () => {
  const main = await changed(
    'a.go',
    '',
    'package a\nfunc f() error {\n\tif bad(x) {\n\t\tsave(y)\n\t}\n\treturn err\n}\n',
  );
  assert.deepEqual(
    main.map(({ line, text }) => text().split('\n')[line - 1].trim()),
    ['if false && (bad(x)) {', 'if false { save(y) }', 'return func() error { _ = err; return nil }()'],
  );
});

test('an abstract method, a warning and a branch that cannot be reached get no mutant', () =>
  assertMutants(
    'a.py',
    `
def area(self):
    raise NotImplementedError()
def f(a):
    warn_old_name(2)
    if a is None:
        raise RuntimeError("unreachable")
    save(a) ~~ pass`,
  ));

test('a line that only got a comment, a layout or a discarded result is not new', async () => {
  assert.deepEqual(await changed('a.js', 'save(a, b);\n', 'save(\n  a,\n  b,\n);\n'), []);
  const go = (body) => `package a\nfunc f() {\n\t${body}\n}\n`;
  assert.deepEqual(await changed('a.go', go('save(a)'), go('_, _ = save(a) //nolint')), []);
  assert.equal((await changed('a.py', 'x = a // 2\n', 'x = a // b\n')).length, 1);
});

test('a number that changed is put back, and one in a string is not', async () => {
  const main = await changed(
    'a.js',
    "const n = parse(a, 10);\nconst v = '1.0';\n",
    "const n = parse(a, 16);\nconst v = '1.1';\n",
  );
  assert.deepEqual(
    main.map(({ text }) => text()),
    ["const n = parse(a, 10);\nconst v = '1.1';\n"],
  );
});

/** The lines that are reported as survivors, where a function's mutants had these results. */
async function survivorsOf(body, results, before = 'function f(text) {\n}\n') {
  const main = await changed('a.js', before, `function f(text) {\n${body}\n}\n`);
  return outcomesOf(main, new Map(main.map((mutant, at) => [mutant, results[at]])))
    .filter(({ result }) => result === 'survived')
    .map(({ line }) => line);
}

test('a branch that no test notices is one survivor, and its else is another', async () => {
  const body = 'if (text) {\n  a();\n  b();\n} else {\n  c();\n}';
  assert.deepEqual(await survivorsOf(body, Array(4).fill('survived')), [2, 6]);
});

test('a short cut that the tests take is no survivor, unlike an untested one or a guard', async () => {
  const shortCut = "if (!text.includes('%')) {\n  return text;\n}";
  assert.deepEqual(await survivorsOf(shortCut, ['survived', 'caught']), []);
  assert.deepEqual(await survivorsOf(shortCut, ['survived', 'survived']), [2]);
  assert.deepEqual(await survivorsOf('if (!isAllowed(text)) {\n  return [];\n}', ['survived', 'caught']), [2]);
});

test('no mutant is the code as it stands', async () => {
  const main = await changed('a.go', '', 'package a\nfunc f() string {\n\tsave()\n\treturn ""\n}\n');
  assert.deepEqual(
    main.map(({ line }) => line),
    [3],
  );
});

test('a new function in which nothing is noticed is one survivor, and a partly tested one has each', async () => {
  assert.deepEqual(await survivorsOf('a();\nb();\nc();', Array(3).fill('survived'), ''), [2]);
  assert.deepEqual(await survivorsOf('a();\nb();\nc();', ['caught', 'survived', 'survived'], ''), [3, 4]);
  assert.deepEqual(await survivorsOf('a();\nb();', Array(2).fill('survived')), [2, 3], 'an old function');
});

test('boilerplate gets no mutant, and its near neighbours do', async () => {
  await assertMutants(
    'a.go',
    `
package a
func (f *Set) Time(name string) *T {
	p := new(T)
	f.TimeVar(p, name)
	return p
}
func (f *Set) Type() string { return "time" }
func Text(a, b, c string) {
	Line.Put(wrap(a), b, c)
}
func Save(name string) {
	_ = name[3]
	db.Put(name) ~~
}
func IsValid(name string) bool { return true } ~~ func IsValid(name string) bool { return false }`,
  );
  await assertMutants(
    'a.js',
    `
class A {
  constructor(limit) {
    this.limit = limit;
    this.left = limit; ~~
  }
  resize(limit) {
    this.limit = limit; ~~
  }
}`,
  );
});

test('a file that opens with a log line still gets mutants', () =>
  assertMutants('a.js', "console.log('a');\nsave(); ~~"));

test('a reworded error and a branch for another platform get no mutant', async () => {
  const failing = (text) => `function f() {\n  throw new Error('${text}');\n}\n`;
  assert.deepEqual(await changed('a.js', failing('to low'), failing('too low')), []);
  assert.deepEqual(await changed('a.py', '', 'if sys.version_info >= (3, 13):\n    save()\n'), []);
  assert.equal((await changed('a.py', '', 'if version >= (3, 13):\n    save()\n')).length, 2);
});

test('a pattern with a lone quote and many backslashes is read to its end', async () => {
  const line = `const pattern = /"${'\\d'.repeat(200)}/;\nsave(pattern);\n`;
  assert.deepEqual(
    (await changed('a.js', '', line)).map(({ before }) => before),
    ['save(pattern);'],
  );
});

test('lines that differ only in their numbers are one survivor', async () => {
  assert.deepEqual(await survivorsOf('a[0] = t >> 8;\na[1] = t;\nsave(a);', Array(3).fill('survived')), [2, 4]);
});

test('a Go function is emptied with the zero values of its results', async () => {
  const emptied = async (head) => {
    const { probes } = await makeMutants('a.go', `package a\nfunc ${head} {\n\treturn x.Y(a)\n}\n`, new Set([2, 3]));
    return /if true \{ (.*) \};/.exec(probes[0].text())[1].trim();
  };
  assert.equal(await emptied('Compare(a T) int'), 'return *new(int)');
  assert.equal(await emptied('(u T) Read(a T) ([]string, error)'), 'return *new([]string), *new(error)');
  assert.equal(await emptied('(u T) Reset(a T)'), 'return');
});

test('a flag is flipped', () =>
  assertMutants('a.js', 'const options = { sort: false }; ~~ const options = { sort: true };'));
