import { join } from 'node:path';
import { readText, unlessUnreadable } from '../../../repo/files/disk.ts';

const PYTEST_SETTINGS = ['pytest.ini', 'pytest.toml', 'pyproject.toml', 'setup.cfg', 'tox.ini'];

const read = (folder: string, name: string): string => unlessUnreadable(() => readText(join(folder, name))) ?? '';

function scriptsIn(folder: string): string {
  const manifest = unlessUnreadable(() => JSON.parse(read(folder, 'package.json')) as { scripts?: object } | null);
  return Object.values(manifest?.scripts ?? {}).join('\n');
}

/** The command and the scripts that may stand behind it, as one text in which to look for a runner's or a report's name. */
export function recipeOf(command: string, cwd: string): string {
  const scripts = command.match(/(?<![\w./-])[\w./-]{1,200}\.(?:sh|bash|ps1|cmd|bat)\b/g) ?? [];
  return [
    command,
    /\b(?:npm|pnpm|yarn|bun)\b/.test(command) ? scriptsIn(cwd) : '',
    /\bmake\b/.test(command) ? read(cwd, 'Makefile') : '',
    /\bjust\b/.test(command) ? read(cwd, 'justfile') : '',
    ...scripts.map((name) => read(cwd, name)),
    ...PYTEST_SETTINGS.flatMap((name) => read(cwd, name).match(/--junit-?xml[= ]\S+|no:junitxml/g) ?? []),
  ].join('\n');
}
