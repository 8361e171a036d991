import { existsSync } from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';
import { warning, type Finding } from '../../core/documents/finding.ts';
import { CONFIG_FILES, isTestFile } from '../../core/process/layout.ts';
import { fields, runGit } from '../git/git.ts';

/** Each name under which someone may expect settings to be read. */
const NAMES = CONFIG_FILES.flatMap((name) => [name, name.replace(/yaml$/, 'yml')]);

function ignored(file: string, used: string | undefined): Finding {
  return warning(
    'config-ignored',
    { file, line: 1 },
    `This file is ignored: a repository has one config, ${used ?? CONFIG_FILES[0]} at its root.`,
    'Move the settings that you want there, and delete this file.',
  );
}

/**
 * Warns of configs other than `used` from this folder up to the root. It costs only a few `stat` calls, so every
 * command runs it.
 */
export function ignoredConfigsAbove(folder: string, root: string, used: string | undefined): Finding[] {
  const here = NAMES.map((name) => join(folder, name))
    .filter((path) => existsSync(path))
    .map((path) => relative(root, path).split(sep).join('/'))
    .filter((file) => file !== used)
    .map((file) => ignored(file, used));
  return folder.length > root.length ? [...here, ...ignoredConfigsAbove(dirname(folder), root, used)] : here;
}

/** Warns of configs in subfolders, except in test fixtures. This is slower, since git walks the whole tree. */
export function ignoredConfigsBelow(root: string, used: string | undefined): Finding[] {
  const patterns = NAMES.map((name) => `*/${name}`);
  const list = ['--no-literal-pathspecs', 'ls-files', '-z', '--cached', '--others', '--exclude-standard', '--'];
  return [...new Set(fields(runGit(root, [...list, ...patterns]).stdout))]
    .filter((file) => !isTestFile(file) && existsSync(join(root, file)))
    .map((file) => ignored(file, used));
}
