import { findLanguage } from '../mutants/languages.ts';
import type { Mutant } from '../mutants/make.ts';
import { listHunks, type ChangedFile } from './change.ts';

const STRING_OR_NUMBER = /(["'`])(?:\\.|(?!\1)[^\\\n])*\1|(?<![\w.])\d[\d_.]*\b/g;

const withoutNumbers = (text: string): string =>
  text.replace(STRING_OR_NUMBER, (found, quote?: string) => (quote ? found : '0'));

/** Where a change only gave a line another number, the fault to try is the old number. */
export function oldNumbers(file: ChangedFile): Mutant[] {
  if (!findLanguage(file.path)) return [];
  const lines = (file.after ?? '').split('\n');
  return listHunks(file).flatMap(({ removed, added }) =>
    added.flatMap(({ number, text }, at) => {
      const old = removed.length === added.length ? removed[at]?.text : undefined;
      if (old === undefined || old === text || withoutNumbers(old) !== withoutNumbers(text)) return [];
      const mutated = (): string =>
        lines.map((line, index) => (index === number - 1 ? line.replace(text, () => old) : line)).join('\n');
      return { file: file.path, line: number, before: text, after: old, text: mutated, guards: [], isShortCut: false };
    }),
  );
}
