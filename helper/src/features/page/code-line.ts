// Colours one line of code at a time. A hunk starts anywhere in a file, so a parser would have no whole text to read.
import type { Range } from './changed-words.ts';
import { escape, type Html } from './html.ts';

const KEYWORDS =
  'async await break case catch class const continue def default defer elif else enum except export extends false False ' +
  'finally fn for from func function if impl import in interface let match new nil None null package private pub public ' +
  'raise return static struct switch throw true True try type undefined use var while with yield';
const STRING = /"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'|`[^`]*`/.source;
const CLASSES = ['remark', 'string', 'keyword'];

function syntaxWith(remark: RegExp): RegExp {
  return new RegExp(`(${remark.source})|(${STRING})|(?<![.\\w$])(${KEYWORDS.replaceAll(' ', '|')})\\b`, 'g');
}

const SYNTAXES: [RegExp, RegExp][] = [
  [
    /\.([cm]?[jt]sx?|go|rs|java|kt|swift|cs|php|[ch](pp)?|cc|json)$/,
    syntaxWith(/\/\/.*|\/\*.*?(?:\*\/|$)|^\s*\*(?:[ /].*|$)/),
  ],
  [/\.(py|rb|sh|toml)$/, syntaxWith(/(?<!\S)#.*/)],
];

export function syntaxOf(path: string): RegExp | undefined {
  return SYNTAXES.find(([name]) => name.test(path))?.[1];
}

function marked(text: string, from: number, to: number, marks: readonly Range[]): string {
  let markup = '';
  let at = from;
  for (const [start, end] of marks) {
    const [first, last] = [Math.max(start, at), Math.min(end, to)];
    if (first >= last) continue;
    markup += `${escape(text.slice(at, first))}<mark>${escape(text.slice(first, last))}</mark>`;
    at = last;
  }
  return markup + escape(text.slice(at, to));
}

export function codeLine(text: string, marks: readonly Range[] = [], syntax?: RegExp): Html {
  let markup = '';
  let at = 0;
  for (const match of syntax ? text.matchAll(syntax) : []) {
    const end = match.index + match[0].length;
    const kind = CLASSES[match.slice(1).findIndex(Boolean)];
    markup += `${marked(text, at, match.index, marks)}<span class="${kind}">${marked(text, match.index, end, marks)}</span>`;
    at = end;
  }
  return { markup: markup + marked(text, at, text.length, marks) };
}
