import { misuse } from '../../core/failure.ts';
import { unlessUnreadable } from '../files/disk.ts';
import { askGit, resolveCommit, runGit } from './git.ts';

/** The commit that last changed some lines of a file, and what the file was called then. */
export interface Blamed {
  /** Absent for lines that are not committed. */
  commit?: string;
  path: string;
  author: string;
  /** In milliseconds. */
  authoredAt: number;
  subject: string;
  /** It has no parent here, which in a shallow clone means that the lines may be older. */
  isBoundary: boolean;
}

/** One entry for each commit and former name. It follows a renamed file, and passes over changes of white space. */
export function blame(root: string, path: string, line?: number): Blamed[] {
  const range = line === undefined ? [] : ['-L', `${line},${line}`];
  const { ok, stdout, stderr } = runGit(root, [
    '-c',
    'blame.showRoot=false',
    'blame',
    '--incremental',
    '-w',
    ...range,
    '--',
    path,
  ]);
  if (!ok && (!resolveCommit(root, 'HEAD') || askGit(root, 'ls-files', '--', path) === '')) return [];
  if (!ok) throw misuse(`git blame failed on ${path}:\n${stderr}`, 'Mend what git reports, and run this again.');
  const found = new Map<string, Blamed>();
  // Git describes a commit only the first time that it names it.
  const described = new Map<string, string>();
  for (const [, hash = '', about = '', name = ''] of stdout.matchAll(
    /^([0-9a-f]{40,}) \d+ \d+ \d+\n([^]*?)^filename (.*)$/gm,
  )) {
    if (!described.has(hash)) described.set(hash, about);
    const field = (key: string): string | undefined =>
      new RegExp(`^${key}(?: (.*))?$`, 'm').exec(described.get(hash) ?? '')?.[1];
    found.set(`${hash} ${name}`, {
      commit: /^0+$/.test(hash) ? undefined : hash,
      path: name.startsWith('"') ? (unlessUnreadable(() => JSON.parse(name) as string) ?? path) : name,
      author: field('author') ?? '',
      authoredAt: Number(field('author-time')) * 1000,
      subject: field('summary') ?? '',
      isBoundary: /^boundary$/m.test(described.get(hash) ?? ''),
    });
  }
  return [...found.values()];
}
