import { readdirSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { RUN_DIR } from '../../core/process/layout.ts';
import type { Workspace } from '../../core/process/workspace.ts';
import { knownFrom, type Known, type Variables } from '../../core/secrets/known.ts';
import { isEnvFile } from '../../core/secrets/lines.ts';
import { assertNoSecret, redact } from '../../core/secrets/redact.ts';
import { oneLine } from '../../core/text/words.ts';
import { readCache, readTyped, unlessUnreadable } from '../files/disk.ts';
import { writeRunFile } from '../files/write.ts';
import { mainCheckout } from '../git/branches.ts';
import { fields, runGit } from '../git/git.ts';
import { isItemWorktree } from '../git/worktrees.ts';
import { currentEnv } from '../processes/invocation.ts';

type Place = Pick<Workspace, 'root' | 'child'>;

const LARGEST_ENV_FILE = 1024 * 1024;

const listFile = (root: string): string => join(root, RUN_DIR, 'env-files.json');

function readList(root: string): string[] {
  const list = readCache<string[]>(listFile(root));
  return Array.isArray(list) ? list : [];
}

/** Git names an ignored folder without entering it, and only its top is read here, so no `node_modules` is walked. */
function findEnvFiles(root: string): string[] {
  const { stdout } = runGit(root, ['ls-files', '-z', '--others', '--ignored', '--exclude-standard', '--directory']);
  const namesIn = (folder: string): string[] => unlessUnreadable(() => readdirSync(join(root, folder))) ?? [];
  return fields(stdout)
    .flatMap((path) => (path.endsWith('/') ? namesIn(path).map((name) => path + name) : path))
    .filter(isEnvFile);
}

/** An item's worktree gets no `.env` file, but its commands can reach those of the main checkout. */
function findReachable(root: string): string[] {
  const home = isItemWorktree(root) && mainCheckout(root);
  return [...findEnvFiles(root), ...(home ? findEnvFiles(home).map((path) => join(home, path)) : [])];
}

function rootsOf({ root, child }: Place): string[] {
  return [root, ...(child ? rootsOf(child.origin) : [])];
}

/** A `.env` may also be a Python environment's folder, or a password manager's pipe, which would block. */
function readEnvFile(path: string): Variables {
  const stats = statSync(path);
  if (!stats.isFile() || stats.size > LARGEST_ENV_FILE) return {};
  // Node 20's parser loses the variable after a line of spaces, or after a name with no value.
  const lines = (readTyped(path) ?? '').split('\n').map((line) => line.trim());
  const text = lines.filter((line) => !/^(#.*|(export )?[A-Z\d_]+ *=)?$/.test(line)).join('\n');
  const variables = Object.entries(process.getBuiltinModule('node:util').parseEnv(`${text}\n`) as Variables);
  // It also takes a line that sets nothing, as an `.envrc` has, for the start of the next name.
  return Object.fromEntries(variables.map(([name, value]) => [name.split(/\s/).at(-1), value]));
}

/** The secret values of the environment, and of the ignored `.env` files that the last search found. It runs no git. */
export function knownSecrets(place: Place): Known {
  const files = rootsOf(place).flatMap((root) =>
    readList(root).map((path) => unlessUnreadable(() => readEnvFile(resolve(root, path))) ?? {}),
  );
  return knownFrom(currentEnv(), files);
}

/** Searches anew. Taking a lock does this, so only code that writes without one calls it. It keeps names, and no value. */
export function searchForSecrets(place: Place): Known {
  for (const root of rootsOf(place)) {
    const found = findReachable(root);
    if (found.join('\0') !== readList(root).join('\0')) writeRunFile(root, listFile(root), found);
  }
  return knownSecrets(place);
}

/**
 * An item's title from what someone gave. It is redacted first, since the id and the branch that are made from it would
 * hold a secret in a spelling that nothing finds. An id that was given with it is refused instead.
 */
export function titleFrom(workspace: Workspace, subject: string, id?: string): string {
  const known = searchForSecrets(workspace);
  if (id !== undefined) assertNoSecret('This id', id, known);
  return redact(oneLine(subject).normalize('NFC'), known);
}
