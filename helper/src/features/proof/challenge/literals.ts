// Strings and comments, found by one pattern for all the languages that are read. It is close enough to tell layout from content.

const inside = (end: string): string => String.raw`[^${end}\\]*(?:\\[^][^${end}\\]*)*`;
const STRING = [
  String.raw`"""[^]*?(?:"""|$)`,
  String.raw`'''[^]*?(?:'''|$)`,
  `\`${inside('`')}\``,
  `"${inside('"\\n')}"`,
  `'${inside("'\\n")}'`,
].join('|');
const SLASHES = String.raw`//.*|/\*[^]*?(?:\*/|$)`;

/** An escape is passed over, so that one in a regular expression opens nothing. */
const patternWith = (comment: string): RegExp => new RegExp(String.raw`\\.|(${STRING})|(${comment})`, 'g');
const [HASHED, SLASHED, EITHER] = [patternWith('#.*'), patternWith(SLASHES), patternWith(`${SLASHES}|# .*`)];

/** The indexes of the lines that begin inside a string or a comment, whose indentation says nothing. */
export function listContinuedLines(text: string): Set<number> {
  const continued = new Set<number>();
  if (!/`|"""|'''|\/\*/.test(text)) return continued;
  let [line, offset] = [0, 0];
  for (const { 0: found, index } of text.matchAll(EITHER)) {
    if (!found.includes('\n')) continue;
    line += text.slice(offset, index).split('\n').length - 1;
    for (let more = found.split('\n').length - 1; more > 0; more--) continued.add(++line);
    offset = index + found.length;
  }
  return continued;
}

/** Code without its comments, in which no formatter can reach into a string: each is spelled out in hexadecimal. */
export function withFixedStrings(path: string, text: string): string {
  return text.replace(path.endsWith('.py') ? HASHED : SLASHED, (found, string?: string, comment?: string) => {
    if (string === undefined) return comment === undefined ? found : '';
    const marks = /^("""|''')/.test(string) ? 3 : 1;
    const content = string
      .slice(marks, -marks)
      .replace(/\\(["'`\\])/g, (escape, sign: string) => (sign === '\\' ? escape : sign))
      .replace(/\n[ \t]+/g, '\n');
    return `'${Buffer.from(content).toString('hex')}'`;
  });
}
