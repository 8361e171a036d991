import type { EditInput } from './edits.ts';

const HEADER = /^\*\*\* (Add File|Delete File|Update File|Move to): *(.*)$/s;

interface Section {
  kind: string;
  path: string;
  lines: string[];
}

function sectionsOf(patch: string): Section[] {
  const sections: Section[] = [];
  for (const line of patch.split(/\r?\n/)) {
    const last = sections.at(-1);
    // A header may be indented, except where a space starts a line of context.
    const isContext = line.startsWith(' ') && /^(Update|Move)/.test(last?.kind ?? '');
    const [, kind, path = ''] = (!isContext && HEADER.exec(line.trim())) || [];
    if (kind) sections.push({ kind, path, lines: [] });
    else last?.lines.push(line);
  }
  return sections;
}

function editsOf(lines: readonly string[]): EditInput[] {
  const chunks: string[][] = [[]];
  for (const line of lines) {
    if (line.startsWith('@@')) chunks.push([]);
    else if (!line.startsWith('***')) chunks.at(-1)?.push(line);
  }
  const side = (chunk: string[], other: string): string =>
    chunk
      .flatMap((line) => (line.startsWith(other) ? [] : line.slice(1)))
      .join('\n')
      .trimEnd();
  return chunks
    .map((chunk) => ({ old_string: side(chunk, '+'), new_string: side(chunk, '-') }))
    .filter(({ old_string }) => old_string !== '');
}

/** Reads an `apply_patch` patch as one edit for each file that it adds, changes, moves or deletes. */
export function readPatch(patch: string): (EditInput & { file_path: string })[] {
  return sectionsOf(patch).map(({ kind, path, lines }) => {
    const added = lines.flatMap((line) => (line.startsWith('+') ? `${line.slice(1)}\n` : []));
    return kind === 'Add File'
      ? { file_path: path, content: added.join('') }
      : { file_path: path, edits: editsOf(lines) };
  });
}
