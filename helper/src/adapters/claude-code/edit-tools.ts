import type { EditInput } from '../../features/guard/edits.ts';

export const EDIT_TOOLS = ['Write', 'Edit', 'MultiEdit', 'NotebookEdit'];

/** The files that a call of an edit tool writes. Another host's patch comes as one call with many `files`. */
export function editsOf(input: EditInput & { files?: unknown }): { path: string; edit: EditInput }[] {
  return ((Array.isArray(input.files) ? input.files : [input]) as EditInput[]).flatMap((edit) => {
    const path = edit.file_path ?? edit.notebook_path;
    return typeof path === 'string' && path !== '' ? { path, edit } : [];
  });
}
