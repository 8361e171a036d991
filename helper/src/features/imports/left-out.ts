// What an import did not carry. It compares the source with the result, so it trusts no converter.
import { parseDocument } from '../../core/documents/document.ts';
import { descendants, parseCheckbox } from '../../core/documents/markdown/blocks.ts';
import { linesCovered } from '../../core/documents/markdown/lines.ts';
import { taskSpans } from '../../core/documents/tasks.ts';
import type { Conversion, Source } from './source.ts';

export interface LeftOut {
  file: string;
  line: number;
  text: string;
  why: 'is not in the draft' | 'is kept as text, and is no task';
}

/** Converters add words to a line, and change its numbers and marks. */
function wordsOf(text: string): string[] {
  return text.normalize('NFKC').match(/\p{L}{2,}/gu) ?? [];
}

export function findLeftOut(source: Source, { documents, copies = {}, used }: Conversion): LeftOut[] {
  const tasks = parseDocument('tasks.md', 'tasks.md', documents['tasks.md'] ?? '');
  const inTask = linesCovered(taskSpans(tasks));
  const boxes = descendants(tasks.blocks).filter((block) => parseCheckbox(block) && !inTask.has(block.line));
  const lines = tasks.text.split('\n');
  const notTasks = new Set(boxes.map(({ line }) => wordsOf(lines[line - 1]?.replace('Check:', '') ?? '').join()));
  const carried = new Set(wordsOf(Object.values(documents).join('\n')));
  const converted = used.filter((file) => !Object.values(copies).includes(file));
  return converted.flatMap((file) =>
    (source.text(file) ?? '').split('\n').flatMap((text, at): LeftOut | [] => {
      const [words, place] = [wordsOf(text), { file, line: at + 1, text: text.trim() }];
      if (words.some((word) => !carried.has(word))) return { ...place, why: 'is not in the draft' };
      const isBox = /^\s*\S+ \[.?\]/.test(text) && /(tasks|fix.plan)\.md$/i.test(file);
      return isBox && notTasks.has(words.join()) ? { ...place, why: 'is kept as text, and is no task' } : [];
    }),
  );
}
