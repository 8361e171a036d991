import { lstatSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { refusal } from '../../core/failure.ts';
import type { Diff, Snapshot } from '../../core/process/snapshot.ts';
import { isStandIn } from '../../core/secrets/looks.ts';
import { findSecrets } from '../../core/secrets/redact.ts';
import { CERTAIN } from '../../core/secrets/shapes.ts';
import { list } from '../../core/text/words.ts';
import { unlessAbsent } from '../../repo/files/disk.ts';
import { isFileOfSecrets, isStrayRepository } from '../../repo/git/bystanders.ts';
import { diffTrees, readBlobs } from '../../repo/git/diff.ts';
import { askGit, git, resolveCommit, runGit } from '../../repo/git/git.ts';
import { objectOf } from '../../repo/git/status.ts';
import type { Journal } from './journal.ts';

/** A file as the change, or one of its commits, has it. Git's diffs would hide some files, so each is read whole. */
interface Version {
  path: string;
  bytes: Buffer | undefined;
}

/** GitHub takes no larger file. */
const LARGEST = 100 * 1024 * 1024;
const BLOBS_PER_CALL = 50;

/** The versions that only the item's earlier commits have, a few at a time. */
function* readEarlierVersions(root: string, { base, tree }: Diff): Generator<Version & { object: string }> {
  const last = new Set(diffTrees(root, base, tree).map(({ now }) => objectOf(now)));
  const objects = git(root, ['rev-list', '--objects', `${base}..HEAD`])
    .split('\n')
    .map((line) => /^(\w+) (.+)/.exec(line) ?? [])
    .flatMap(([, object, path]) => (object && path && !last.has(object) ? { object, path } : []));
  for (let at = 0; at < objects.length; at += BLOBS_PER_CALL) {
    const some = objects.slice(at, at + BLOBS_PER_CALL);
    const blobs = readBlobs(
      root,
      some.map(({ object }) => object),
      LARGEST,
    );
    yield* some.map((each) => ({ ...each, bytes: blobs.get(each.object) }));
  }
}

function readVersion(root: string, path: string): Version {
  const stats = unlessAbsent(() => lstatSync(join(root, path)));
  return { path, bytes: stats?.isFile() && stats.size <= LARGEST ? readFileSync(join(root, path)) : undefined };
}

/** Names a secret of this file that the base does not have. With `orNow`, the working files must not have it either. */
function describeSecret(root: string, item: Snapshot, { path, bytes }: Version, orNow = false): string | undefined {
  if (!bytes || bytes.includes(0)) return undefined;
  const [text, { base }] = [bytes.toString(), item.diff()];
  const places = orNow ? [base, ''] : [base];
  const isIn = (value: string): boolean =>
    places.some(
      (place) => runGit(root, ['grep', '-q', '-F', '-f', '-', ...(place ? [place] : [])], { input: value }).ok,
    );
  // A project may commit a `.env` of harmless settings on purpose.
  const isSettings = /(^|\/)\.env$/.test(path) && findSecrets(text, new Map()).length === 0;
  const isNew = (): boolean => !runGit(root, ['cat-file', '-e', `${base}:${path}`]).ok;
  if (!isSettings && isFileOfSecrets(path, () => text) && isNew()) return `${path} is a file of secrets`;
  const secret = findSecrets(text, item.secrets(), CERTAIN).find(({ start, end }) => {
    const value = text.slice(start, end).trim().split('\n')[0] ?? '';
    return !isStandIn(value) && !isIn(value);
  });
  return secret && `${path} holds a secret (${secret.kind})`;
}

/** Refuses a change that brings a secret, and so too an earlier commit that would land, unless `isSquashed`. */
export function assertBringsNoSecret({ root, base: name, branch }: Journal, item: Snapshot, isSquashed: boolean): void {
  const { base, changes } = item.diff();
  const written = changes.flatMap(({ path, kind }) => (kind === 'deleted' ? [] : path));
  const inChange = [...written, ...item.extras.documents()].flatMap(
    (path) => describeSecret(root, item, readVersion(root, path)) ?? [],
  );
  if (inChange.length > 0)
    throw refusal(
      `${list(inChange, 5)}, so nothing has landed.`,
      `Take it out, and rotate it if it is real. If it is no secret, a person commits the item and merges it with git.`,
    );
  if (isSquashed || branch === name || !resolveCommit(root, base)) return;
  // What is still there at the end has passed the check above, or is in a document that a person let through.
  const inHistory: string[] = [];
  for (const version of readEarlierVersions(root, item.diff())) {
    const found = describeSecret(root, item, version, true);
    const log = [
      'log',
      '--no-show-signature',
      '-m',
      '-s',
      '--reverse',
      '--format=%h',
      `--find-object=${version.object}`,
    ];
    if (found) inHistory.push(`In commit ${askGit(root, ...log, `${base}..HEAD`)?.split('\n')[0]}, ${found}`);
  }
  if (inHistory.length > 0)
    throw refusal(
      `${inHistory.slice(0, 5).join('. ')}. That would be in the history of ${name}, so nothing has landed.`,
      'Land with --squash, which leaves those commits behind. If the secret is real and was pushed, rotate it.',
    );
}

/** `git add -A` commits a link to a worktree or a clone inside the checkout, which would be broken in every other clone. */
export function assertBringsNoRepository(root: string, item: Snapshot): void {
  const stray = item.diff().changes.find(({ path, kind }) => kind === 'added' && isStrayRepository(root, path));
  if (stray)
    throw refusal(
      `${stray.path} is a repository of its own and no submodule, so nothing has landed.`,
      `Take it out of git with git rm --cached, and commit that. Its files stay on the disk.`,
    );
}
