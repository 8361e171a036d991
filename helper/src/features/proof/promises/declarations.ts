import { sha256 } from '../../../core/hash.ts';
import type { Fingerprint } from '../../../core/process/promises.ts';
import { escapePattern } from '../../../core/text/words.ts';
import { listCodeLines, squeezed } from '../challenge/change.ts';
import { declaredNames, listAssertions, listDeclaredTests } from '../challenge/test-source.ts';

const MOST_ASSERTS = 6;
const DECORATOR = /^\s*(@|#\[)/;

/** A test as its file declares it. */
export interface Declaration extends Fingerprint {
  file: string;
  /** The lines that open the suites or classes around it. */
  openers: string;
}

const digestOf = (text: string): string => sha256(squeezed(text)).slice(0, 8);

/** For each line, the nearest one above it that is indented less, or -1. */
function findParents(lines: readonly string[]): number[] {
  const open: number[] = [];
  return lines.map((line, at) => {
    const indent = line.search(/\S/);
    if (indent < 0 || /^\s*([)\]}{]|\/\/|#|\/?\*)/.test(line)) return open.at(-1) ?? -1;
    while (open.length > 0 && (lines[open.at(-1) ?? 0] ?? '').search(/\S/) >= indent) open.pop();
    return open[open.push(at) - 2] ?? -1;
  });
}

/** The decorators above a declaration, which hold the cases of a parameterised test. */
function decoratorsAbove(lines: readonly string[], line: number): string[] {
  const indent = (lines[line - 1] ?? '').search(/\S/);
  let first = line - 1;
  for (let at = line - 2; at >= 0 && lines[at]?.trim(); at--) {
    const text = lines[at] ?? '';
    if (text.search(/\S/) > indent || /^\s*[)\]]/.test(text)) continue;
    if (!DECORATOR.test(text)) break;
    first = at;
  }
  return lines.slice(first, line - 1);
}

export function listDeclarations(file: string, text: string): Declaration[] {
  const lines = text.split('\n');
  const parents = findParents(lines);
  const openersOf = (at: number): string => (at < 0 ? '' : `${openersOf(parents[at] ?? -1)}${lines[at]}\n`);
  return listDeclaredTests(text).map(({ name, line, body, untitled }) => {
    const openers = openersOf(parents[line - 1] ?? -1);
    const source = [...decoratorsAbove(lines, line), untitled].join('\n');
    return {
      file,
      name,
      openers,
      within: digestOf(openers),
      body: digestOf(listCodeLines(file, source).reduce((all, each) => `${all}${each.text}\n`, '')),
      asserts: listAssertions(body)
        .slice(0, MOST_ASSERTS)
        .map((each) => digestOf(each.text)),
    };
  });
}

/** The declaration of a reported test. Of namesakes, it is the one inside the suites that the title names. */
export function pickDeclaration(declarations: readonly Declaration[], title: string): Declaration | undefined {
  const name = declaredNames(title).find((each) => declarations.some((test) => test.name === each));
  const suites = title.slice(0, title.lastIndexOf(name ?? '')).split(/ > | › |::/);
  const fit = ({ openers }: Declaration): number =>
    suites.filter((suite) => suite && new RegExp(`(?<!\\w)${escapePattern(suite)}(?!\\w)`).test(openers)).length;
  return declarations
    .filter((test) => test.name === name)
    .toSorted((a, b) => fit(b) - fit(a) || a.openers.length - b.openers.length)[0];
}

export function fingerprintOf({ name, within, body, asserts }: Fingerprint): Fingerprint {
  return { name, within, body, asserts };
}
