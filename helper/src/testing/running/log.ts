import { pathToFileURL } from 'node:url';
import { stripVTControlCharacters } from 'node:util';
import type { Workspace } from '../../core/process/workspace.ts';
import { redactLog } from '../../core/secrets/redact.ts';
import { escapePattern } from '../../core/text/words.ts';
import { searchForSecrets } from '../../repo/secrets/known-secrets.ts';

export function plainOutput(output: string): string {
  return stripVTControlCharacters(output)
    .replace(/\r+\n?/g, '\n')
    .replaceAll('\0', '');
}

/** The text with `.` for the checkout's path, so that nothing tells where that is. */
export function withoutRoot(text: string, root: string): string {
  const spellings = [pathToFileURL(root).href, root.replaceAll('\\', '\\\\'), root, root.replaceAll('\\', '/')];
  return text.replace(new RegExp(`(?<![\\w.])(?:${spellings.map(escapePattern).join('|')})(?![\\w-])`, 'g'), '.');
}

/** A program's output, fit to be committed. The run may have written a `.env` file, so those are searched for anew. */
export function publishable(output: string, workspace: Workspace): string {
  return withoutRoot(redactLog(output, searchForSecrets(workspace)), workspace.root);
}
