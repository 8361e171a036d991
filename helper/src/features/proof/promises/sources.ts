import { join } from 'node:path';
import { once, onceEach } from '../../../core/once.ts';
import { isTestFile } from '../../../core/process/layout.ts';
import type { Workspace } from '../../../core/process/workspace.ts';
import { readTyped, unlessUnreadable } from '../../../repo/files/disk.ts';
import { besides, fields, git } from '../../../repo/git/git.ts';
import { isSourceFile } from '../challenge/file-kinds.ts';
import { listDeclarations } from './declarations.ts';
import type { TestSources } from './follow.ts';

/** The tests as this checkout declares them. */
export function readSources({ root, specDir }: Workspace, results: readonly { file?: string | null }[]): TestSources {
  const textOf = onceEach((file) => (file ? unlessUnreadable(() => readTyped(join(root, file))) : undefined));
  const inFile = onceEach((file) => listDeclarations(file, textOf(file) ?? ''));
  const all = once(() => {
    const listed = fields(
      git(root, besides(specDir, ['ls-files', '--cached', '--others', '--exclude-standard', '-z'])),
    );
    const tests = listed.filter((path) => path.endsWith('.rs') || (isTestFile(path) && isSourceFile(path)));
    return [...new Set([...results.flatMap(({ file }) => file ?? []), ...tests])].flatMap(inFile);
  });
  return { inFile, all, exists: (file) => textOf(file) !== undefined };
}
