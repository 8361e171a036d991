import { posix } from 'node:path';
import { distance } from 'fastest-levenshtein';
import { classifyFile } from '../../../core/process/change/file-kinds.ts';
import type { NameMatch, TestOutcome } from '../../../core/process/record/challenge.ts';
import { standsFor } from '../../../core/secrets/redact.ts';
import { escapePattern } from '../../../core/text/words.ts';
import { declaredNames } from '../../../testing/syntax/titles.ts';

const MOST_NEAREST = 3;
/** The record keeps only this many cases of a parameterised test, and failing ones first. */
const MOST_CASES = 4;
const FILE = /^([^\s:]+\.\w+)::(.*)$/s;

const PATH = String.raw`\x60?(?:\.\.?[\\/])*(?<file>[\w@.\\/-]{1,200}\.[a-z]{1,6})(?::\d+|#L[\dL-]+)?\x60?`;
/** What people write around a title: its file, a link to it, or a remark after its closing quote. */
const AROUND_TITLE = [
  String.raw`^\[(?<title>.+)\]\((?:${PATH}|\S{1,300})\)$`,
  String.raw`^(?<title>.+) (?:\((?:in )?|in |[-–—] )${PATH}\)?\.?$`,
  String.raw`^${PATH}(?::| ::| [-–—>›]) (?<title>.+)$`,
  String.raw`^["\x60“](?<title>[^"\x60“”]+)["\x60”][ ,;][^"\x60“”]+$`,
].map((source) => new RegExp(source));

/** A runner, a formatter and a person each spell the separators and the case of a title in their own way. */
const loose = (text: string): string =>
  ` ${text
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, ' ')
    .trim()} `;

/** The test that a case belongs to: `test_a[1]` to `test_a`, and `TestA/empty` to `TestA`. */
function parentOf({ name, file }: TestOutcome): string {
  return `${file} ${name.replace(/\[.*\]$/, '').replace(/(\bTest\w*)(\/| > ).*$/, (whole, own: string) => (file?.endsWith('.py') ? whole : own))}`;
}

function labelOf({ name, file }: TestOutcome): string {
  return file ? `${file}::${name}` : name;
}

function deciding(cases: readonly TestOutcome[]): TestOutcome[] {
  const rank = ({ now, bites }: TestOutcome): number =>
    now === 'failed' || now === 'error' ? 0 : bites ? 1 : now === 'passed' ? 2 : 3;
  return cases.toSorted((a, b) => rank(a) - rank(b)).slice(0, MOST_CASES);
}

/** The tests whose title has this name in it. A whole title wins over a part of one. */
function findAsTyped(tests: readonly TestOutcome[], given: string): TestOutcome[] {
  const [, path, name = given] = FILE.exec(given) ?? [];
  const file = path && posix.normalize(path.replaceAll('\\', '/'));
  const within = tests.filter((test) => !file || !test.file || `/${test.file}`.endsWith(`/${file}`));
  const part = loose(name);
  const ways: ((test: TestOutcome) => boolean)[] = [
    (test) => test.name === name || declaredNames(test.name).slice(0, 2).includes(name),
    (test) => test.name.includes(name),
    (test) => [test.name, ...declaredNames(test.name)].some((title) => standsFor(name, title)),
    (test) => part.trim() !== '' && loose(test.name).includes(part),
  ];
  return ways.map((fits) => within.filter(fits)).find((found) => found.length > 0) ?? [];
}

/** A real title may look as if it had something around it, so the name is first tried whole. */
export function findByName(tests: readonly TestOutcome[], given: string): TestOutcome[] {
  const found = findAsTyped(tests, given);
  if (found.length > 0) return found;
  const { file, title } = AROUND_TITLE.find((form) => form.test(given))?.exec(given)?.groups ?? {};
  const name = title?.replace(/^["`“](.*)["`”]$/, '$1');
  // In "reads the port in app.json", the file is a part of the title.
  if (!name || (file && classifyFile(file.replaceAll('\\', '/')) !== 'test')) return [];
  return findAsTyped(tests, file && !FILE.test(name) ? `${file}::${name}` : name);
}

export function matchName(tests: readonly TestOutcome[], name: string): NameMatch {
  const found = findByName(tests, name);
  const parents = new Map(found.map((test) => [parentOf(test), test]));
  if (parents.size === 1) return { tests: deciding(found) };
  if (parents.size > 1)
    return { tests: [], isAmbiguous: true, nearest: [...parents.values()].slice(0, MOST_NEAREST + 2).map(labelOf) };
  const own = loose(FILE.exec(name)?.[2] ?? name);
  const far = (test: TestOutcome): number => distance(own, loose(declaredNames(test.name)[0] ?? ''));
  const ranked = tests.filter(({ isCommand }) => !isCommand).map((test) => ({ test, far: far(test) }));
  return {
    tests: [],
    nearest: ranked
      .toSorted((a, b) => a.far - b.far)
      .slice(0, MOST_NEAREST)
      .map(({ test }) => labelOf(test)),
  };
}

/** Whether text has this id as a word of its own: `R1.1`, or `r1_1` in the name of a function. */
export function holdsId(text: string, id: string): boolean {
  return new RegExp(`(?<![a-z\\d.])${escapePattern(id).replaceAll('\\.', '[._]')}(?![a-z\\d]|[._]\\d)`, 'i').test(text);
}

/** Only the change's own tests count, since an older item's tests may hold the same ids. */
export function matchId(tests: readonly TestOutcome[], id: string): NameMatch {
  return { tests: deciding(tests.filter(({ name, changed }) => changed && holdsId(name, id))) };
}
