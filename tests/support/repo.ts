import { cpSync, renameSync } from 'node:fs';
import { FOLDER, ID, PROJECT } from '../../helper/scripts/demo/example.ts';
import { Repo } from '../../helper/scripts/demo/scratch.ts';
import { runInProcess } from './in-process.ts';
import { PLUGIN } from './places.ts';

export { PLUGIN };

/** On a machine with no sandbox, a test's scratch repository has it turned off, as its person would. */
export function allowRuns(repo: Repo) {
  if (process.env.THE_LOOP_TEST_NO_SANDBOX) repo.ok('sandbox', 'off');
}

/** A git repository on `main` with one commit: the example project, unless `files` are given. */
export function createRepo(files = PROJECT) {
  const repo = Repo.create(PLUGIN, files, runInProcess);
  allowRuns(repo);
  return repo;
}

/** A folder that is no git repository. */
export function createFolder() {
  return Repo.empty(PLUGIN, runInProcess);
}

/** A copy of every file, the uncommitted and the ignored too. */
export function copyOf(original: Repo) {
  const copy = createFolder();
  cpSync(original.root, copy.root, { recursive: true });
  return copy;
}

/** As `createRepo`, at this path. */
export function createRepoAt(root: string, files = PROJECT) {
  const made = createRepo(files);
  renameSync(made.root, root);
  return made.at(root);
}

/** The entries of an item's record, oldest first. */
export function recordOf(repo: Repo, folder = FOLDER) {
  const lines = repo.read(`${folder}/record.jsonl`).split('\n');
  return lines.filter(Boolean).map((line) => JSON.parse(line));
}

/** Where the helper makes an item's worktree. */
export function worktreeOf(repo: Repo, id = ID) {
  return `${repo.root}.the-loop/worktrees/${id}`;
}
