// From the title that a runner reports to the test that the source declares.
import type { DeclaredTest } from './tests.ts';

/** What a computed title has in place of a value: `%s`, `$name`, `${name}` or `#{name}`. */
const PLACEHOLDER = /%[sdifjop#$]|[$#]\{[^{}]{0,200}\}|\$[\w.#]+/;

/** The names under which a reported test may be declared: its own, or that of the test whose case or subtest it is. */
export function declaredNames(title: string): string[] {
  const parts = title.split(/ > | › /);
  const own = parts.at(-1) ?? '';
  const withoutCase = own.replace(/\[.*\]$|\(.*\)$| with data set .*/s, '');
  return [own, withoutCase.split(/::|\./).at(-1) ?? '', own.split('/')[0] ?? '', ...parts.toReversed()];
}

/** Whether a computed title could have become this one. */
function fitsTemplate(template: string, title: string): boolean {
  const parts = template.split(PLACEHOLDER);
  let at = 0;
  const isInOrder = parts.every((part) => (at = title.indexOf(part, at)) >= 0 && (at += part.length) >= 0);
  return parts.length > 1 && isInOrder && title.startsWith(parts[0] ?? '') && title.endsWith(parts.at(-1) ?? '');
}

/**
 * The declaration of a reported test, among those of its file if the runner names that. Of namesakes, it is the one
 * inside the suites that the title names.
 */
export function findDeclared(
  tests: readonly DeclaredTest[],
  { name: title, file }: { name: string; file?: string | null },
): DeclaredTest | undefined {
  const own = file ? tests.filter((test) => test.file === file) : tests;
  const [last = '', ...others] = declaredNames(title);
  const named = (name: string): DeclaredTest[] =>
    own.filter(
      (test) => test.name === name || [name, name.replace(/^test_/, '')].includes(test.name.replaceAll(' ', '_')),
    );
  const isInItsSuites = ({ suites }: DeclaredTest): boolean => suites.length > 0 || last === title;
  const fixedPart = ({ name }: DeclaredTest): number => name.split(PLACEHOLDER).join('').length;
  const fit = ({ suites }: DeclaredTest): number =>
    suites.reduce((sum, suite) => sum + (title.includes(suite) ? 1 : -1), 0);
  const computed = own.filter(
    (test) => fitsTemplate(test.name, last) && (fixedPart(test) > 0 || (file && isInItsSuites(test))),
  );
  const candidates = [named(last), named(others[0] ?? ''), computed, ...others.map(named)].find(
    ({ length }) => length > 0,
  );
  return candidates?.toSorted((a, b) => fit(b) - fit(a) || fixedPart(b) - fixedPart(a))[0];
}

/** The results of a declared test: its own, or those of all its cases. `tests` are the declarations around it. */
export function casesOf<Result extends { name: string; file?: string | null }>(
  tests: readonly DeclaredTest[],
  test: DeclaredTest,
  results: readonly Result[],
): Result[] {
  return results.filter(
    (result) => (!result.file || result.file === test.file) && findDeclared(tests, result) === test,
  );
}
