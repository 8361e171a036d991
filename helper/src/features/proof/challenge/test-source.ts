import { oneLine } from '../../../core/text/words.ts';
import type { ChangedFile } from './change.ts';
import { listContinuedLines } from './literals.ts';

// Tests are found in their files by pattern, which serves every language alike. Where it fails, nothing is concluded.

export interface Assertion {
  line: number;
  text: string;
}

export interface DeclaredTest {
  name: string;
  line: number;
  lastLine: number;
  body: string;
  /** The body from its title's end on, after any modifier such as `.skip`. */
  untitled: string;
}

export interface ChangedTest extends DeclaredTest {
  file: string;
  changed: 'added' | 'edited';
}

const ASSERTS =
  /(?<![\w"'`])(?:_?(?:debug_)?assert\w*|expect(?:[A-Z]\w*)?|(?:check|verify|require)\w*(?=\(t[,)])|should|require\.[A-Z]\w*|pytest\.(?:raises|warns)|t\.(?!test|plan|end|log|Log|Run|Parallel|Helper|Skip|skip|todo|context|timeout|teardown|Cleanup|TempDir|Setenv)\w+)(?=[ .(!])/;
const DECLARATION =
  /\b(?:test|it|specify)(?:\.\w+)*\s*\(\s*(["'`])((?:\\.|(?!\1)[^\\\n])+)\1|\bdef (test\w*)\s*\(|\bfunc ((?:Test|Example|Fuzz)\w*)\s*\(|(?=fn )(?<=#\[(?:\w+::)?test\]\s*(?:(?:#\[(?:(?!#\[|\bfn )[^]){0,400}\]|\/\/.{0,200}\n)\s*){0,20}(?:async )?)fn (\w+)|(?=void )(?<=@\w*Test\b[^;{]{0,200})\bvoid (\w+)\s*\(/g;
const TABLE = /^[ \t]*(?:test|it)(?:\.\w+){0,3}\.(?:each|for)\b/;
const TITLE_AFTER_TABLE = /[)`]\(\s*(["'`])((?:\\.|(?!\1)[^\\\n])+)\1\s*,/;
const COMMENT = /^\s*(\/\/|\/\*|\*|#(?!\[))/;
const STRINGS = /(["'`])(?:\\.|(?!\1)[^\\\n])*\1/g;

/** How much of a line is searched for an assertion. Only generated data is longer. */
const LONGEST_LINE = 2000;

const indentOf = (line: string): number => line.search(/\S/);

/** From a line to where its indentation ends. */
function blockFrom(
  lines: readonly string[],
  continued: ReadonlySet<number>,
  start: number,
): Pick<DeclaredTest, 'body' | 'lastLine'> {
  const indent = indentOf(lines[start] ?? '');
  const isOutside = (line: string): boolean =>
    line.trim() !== '' && indentOf(line) <= indent && !/^\s*[)\]}{]/.test(line);
  let end = start + 1;
  for (let at = end; at < lines.length; at++) {
    const line = lines[at] ?? '';
    const isInside = continued.has(at) ? end === at : !isOutside(line);
    // A comment that is indented too little belongs to the test only if the test goes on below it.
    if (isInside && (end === at || indentOf(line) >= indent)) end = at + 1;
    else if (line.trim() !== '' && !continued.has(at) && !COMMENT.test(line)) break;
  }
  const block = lines
    .slice(start, end)
    .filter((line, at) => indentOf(line) >= indent || continued.has(start + at) || line.trimStart().startsWith('/*'));
  return { body: block.join('\n'), lastLine: end };
}

export function listDeclaredTests(text: string): DeclaredTest[] {
  const lines = text.split('\n');
  const continued = listContinuedLines(text);
  let [line, offset] = [1, 0];
  return [...text.matchAll(DECLARATION)].flatMap((match) => {
    line += text.slice(offset, match.index).split('\n').length - 1;
    offset = match.index;
    const name = match[2]?.replace(/\\(.)/g, '$1') ?? match.slice(3).find(Boolean) ?? '';
    if (COMMENT.test(lines[line - 1] ?? '')) return [];
    const { body, lastLine } = blockFrom(lines, continued, line - 1);
    const modifiers = /^\w+((?:\.\w+)*)/.exec(match[0])?.[1];
    return {
      name,
      line,
      lastLine,
      body,
      untitled: `${modifiers}${body.slice(body.indexOf(match[0]) + match[0].length)}`,
    };
  });
}

/** Tests such as `it.each(table)('reads %s', ...)`, named by that template. Their code includes the table. */
export function listTableTests(text: string): DeclaredTest[] {
  if (!/\.(each|for)\b/.test(text)) return [];
  const [lines, continued] = [text.split('\n'), listContinuedLines(text)];
  return lines.flatMap((first, at) => {
    if (!TABLE.test(first) || continued.has(at)) return [];
    const { body, lastLine } = blockFrom(lines, continued, at);
    const [title, , name] = TITLE_AFTER_TABLE.exec(body) ?? [];
    return title && name
      ? { name, line: at + 1, lastLine, body, untitled: body.replace(title, ')(').replace(/\w+/, '') }
      : [];
  });
}

/** The names under which a reported test may be declared: its own, or that of the test whose case or subtest it is. */
export function declaredNames(title: string): string[] {
  const parts = title.split(/ > | › /);
  const own = parts.at(-1) ?? '';
  return [
    own,
    own
      .replace(/\[.*\]$|\(.*\)$/, '')
      .split(/::|\./)
      .at(-1) ?? '',
    own.split('/')[0] ?? '',
    ...parts.toReversed(),
  ];
}

export function findDeclared<Test extends DeclaredTest>(tests: readonly Test[], title: string): Test | undefined {
  return declaredNames(title)
    .map((name) => tests.find((test) => test.name === name))
    .find(Boolean);
}

/** In Go the expectation is the `if` before `t.Error`, whose own arguments are only a message. */
function goCondition(line: string, previous = ''): string | undefined {
  if (!/^\s*t\.(Error|Fatal|Fail)/.test(line)) return undefined;
  const [, name, value, condition] =
    /^\s*(?:\} else )?if (?:(\w+) := (.+?); )?(.+?) \{\s*(?:\/\/.*)?$/.exec(previous) ?? [];
  return (
    condition && `if ${name && value ? condition.replace(new RegExp(`\\b${name}\\b`, 'g'), () => value) : condition}`
  );
}

/** Each assertion whole, also one that takes several lines. One that is commented out is none. */
export function listAssertions(text: string): Assertion[] {
  const lines = text
    .replace(/^[ \t]*\/\*[^]*?(\*\/|(?![^]))/gm, (comment, end: string) =>
      end ? comment.replace(/[^\n]/g, '') : comment,
    )
    .split('\n')
    .map((line) => line.slice(0, LONGEST_LINE));
  const depthOf = (part: string): number => {
    const bare = part.replace(STRINGS, '');
    return bare.split(/[([{]/).length - bare.split(/[)\]}]/).length;
  };
  const found: Assertion[] = [];
  for (let at = 0; at < lines.length; at++) {
    const line = lines[at] ?? '';
    const start = line
      .replace(STRINGS, (each) => '"'.repeat(each.length))
      .replace(/\/\/.*|\s#.*/, '')
      .search(ASSERTS);
    if (start < 0 || COMMENT.test(line) || /^\s*(import|from|use|def|func|function|const assert)\b/.test(line))
      continue;
    const condition = goCondition(line, lines[at - 1]);
    if (condition) {
      found.push({ line: at, text: condition });
      continue;
    }
    const assertion = { line: at + 1, text: line.slice(start) };
    while (depthOf(assertion.text) > 0 && at + 1 < lines.length && at < assertion.line + 60)
      assertion.text += `\n${lines[++at]}`;
    // On a line that holds its whole test, the test's own brackets follow.
    for (let depth = depthOf(assertion.text); depth < 0; depth++)
      assertion.text = assertion.text.replace(/(?<![\s;])[\s;]*[)\]}][\s;]*$/, '');
    found.push({
      ...assertion,
      text: oneLine(assertion.text.replace(/(?<=[([])\n\s*|,?\n\s*(?=[)\]])/g, '')).replace(/;$/, ''),
    });
  }
  return found;
}

/** The tests that the change added or edited, in these files' test parts. */
export function listChangedTests(tests: readonly ChangedFile[]): ChangedTest[] {
  const old = tests.flatMap(({ before = '' }) => listDeclaredTests(before));
  return tests.flatMap(({ path: file, after = '' }) =>
    listDeclaredTests(after).flatMap((test) => {
      const namesakes = old.filter(({ name }) => name === test.name);
      if (namesakes.some(({ body }) => oneLine(body) === oneLine(test.body))) return [];
      return { ...test, file, changed: namesakes.length > 0 ? 'edited' : 'added' } as const;
    }),
  );
}

/** The declaration of a test that a runner reported, if the change added or edited it. */
export function findChanged(
  changed: readonly ChangedTest[],
  { name, file }: { name: string; file?: string | null },
): ChangedTest | undefined {
  return findDeclared(
    changed.filter((each) => !file || each.file === file),
    name,
  );
}
