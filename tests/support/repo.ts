import { cpSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { FOLDER, PROJECT } from '../../helper/scripts/demo/example.ts';
import { Repo } from '../../helper/scripts/demo/scratch.ts';

export const PLUGIN = join(import.meta.dirname, '..', '..');

/** A git repository on `main` with one commit: the example project, unless `files` are given. */
export function createRepo(files = PROJECT) {
  return Repo.create(PLUGIN, files);
}

/** A folder that is no git repository. */
export function createFolder() {
  return Repo.empty(PLUGIN);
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
  return new Repo({ plugin: PLUGIN, env: made.env, root, cwd: root });
}

/** The entries of an item's record, oldest first. */
export function recordOf(repo: Repo, folder = FOLDER) {
  const lines = repo.read(`${folder}/record.jsonl`).split('\n');
  return lines.filter(Boolean).map((line) => JSON.parse(line));
}
