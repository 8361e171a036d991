export interface CommentLine {
  text: string;
  line: number;
}

const LINE_COMMENT = /^\s*(?:\/\/[/!]?|#+|--)/;
/**
 * Opens a block comment, but only at the start of a line or after a brace: a glob in a string has the same characters.
 */
const BLOCK_OPENER = /(?:^|[{;]\s)\s*\/\*[*!]?/;
const TRIPLE_QUOTE = /"""|'''/;

interface Block {
  closer: string;
  /** False for a long string that is data, not a docstring. */
  isComment: boolean;
}

function openBlock(line: string): (Block & { rest: string }) | undefined {
  const opener = BLOCK_OPENER.exec(line);
  if (opener) return { closer: '*/', isComment: true, rest: line.slice(opener.index + opener[0].length) };
  const quote = TRIPLE_QUOTE.exec(line);
  if (!quote) return undefined;
  const before = line.slice(0, quote.index).trim();
  if (/["'`]$/.test(before)) return undefined;
  return {
    closer: quote[0],
    isComment: /^(?:[ru]|@(?:module)?doc)?$/i.test(before),
    rest: line.slice(quote.index + 3),
  };
}

/** A file's comments and docstrings without their markers. Comments with only blank lines between them are one. */
export function readComments(file: string, source: string): CommentLine[][] {
  const lines = source.split(/\r\n?|\n/).map((text, index) => ({ text, line: index + 1 }));
  if (file.endsWith('.feature')) return [lines];
  const comments: CommentLine[][] = [[]];
  let block: Block | undefined;
  for (const { text, line } of lines) {
    if (!block && LINE_COMMENT.test(text)) {
      comments.at(-1)?.push({ text: text.replace(LINE_COMMENT, ''), line });
      continue;
    }
    const opened = block ? undefined : openBlock(text);
    block ??= opened;
    if (!block) {
      if (text.trim() && comments.at(-1)?.length) comments.push([]);
      continue;
    }
    const [inside = '', after] = (opened?.rest ?? text).split(block.closer, 2);
    if (block.isComment) comments.at(-1)?.push({ text: inside.replace(/^\s*\*+/, ''), line });
    if (after !== undefined) block = undefined;
  }
  return comments;
}
