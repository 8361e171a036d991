/** An edit of one file, as an edit tool takes it. A patch is read into these too. */
export interface EditInput {
  file_path?: unknown;
  notebook_path?: unknown;
  content?: unknown;
  old_string?: unknown;
  new_string?: unknown;
  replace_all?: unknown;
  edits?: unknown;
}

function withLf(text: string): string {
  return text.replaceAll('\r\n', '\n');
}

/** What the file would hold after the call. */
export function textAfter(input: EditInput, before: string): string {
  if (typeof input.content === 'string') return input.content;
  const edits = (Array.isArray(input.edits) ? input.edits : [input]) as EditInput[];
  return edits.reduce((text, { old_string: from, new_string: to, replace_all: all }) => {
    if (typeof from !== 'string' || typeof to !== 'string') return text;
    return all && from !== '' ? text.replaceAll(withLf(from), () => to) : text.replace(withLf(from), () => to);
  }, withLf(before));
}
