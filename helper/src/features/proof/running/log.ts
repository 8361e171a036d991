import { pathToFileURL } from 'node:url';
import { stripVTControlCharacters } from 'node:util';
import { redact } from './redact.ts';

export function plainOutput(output: string): string {
  return stripVTControlCharacters(output)
    .replace(/\r+\n?/g, '\n')
    .replaceAll('\0', '');
}

/** Fit to be committed: no secret, and nothing that tells where this checkout is. */
export async function publishable(text: string, root: string, env: NodeJS.ProcessEnv): Promise<string> {
  const spellings = [pathToFileURL(root).href, root.replaceAll('\\', '\\\\'), root, root.replaceAll('\\', '/')];
  const escaped = spellings.map((path) => path.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&'));
  return (await redact(text, env)).replace(new RegExp(`(?<![\\w.])(?:${escaped.join('|')})(?![\\w-])`, 'g'), '.');
}
