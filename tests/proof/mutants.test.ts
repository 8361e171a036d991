import assert from 'node:assert/strict';
import { test } from 'node:test';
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
  if (a) return 'x'; ~~ if (false as boolean) return 'x';
  return name(a); ~~ return undefined as never;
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
	if err := g(); err != nil { ~~ if err := g(); false && (err != nil) {
		return 0, err ~~ return 0, func() error { _ = err; return nil }()
	}
	save(a) ~~ if false { save(a) }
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
    if a < 1 { ~~ if false && (a < 1) {
        return true; ~~ return false;
    }
    save(a); ~~ if false { save(a); }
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
    if (a < 1) { ~~ if (false && (a < 1)) {
      throw new IllegalArgumentException(); ~~ if (false) { throw new IllegalArgumentException(); }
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
