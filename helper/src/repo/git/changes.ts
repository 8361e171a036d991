// What a diff of two trees does to each file: its lines, and the digest that an approval binds.
import { keyOf, sha256 } from '../../core/hash.ts';
import { once } from '../../core/once.ts';
import { anchorOf, parseHunks, type Hunk } from '../../core/process/change/hunks.ts';
import type { Change } from '../../core/process/snapshot.ts';
import { readBlobs, type FileChange } from './diff.ts';
import { git, PATHS_PER_CALL } from './git.ts';
import { objectOf, type ContentId } from './status.ts';
import { LARGEST_STORED, seeingTrees } from './tree.ts';

/** Every option that shapes a patch is pinned, so that its digest is the same under anyone's git config. */
const PATCH = `-c diff.suppressBlankEmpty=false diff-tree -r --patch --full-index --inter-hunk-context=0
  --diff-algorithm=myers --indent-heuristic --no-renames --no-ext-diff --no-textconv --no-color`.split(/\s+/);

const isFile = (id: ContentId | undefined): boolean => Boolean(id?.startsWith('100'));
const asUtf8 = (bytes: string): string => Buffer.from(bytes, 'latin1').toString();

/** Gives the hunks of each of these changes, as git prints them, byte for byte. A binary file has none. */
function readPatches(
  root: string,
  [from, to]: [string, string],
  changes: readonly FileChange[],
  context: number,
  // A path also matches the files of a folder that has taken its place.
  kind: 'A' | 'D' | 'M',
): (change: FileChange) => string {
  const patches = new Map<string, string>();
  for (let at = 0; at < changes.length; at += PATHS_PER_CALL) {
    const paths = changes.slice(at, at + PATHS_PER_CALL).map(({ path }) => path);
    const options = { encoding: 'latin1', env: seeingTrees(root) } as const;
    const output = git(root, [...PATCH, `-U${context}`, `--diff-filter=${kind}`, from, to, '--', ...paths], options);
    // A patch is known by its two objects, since git quotes some paths.
    for (const patch of `\n${output.slice(0, -1)}`.split('\ndiff --git ')) {
      const objects = /\nindex (\w+\.\.\w+)/.exec(patch)?.[1]?.replace(/\b0+\b/, '');
      if (objects && patch.includes('\n@@ ')) patches.set(objects, patch.slice(patch.indexOf('\n@@ ')));
    }
  }
  return ({ before, now }) => patches.get(`${objectOf(before)}..${objectOf(now)}`) ?? '';
}

/** Reads the files on both sides, and leaves out the changes that have no lines: those of links and of large files. */
function readTexts(root: string, changes: readonly FileChange[]): { texts: FileChange[]; blobs: Map<string, Buffer> } {
  const sides = ({ before, now }: FileChange): ContentId[] => [before ?? [], now ?? []].flat();
  const files = changes.filter((change) => sides(change).every(isFile));
  const blobs = readBlobs(root, files.flatMap(sides).map(objectOf), LARGEST_STORED);
  return { texts: files.filter((change) => sides(change).every((id) => blobs.has(objectOf(id)))), blobs };
}

/**
 * An edited text file is digested by its hunks and by where each applies, but by no line number. So the digest survives
 * a clean rebase, and changes when an edit moves to code that looks the same. Anything else is digested by its content.
 */
export function describeChanges(root: string, from: string, to: string, changes: readonly FileChange[]): Change[] {
  const isEdit = ({ before, now }: FileChange): boolean => Boolean(before && now);
  const { texts: edited, blobs } = readTexts(root, changes.filter(isEdit));
  const editOf = readPatches(root, [from, to], edited, 1, 'M');
  const whole = (kind: 'A' | 'D', side: 'before' | 'now'): (() => (change: FileChange) => string) =>
    once(() =>
      readPatches(
        root,
        [from, to],
        readTexts(
          root,
          changes.filter((each) => !each[side]),
        ).texts,
        1,
        kind,
      ),
    );
  const [addedOf, deletedOf] = [whole('A', 'before'), whole('D', 'now')];
  const wideOf = once(() => readPatches(root, [from, to], edited, 3, 'M'));
  return changes.map((change) => {
    const { path, before, now } = change;
    const kind = !before ? 'added' : !now ? 'deleted' : 'modified';
    const wholeOf = before ? deletedOf : addedOf;
    const patch = editOf(change);
    const edit = patch && `${now?.slice(0, 6)}${patch.replace(/\n@@ [^\n]*/g, '\n@@')}`;
    const anchors = patch && anchorOf(blobs.get(objectOf(before))?.toString('latin1') ?? '', parseHunks(patch, /\n/));
    const hunks = once((): Hunk[] => parseHunks(asUtf8((isEdit(change) ? wideOf() : wholeOf())(change))));
    const patchText = (): string => asUtf8(isEdit(change) ? patch : wholeOf()(change));
    return {
      path,
      kind,
      digest: sha256(`${kind}\0${edit ? edit + anchors : (now ?? '')}`),
      firstDigest: sha256(`${kind}\0${edit && !/["\\\p{Cc}]/u.test(path) ? edit : (now ?? '')}`),
      object: objectOf(now),
      lines: once(() => patchText().match(/(?<=\n)[-+].*/g) ?? []),
      hunks,
    };
  });
}

/** One digest for these changes together. */
export function digestOf(changes: readonly Change[], which: 'digest' | 'firstDigest' = 'digest'): string {
  return keyOf(changes.map((change) => [change.path, change[which]]));
}
