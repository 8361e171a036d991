import { git } from './git.ts';

interface PatchRequest {
  base: string;
  /** Absent: the working tree. */
  to?: string;
  paths: readonly string[];
  /** How many unchanged lines surround each change. */
  context: number;
  encoding: 'utf8' | 'latin1';
}

/** Every option that shapes a patch is pinned, so that its digest is the same under anyone's git config. */
const PATCH = [
  '-r',
  '--patch',
  '--inter-hunk-context=0',
  '--diff-algorithm=myers',
  '--indent-heuristic',
  '--no-renames',
  '--no-ext-diff',
  '--no-textconv',
  '--no-color',
  '--src-prefix=a/',
  '--dst-prefix=b/',
];
/** Keeps a command line within what Windows allows. */
const PATHS_PER_CALL = 100;

/** What follows `diff --git` in a file's patch -> that patch, less its last line break. */
export function readPatches(root: string, { base, to, paths, context, encoding }: PatchRequest): Map<string, string> {
  const shape = [...PATCH, `-U${context}`];
  const compare = to ? ['diff-tree', ...shape, base, to] : ['diff-index', ...shape, base];
  const patches = new Map<string, string>();
  for (let from = 0; from < paths.length; from += PATHS_PER_CALL) {
    const batch = paths.slice(from, from + PATHS_PER_CALL);
    const output = git(root, ['-c', 'diff.suppressBlankEmpty=false', ...compare, '--', ...batch], { encoding });
    for (const patch of `\n${output.slice(0, -1)}`.split('\ndiff --git ').slice(1))
      patches.set(Buffer.from(patch.slice(0, patch.indexOf('\n')), encoding).toString(), patch);
  }
  return patches;
}
