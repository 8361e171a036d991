import { groupBy } from '../../group-by.ts';

export interface Hunk {
  oldStart: number;
  newStart: number;
  /** The line above it that git takes for the start of its function or section. */
  heading?: string;
  /** Each after its +, - or space. */
  lines: string[];
}

export function parseHunks(patch: string, lineEnd = /\r?\n|\r$/): Hunk[] {
  const hunks: Hunk[] = [];
  for (const line of patch.split(lineEnd)) {
    const head = /^@@ -(\d+)\S* \+(\d+)\S* @@ ?(.*)/.exec(line);
    if (head) hunks.push({ oldStart: Number(head[1]), newStart: Number(head[2]), heading: head[3], lines: [] });
    else if (/^[-+ ]/.test(line)) hunks.at(-1)?.lines.push(line);
  }
  return hunks;
}

/** For each line, the index of the nearest line above it that is indented less and has a word in it. */
function findOpeners(lines: readonly string[]): (number | undefined)[] {
  const open: { at: number; indent: number }[] = [];
  return lines.map((line, at) => {
    const indent = line.search(/\S/);
    const outer = open.findLastIndex((each) => each.indent < indent);
    const opener = open[outer]?.at;
    if (/\w/.test(line)) open.splice(outer + 1, Infinity, { at, indent });
    return opener;
  });
}

/**
 * Says where in the old text these hunks apply, without a line number: by the lines that open the blocks around each,
 * and by how many places above it look the same in blocks that open in the same way.
 *
 *     function canRead(user) {     <- this tells it from canDelete
 *       check(user);
 *     - return user.isAdmin;
 *     + return true;
 *     }
 */
export function anchorOf(text: string, hunks: readonly Hunk[]): string {
  const lines = text.split('\n');
  const openers = findOpeners(lines);
  const blocksAround = (at: number): string => {
    const opener = openers[at];
    return opener === undefined ? '' : `${blocksAround(opener)}${lines[opener]}\n`;
  };
  const placesOf = groupBy([...lines.keys()], (at) => lines[at] ?? '');
  const anchors = hunks.map(({ oldStart, lines: signed }) => {
    // With no unchanged line at one of its ends, it is at the top or the bottom of the file.
    if (!signed[0]?.startsWith(' ') || !signed.at(-1)?.startsWith(' ')) return [];
    const old = signed.filter((line) => !line.startsWith('+')).map((line) => line.slice(1));
    const own = oldStart - 1;
    const blocks = blocksAround(own);
    const looksTheSame = (at: number): boolean =>
      at < own && old.every((line, offset) => lines[at + offset] === line) && blocksAround(at) === blocks;
    return [blocks, (placesOf.get(old[0] ?? '') ?? []).filter(looksTheSame).length];
  });
  return JSON.stringify(anchors);
}
