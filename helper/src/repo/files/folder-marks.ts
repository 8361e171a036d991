// The files that keep items out of a repository's formatters, its published package and its source archive. The first
// item has them in its own folder. Its commit moves them up to the spec folder, where they serve every later item.
// Uncommitted files up there would be in the way of a branch or a pull that brings the same ones.
import { existsSync, readdirSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { TICKET } from '../../core/process/layout.ts';
import { LINT_SETTINGS, missingLintSettings } from './lint-settings.ts';
import { readText } from './disk.ts';
import { exemptFromLinters, writeFile } from './write.ts';

const DERIVED = ['verification', 'final-validation', 'reviewer-briefing', 'pull-requests'];
const GENERATED = ['.*', '*.json*', '*.txt', '*.html', TICKET, ...DERIVED.map((name) => `evidence/${name}.md`)];

/** `below` is empty for an item's own folder. */
function marksFor(below: string): [name: string, text: string][] {
  const all = below ? ['.*', '*/'] : ['*'];
  const generated = GENERATED.map((pattern) => `${below && `${below}**/`}${pattern} linguist-generated`);
  return [
    ['.npmignore', `${all.join('\n')}\n`],
    ['.gitattributes', `${[...all.map((pattern) => `${pattern} export-ignore`), ...generated].join('\n')}\n`],
  ];
}

const [OWN, SHARED] = ['', '*/'].map((below) => [...missingLintSettings(LINT_SETTINGS, []), ...marksFor(below)]) as [
  [string, string][],
  [string, string][],
];

export const MARK_NAMES = OWN.map(([name]) => name);

const holds = (folder: string, [name, text]: [string, string]): boolean =>
  readText(join(folder, name))?.replaceAll('\r', '') === text;

/** A file of such a name that is there already stays as it is. */
export function addFolderMarks(folder: string): void {
  if (SHARED.every((mark) => holds(dirname(folder), mark))) return;
  exemptFromLinters(folder);
  for (const [name, text] of marksFor('')) if (!existsSync(join(folder, name))) writeFile(join(folder, name), text);
}

/** Moves an item's marks up, unless the spec folder holds something that is no item. Gives the way to move them back. */
export function shareFolderMarks(folder: string, isItem: (path: string) => boolean): (() => void) | undefined {
  const above = dirname(folder);
  const isOurs = (name: string): boolean => isItem(join(above, name)) || holdsSharedMark(above, name);
  if (!OWN.every((mark) => holds(folder, mark)) || !readdirSync(above).every(isOurs)) return undefined;
  const added = SHARED.filter(([name]) => !existsSync(join(above, name)));
  const saved = new Map(OWN.map(([name, text]) => [name, readText(join(folder, name)) ?? text]));
  // A formatter that passes over the shields may have given a file its own line ends, which a hook then checks.
  for (const [name, text] of added)
    writeFile(join(above, name), saved.get(name)?.includes('\r') ? text.replaceAll('\n', '\r\n') : text);
  for (const [name] of OWN) rmSync(join(folder, name));
  return () => {
    for (const [name, text] of saved) writeFile(join(folder, name), text);
    for (const [name] of added) rmSync(join(above, name), { force: true });
  };
}

export const holdsSharedMark = (specFolder: string, name: string): boolean =>
  SHARED.some((mark) => mark[0] === name && holds(specFolder, mark));

export const isSharedMark = (specDir: string, path: string): boolean =>
  MARK_NAMES.some((name) => path === `${specDir}/${name}`);
