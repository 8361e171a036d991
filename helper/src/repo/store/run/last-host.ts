import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { RUN_DIR } from '../../../core/process/layout.ts';
import { readText, unlessUnreadable } from '../../files/disk.ts';
import { writeFile } from '../../files/write.ts';
import { checkoutsAround } from '../../git/checkout.ts';

/** Nothing is kept in a repository in which the-loop has not been used. */
function fileAround(cwd: string): string | undefined {
  const root = unlessUnreadable(() => checkoutsAround(resolve(cwd)).next().value?.root);
  return root && existsSync(join(root, RUN_DIR)) ? join(root, RUN_DIR, 'host') : undefined;
}

const nameIn = (file: string): string => unlessUnreadable(() => readText(file)) ?? '';

/** The name of the host whose agent last worked in this checkout. It is empty for the first host. */
export function readLastHost(cwd: string): string {
  const file = fileAround(cwd);
  return file ? nameIn(file) : '';
}

export function rememberHost(cwd: string, name = ''): void {
  const file = fileAround(cwd);
  if (file && nameIn(file) !== name) unlessUnreadable(() => writeFile(file, name));
}
