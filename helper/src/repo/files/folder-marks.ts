import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { TICKET } from '../../core/process/layout.ts';
import { writeFile } from './write.ts';

const DERIVED = ['verification', 'final-validation', 'reviewer-briefing', 'pull-requests'];
const GENERATED = ['.*', '*.json*', '*.txt', TICKET, ...DERIVED.map((name) => `evidence/${name}.md`)];

export const MARKS = {
  '.npmignore': ['*'],
  '.gitattributes': ['* export-ignore', ...GENERATED.map((pattern) => `${pattern} linguist-generated`)],
};

/**
 * Keeps an item's folder out of a published package and a source archive, and folds what the helper wrote away in a pull
 * request. A file of that name that is there already stays as it is.
 */
export function addFolderMarks(folder: string): void {
  for (const [name, lines] of Object.entries(MARKS))
    if (!existsSync(join(folder, name))) writeFile(join(folder, name), `${lines.join('\n')}\n`);
}
