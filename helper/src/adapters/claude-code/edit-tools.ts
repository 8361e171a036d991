import type { EditInput } from '../../features/guard/edits.ts';

export const EDIT_TOOLS = ['Write', 'Edit', 'MultiEdit', 'NotebookEdit'];

export function editedPath({ file_path, notebook_path }: EditInput): string | undefined {
  const path = file_path ?? notebook_path;
  return typeof path === 'string' && path !== '' ? path : undefined;
}
