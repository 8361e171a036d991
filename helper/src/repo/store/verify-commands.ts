import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { chooseCommands } from '../../core/process/project-commands.ts';
import { readTyped, unlessUnreadable } from '../files/disk.ts';
import { findMissingProgram } from '../processes/installed.ts';
import { currentEnv } from '../processes/invocation.ts';

/** The project's own commands, in the order lint, types, tests. */
export function detectCommands(root: string): string[] {
  const commands = chooseCommands((name) => unlessUnreadable(() => readTyped(join(root, name))));
  // Once the packages are installed, npm runs a script as well as the manager that is missing.
  const lacksManager = (command: string): boolean =>
    /^(yarn|pnpm) (run \S+|test)$/.test(command) &&
    existsSync(join(root, 'node_modules')) &&
    findMissingProgram(root, command, currentEnv()) === command.split(' ')[0];
  return commands.map((command) => (lacksManager(command) ? command.replace(/^\w+/, 'npm') : command));
}
