import { readdirSync } from 'node:fs';
import { posix } from 'node:path';
import { decode } from '../../core/documents/encoding.ts';
import type { Workspace } from '../../core/process/workspace.ts';
import { unlessAbsent } from '../files/disk.ts';
import { readItemFile } from './item-files.ts';
import { itemPath } from './workspace.ts';

const IMAGE_NAME = /\.(png|jpe?g|gif|webp)$/i;
const IMAGE_START = /^(\x89PNG|\xff\xd8\xff|GIF8|RIFF.{4}WEBP)/s;

/** The images under `evidence/` whose name starts with the row's id, or that the activity's evidence file links. */
export function findScreenshots(workspace: Workspace, id: string, row: string, evidence: string): string[] {
  const folder = itemPath(workspace, id, 'evidence');
  const names = unlessAbsent(() => readdirSync(folder, { recursive: true, encoding: 'utf8' })) ?? [];
  const bytes = readItemFile(workspace, id, evidence);
  const text = bytes ? decode(bytes).text : '';
  const isNamed = (name: string): boolean => {
    const base = posix.basename(name).toLowerCase();
    return base.startsWith(row.toLowerCase()) && !/[a-z\d]/.test(base[row.length] ?? '');
  };
  const isLinked = (name: string): boolean =>
    [name, encodeURI(name)].some((target) =>
      ['(', '<', '"', ': ', './'].some((opening) => text.includes(`${opening}${target}`)),
    );
  return names
    .map((name) => name.replaceAll('\\', '/'))
    .filter((name) => IMAGE_NAME.test(name) && (isNamed(name) || isLinked(name)))
    .map((name) => `evidence/${name}`)
    .filter((name) => IMAGE_START.test(readItemFile(workspace, id, name)?.toString('latin1', 0, 12) ?? ''))
    .sort();
}
