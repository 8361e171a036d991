// A repository as plain data: its commits, and all that lies on disk beside them.
import type { Files } from '../demo/example.ts';
import type { Repo } from '../demo/scratch.ts';

interface Checkout {
  /** Relative to the main checkout. */
  path: string;
  branch: string;
  /** Every file that differs from the branch's commit, whether untracked or ignored. */
  files: Files;
}

export interface Archive {
  /** From `git fast-export`, which keeps the id of each commit. */
  history: string;
  /** The main checkout, and then its worktrees. */
  checkouts: Checkout[];
}

/** Stands for the main checkout's path, which is another on each machine. */
const ROOT = '<the checkout>';

/** Review pages weigh megabytes, and are written again on demand. */
const PAGES = '.the-loop/run/pages/';

function mapTexts(files: Files, change: (text: string) => string): Files {
  return Object.fromEntries(Object.entries(files).map(([path, text]) => [path, change(text)]));
}

function packCheckout(main: Repo, root: string): Checkout {
  const repo = main.at(root);
  if (repo.git('diff', '--cached', '--name-only') || repo.git('ls-files', '--deleted'))
    throw new Error(`${root} has staged or deleted files, which an archive cannot hold. Add them to archive.ts.`);
  // Git lists a worktree as one folder, with a slash at its end.
  const paths = repo
    .git('ls-files', '-z', '--modified', '--others')
    .split('\0')
    .filter((path) => path && !path.endsWith('/') && !path.startsWith(PAGES));
  const files = Object.fromEntries(paths.toSorted().map((path) => [path, repo.read(path)]));
  return {
    path: root.replace(main.root, '.'),
    branch: repo.git('branch', '--show-current'),
    files: mapTexts(files, (text) => text.replaceAll(main.root, ROOT)),
  };
}

export function exportHistory(repo: Repo): string {
  return `${repo.git('fast-export', '--branches')}\n`;
}

export function importHistory(repo: Repo, history: string): void {
  repo.must('git', ['fast-import', '--quiet', '--force'], history);
}

export function pack(repo: Repo): Archive {
  const roots = repo.git('worktree', 'list', '--porcelain').match(/(?<=^worktree ).*/gm) ?? [];
  return { history: exportHistory(repo), checkouts: roots.map((root) => packCheckout(repo, root)) };
}

/** Fills an empty folder. */
export function unpack(repo: Repo, { history, checkouts }: Archive): void {
  repo.git('init', '--template=');
  importHistory(repo, history);
  for (const { path, branch, files } of checkouts) {
    if (path === '.') repo.git('switch', '--force', branch);
    else repo.git('worktree', 'add', path, branch);
    repo.at(path).write(mapTexts(files, (text) => text.replaceAll(ROOT, repo.root)));
  }
}
