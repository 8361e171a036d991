import { inSingleQuotes } from '../../core/text/words.ts';
import { port } from '../ports.ts';
import { currentEnv } from './invocation.ts';

function quoted(word: string): string {
  // zsh takes a word that opens with = for the path of a program.
  if (process.platform !== 'win32' || port('host').findShell(currentEnv()))
    return /^(?!=)[\w@%+=:,./-]+$/.test(word) ? word : inSingleQuotes(word);
  if (/^[\w@+=:,./\\-]+$/.test(word)) return word;
  // cmd.exe expands %NAME% even in quotes, so each % is put outside them, escaped.
  const inner = word.replace(/(\\*)("|%|$)/g, (_, slashes: string, mark: string) => {
    return `${slashes}${slashes}${mark === '%' ? '"^%"' : mark + mark}`;
  });
  return `"${inner}"`;
}

/** A line that the shell splits into these very words. A single word is a shell line already. */
export function commandLine(words: readonly string[]): string {
  return words.length === 1 ? (words[0] ?? '').trim() : words.map(quoted).join(' ');
}
