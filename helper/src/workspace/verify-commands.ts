import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { decode } from '../documents/encoding.ts';
import { chooseCommands } from '../proof/project-commands.ts';
import { unlessUnreadable } from './disk.ts';

/** The project's own commands, in the order lint, types, tests. */
export function detectCommands(root: string): string[] {
  return chooseCommands((name) =>
    unlessUnreadable(() => decode(readFileSync(join(root, name))).text.replace(/\r\n?/g, '\n')),
  );
}
