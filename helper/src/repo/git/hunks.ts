import { readPatches } from './patches.ts';

export interface Hunk {
  oldStart: number;
  newStart: number;
  /** The line above it that git takes for the start of its function or section. */
  heading?: string;
  /** Each after its +, - or space. */
  lines: string[];
}

/** Git quotes a path that has a quotation mark, a backslash or a tab in it, as JSON does. */
function headerOf(path: string): string {
  return [`a/${path}`, `b/${path}`].map((side) => (/["\\\t\n]/.test(side) ? JSON.stringify(side) : side)).join(' ');
}

function parseHunks(patch: string): Hunk[] {
  const hunks: Hunk[] = [];
  for (const line of patch.split(/\r?\n|\r$/)) {
    const head = /^@@ -(\d+)\S* \+(\d+)\S* @@ ?(.*)/.exec(line);
    if (head) hunks.push({ oldStart: Number(head[1]), newStart: Number(head[2]), heading: head[3], lines: [] });
    else if (/^[-+ ]/.test(line)) hunks.at(-1)?.lines.push(line);
  }
  return hunks;
}

/** How these tracked files differ from a commit, with context, for a person to read. A binary file has no hunks. */
export function readHunksSince(root: string, base: string, paths: readonly string[]): Map<string, Hunk[]> {
  const patches = readPatches(root, { base, paths, context: 3, encoding: 'utf8' });
  return new Map(paths.map((path) => [path, parseHunks(patches.get(headerOf(path)) ?? '')]));
}
