import { splitComment } from '../../core/process/change/places.ts';

const FLAG = /(?:^|\s)(?:--|—)comment(?:=|\s+)/;
/** One word as a POSIX shell reads it, which is how the page and our own refusals quote. */
const SHELL_WORD = /^(?:'[^']*'|\\')+(?=\s+(?:--|—)comment\b|\s+(?:-m|--message|--repository)\b|\s*$)/;
const QUOTED =
  /^(?:"([^]*?)"|'([^]*?)'|“([^]*?)”|‘([^]*?)’)(?=\s+(?:--|—)comment\b|\s+(?:-m|--message|--repository)\b|\s*$)/;

const unquoted = (word: string): string => word.replace(/'([^']*)'|\\'/g, (_, inside?: string) => inside ?? "'");

/** The value at the start of this text, and how long it is. People also type apostrophes, or no quotes at all. */
function readValue(text: string): [value: string, length: number] {
  const [word] = SHELL_WORD.exec(text) ?? [];
  if (word) return [unquoted(word), word.length];
  const [whole, ...insides] = QUOTED.exec(text) ?? [];
  if (whole) return [insides.join(''), whole.length];
  const end = FLAG.exec(text)?.index ?? text.length;
  return [text.slice(0, end), end];
}

/**
 * Takes the `--comment` flags out of a typed line, and gives the rest. Where no place follows the first one, it is a
 * word of the prose, as in "drop the --comment flag".
 */
export function takeComments(line: string): { comments: string[]; message?: string; rest: string } {
  const taken: ReturnType<typeof takeComments> = { comments: [], rest: '' };
  const [lead = '', word] = /^\s*(?:-m|--message)\s+((?:'[^']*'|\\')+)(?=\s+--comment\b)/.exec(line) ?? [];
  if (word) taken.message = unquoted(word);
  let left = line.slice(lead.length);
  for (let flag = FLAG.exec(left); flag; flag = FLAG.exec(left)) {
    const after = left.slice(flag.index + flag[0].length);
    const [value, length] = readValue(after);
    const isProse = taken.comments.length === 0 && flag.index > 0 && length === value.length && !splitComment(value);
    if (isProse) break;
    taken.comments.push(value);
    taken.rest += left.slice(0, flag.index);
    left = after.slice(length);
  }
  return { ...taken, rest: taken.rest + left };
}
