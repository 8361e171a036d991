import { lstatSync, readdirSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { misuse } from '../../core/failure.ts';
import { fileOf } from '../../core/process/capabilities.ts';
import { isId } from '../../core/process/ids.ts';
import { readTyped, unlessAbsent } from '../../repo/files/disk.ts';
import type { Source } from './source.ts';

const MOST_FILES = 500;
const LARGEST = 2 * 1024 * 1024;

export const EXPECTED =
  'Name one OpenSpec change (proposal.md), Kiro spec (requirements.md), spec-kit feature (spec.md) or fix_plan.md.';

export interface Found extends Source {
  folder: string;
  /** Links are not followed, since they could lead anywhere. */
  links: string[];
}

function listFiles(folder: string, given: string): Pick<Found, 'files' | 'links'> {
  const listed: Pick<Found, 'files' | 'links'> = { files: [], links: [] };
  const folders = [''];
  for (const prefix of folders) {
    for (const entry of readdirSync(join(folder, prefix), { withFileTypes: true })) {
      if (entry.name === '.git' || entry.name === '.DS_Store') continue;
      if (entry.isDirectory()) folders.push(`${prefix}${entry.name}/`);
      else listed[entry.isFile() ? 'files' : 'links'].push(prefix + entry.name);
    }
    if (listed.files.length + folders.length > MOST_FILES)
      throw misuse(`${given} has over ${MOST_FILES} files.`, EXPECTED);
  }
  return listed;
}

/** Naming a file imports its whole folder, except for a fix plan, whose neighbours belong to the whole project. */
export function readSource(path: string, given: string): Found {
  const stats = unlessAbsent(() => statSync(path));
  if (!stats) throw misuse(`There is no ${given}.`, EXPECTED);
  const folder = stats.isDirectory() ? path : dirname(path);
  const isPlan = (name: string): boolean => /^@?fix[_-]plan\.md$/i.test(name);
  const isPart = /^(proposal|requirements|bugfix|design|tasks|spec|plan)\.md$/.test(basename(path));
  const plan = stats.isDirectory() ? readdirSync(folder).find(isPlan) : isPart ? undefined : basename(path);
  const { files, links } = plan ? { files: [plan], links: [] } : listFiles(folder, given);
  const text = (file: string): string | undefined => {
    if (!files.includes(file)) return undefined;
    if (statSync(join(folder, file)).size > LARGEST)
      throw misuse(`${join(folder, file)} is over 2 MB.`, 'Move its data and logs into files of their own.');
    return readTyped(join(folder, file));
  };
  return { name: basename(folder), folder, files: files.sort(), links, text };
}

/**
 * File -> text of the capability docs that an OpenSpec change's deltas are written against, from the `specs/` beside
 * its `changes/`. A doc that the project has already is left alone, and links are not followed.
 */
export function readLivingSpecs(root: string, change: string, deltas: Record<string, string>): Map<string, string> {
  const parent = dirname(realpathSync.native(change));
  const changes = basename(parent) === 'archive' ? dirname(parent) : parent;
  const docs = new Map<string, string>();
  if (basename(changes) !== 'changes') return docs;
  for (const [delta, file] of Object.entries(deltas)) {
    const capability = basename(delta, '.md');
    const stem = join(dirname(changes), file.replace(/(\/spec)?\.md$/, ''));
    const living = [join(stem, 'spec.md'), `${stem}.md`].find(
      (path) => unlessAbsent(() => realpathSync.native(path)) === path,
    );
    const isFree = isId(capability) && !unlessAbsent(() => lstatSync(join(root, fileOf(capability))));
    const text = living && isFree && readTyped(living);
    if (text) docs.set(fileOf(capability), text);
  }
  return docs;
}
