import { join } from 'node:path';
import { readText } from './disk.ts';

/** The bundles run from `helper/dist`. */
export const PLUGIN_ROOT = join(import.meta.dirname, '..', '..');

export function templateOf(name: string): string | undefined {
  return readText(join(PLUGIN_ROOT, 'templates', name));
}

export function guidanceFor(step: string | undefined): string | undefined {
  return step && readText(join(PLUGIN_ROOT, 'skills', 'the-loop', 'reference', `${step}.md`))?.trim();
}
