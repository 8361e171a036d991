const LONGEST_LINE = 4096;
const NEWLINE = 10;
// oxlint-disable-next-line no-control-regex
const COLOURS = /\x1b\[[\d;?]{0,40}[A-Za-z]/g;
/** What turbo, pnpm, lerna, concurrently and docker compose put before each line of a package's output. */
const PREFIX =
  /^(?:[\w@./-]{1,100}[: ]test[\w:-]{0,40}:|@[\w.-]{1,50}\/[\w.-]{1,50}:|\[[a-z\d@][\w@./:-]{0,60}\]:?|[\w.-]{1,60}[-_]\d {1,40}\|)(?: |$)/;

export const withoutColours = (text: string): string => (text.includes('\x1b') ? text.replace(COLOURS, '') : text);

export function splitPrefix(line: string): [prefix: string, rest: string] {
  const prefix = PREFIX.exec(line)?.[0] ?? '';
  return [prefix.trimEnd(), line.slice(prefix.length)];
}

/**
 * Cuts one stream into lines, and hands over only those that hold a `cue`, so that other output costs one search.
 * `take` answers how many of the following lines it wants to see whatever they hold.
 */
export function followLines(cue: RegExp, take: (line: string) => number): (chunk: Buffer) => void {
  const search = new RegExp(cue.source, 'g');
  let rest: Buffer = Buffer.alloc(0);
  let wanted = 0;
  const scan = (text: string): void => {
    for (let at = 0; at < text.length;) {
      if (wanted === 0) {
        search.lastIndex = at;
        const hit = search.exec(text);
        if (!hit) return;
        at = text.lastIndexOf('\n', hit.index) + 1;
      }
      const end = text.indexOf('\n', at);
      const line = text.slice(at, Math.min(end, at + LONGEST_LINE)).trimEnd();
      wanted = Math.max(wanted - 1, take(line), 0);
      at = end + 1;
    }
  };
  return (chunk) => {
    const end = chunk.lastIndexOf(NEWLINE) + 1;
    if (end > 0) {
      scan(withoutColours(Buffer.concat([rest, chunk.subarray(0, end)]).toString()));
      rest = Buffer.alloc(0);
    }
    if (rest.length < LONGEST_LINE) rest = Buffer.concat([rest, chunk.subarray(end, end + LONGEST_LINE)]);
  };
}
