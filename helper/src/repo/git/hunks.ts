import { git } from './git.ts';

export interface Hunk {
  oldStart: number;
  newStart: number;
  /** The line above it that git takes for the start of its function or section. */
  heading?: string;
  /** Each after its +, - or space. */
  lines: string[];
}

const PATCH = [
  '-c',
  'diff.suppressBlankEmpty=false',
  'diff-index',
  '--patch',
  '-U3',
  '--diff-algorithm=myers',
  '--no-renames',
  '--no-ext-diff',
  '--no-textconv',
  '--no-color',
  '--src-prefix=a/',
  '--dst-prefix=b/',
];
/** Keeps a command line within what Windows allows. */
const PATHS_PER_CALL = 100;

/** Git quotes a path that has a quotation mark, a backslash or a tab in it, as JSON does. */
function headerOf(path: string): string {
  return [`a/${path}`, `b/${path}`].map((side) => (/["\\\t\n]/.test(side) ? JSON.stringify(side) : side)).join(' ');
}

function parseHunks(patch: string): Hunk[] {
  const hunks: Hunk[] = [];
  for (const line of patch.split(/\r?\n/)) {
    const head = /^@@ -(\d+)\S* \+(\d+)\S* @@ ?(.*)/.exec(line);
    if (head) hunks.push({ oldStart: Number(head[1]), newStart: Number(head[2]), heading: head[3], lines: [] });
    else if (/^[-+ ]/.test(line)) hunks.at(-1)?.lines.push(line);
  }
  return hunks;
}

/** How these tracked files differ from a commit, with context, for a person to read. A binary file has no hunks. */
export function readHunksSince(root: string, base: string, paths: readonly string[]): Map<string, Hunk[]> {
  const patches = new Map<string, string>();
  for (let from = 0; from < paths.length; from += PATHS_PER_CALL) {
    const output = git(root, [...PATCH, base, '--', ...paths.slice(from, from + PATHS_PER_CALL)]);
    for (const patch of `\n${output}`.split('\ndiff --git ').slice(1))
      patches.set(patch.slice(0, patch.indexOf('\n')), patch);
  }
  return new Map(paths.map((path) => [path, parseHunks(patches.get(headerOf(path)) ?? '')]));
}
