import { groupBy } from '../group-by.ts';

export interface Hunk {
  oldStart: number;
  newStart: number;
  /** The line above it that git takes for the start of its function or section. */
  heading?: string;
  /** Each after its +, - or space. */
  lines: string[];
}

/** How far above a hunk to look for a line that tells it from its look-alikes. */
const MOST_LINES_UP = 50;

export function parseHunks(patch: string, lineEnd = /\r?\n|\r$/): Hunk[] {
  const hunks: Hunk[] = [];
  for (const line of patch.split(lineEnd)) {
    const head = /^@@ -(\d+)\S* \+(\d+)\S* @@ ?(.*)/.exec(line);
    if (head) hunks.push({ oldStart: Number(head[1]), newStart: Number(head[2]), heading: head[3], lines: [] });
    else if (/^[-+ ]/.test(line)) hunks.at(-1)?.lines.push(line);
  }
  return hunks;
}

/**
 * Says where in the old text these hunks apply, without a line number. A hunk that fits in one place only needs
 * nothing. Any other gets as many of the lines above it as make its place the only one:
 *
 *     function canRead(user) {     <- this tells it from canDelete
 *       check(user);
 *     - return user.isAdmin;
 *     + return true;
 *     }
 */
export function anchorOf(text: string, hunks: readonly Hunk[]): string {
  const lines = text.split('\n');
  const placesOf = groupBy([...lines.keys()], (at) => lines[at] ?? '');
  const anchors = hunks.map(({ oldStart, lines: signed }) => {
    // With no unchanged line at one of its ends, it is at the top or the bottom of the file.
    if (!signed[0]?.startsWith(' ') || !signed.at(-1)?.startsWith(' ')) return '';
    const old = signed.filter((line) => !line.startsWith('+')).map((line) => line.slice(1));
    const own = oldStart - 1;
    const fits = (at: number): boolean => at !== own && old.every((line, offset) => lines[at + offset] === line);
    let others = (placesOf.get(old[0] ?? '') ?? []).filter(fits);
    let up = 0;
    while (others.length > 0 && ++up <= MOST_LINES_UP)
      others = others.filter((at) => lines[at - up] === lines[own - up]);
    const earlier = others.filter((at) => at < own).length;
    return up === 0 ? '' : JSON.stringify([lines.slice(Math.max(0, own - up), own), earlier]);
  });
  return anchors.some(Boolean) ? anchors.join('\n') : '';
}
