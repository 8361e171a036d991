import { join } from 'node:path';
import { chooseCommands } from '../../core/process/project-commands.ts';
import { readTyped, unlessUnreadable } from '../files/disk.ts';

/** The project's own commands, in the order lint, types, tests. */
export function detectCommands(root: string): string[] {
  return chooseCommands((name) => unlessUnreadable(() => readTyped(join(root, name))));
}
