import type { TestOutcome } from '../../../core/process/record/challenge.ts';
import { refText, type Promised, type TestLink, type TouchedPromise } from '../../../core/process/record/promises.ts';
import { latest } from '../../../core/process/record/record.ts';
import type { Item } from '../../../core/process/snapshot.ts';
import { code, plain, withCode } from '../../../core/text/markdown.ts';
import type { ChangedFile } from '../challenge/change.ts';
import { listDeclarations, type TestSources } from './declarations.ts';
import { makeFollower, makeResultFinder } from './follow.ts';

function sourcesOf(files: readonly ChangedFile[], side: 'before' | 'after'): TestSources {
  const declared = new Map(files.map(({ path, [side]: text = '' }) => [path, listDeclarations(path, text)]));
  return {
    inFile: (file) => declared.get(file) ?? [],
    all: () => [...declared.values()].flat(),
    exists: (file) => files.some((each) => each.path === file && each[side] !== undefined),
  };
}

/**
 * The promises whose tests a change edits, removes or skips. Moving, renaming or reformatting a test is none of these.
 * `readPromises` is called only if an old test file changed.
 */
export function findTouched(
  readPromises: () => Promised[],
  change: readonly ChangedFile[],
  outcomes: readonly TestOutcome[],
): TouchedPromise[] {
  const files = change.filter(({ kind, path }) => kind === 'test' || path.endsWith('.rs'));
  if (!files.some(({ before }) => before)) return [];
  const [old, now] = [sourcesOf(files, 'before'), sourcesOf(files, 'after')];
  const [followOld, followNow] = [makeFollower(old), makeFollower(now)];
  const results = outcomes.flatMap(({ name, file, now: result }) =>
    result === 'absent' ? [] : { name, file: file ?? undefined, result },
  );
  const resultsOf = makeResultFinder(results, now);
  const ranFiles = new Set(results.map(({ file }) => file));
  const changeTo = (link: TestLink): Pick<TouchedPromise, 'change' | 'file'> | undefined => {
    const { file: home = '', fingerprint } = link;
    const before = fingerprint && followOld(home, fingerprint);
    if (!before && (fingerprint || !old.exists(home))) return undefined;
    // A like test in a changed file is not this one, while this one still runs where it was.
    if (!old.exists(home) && resultsOf(link, undefined).some(({ file }) => file === home)) return undefined;
    const after = before && followNow(before.file, { ...fingerprint, ...before });
    const file = after?.file ?? before?.file ?? home;
    if (before && !after) return { change: 'removed', file };
    const found = resultsOf(link, after);
    if (found.length > 0 && found.every(({ result }) => result === 'skipped')) return { change: 'skipped', file };
    if (before?.body !== after?.body) return { change: 'edited', file };
    const isLeftOut = found.length === 0 && (ranFiles.has(file) || (!before && !now.exists(home)));
    return isLeftOut ? { change: before ? 'skipped' : 'removed', file } : undefined;
  };
  return readPromises().flatMap(({ workItem, id, text, tests, superseded }) =>
    (superseded ? [] : tests)
      .flatMap((link) => {
        const touch = changeTo(link);
        return touch ? { workItem, id, text, test: link.name, ...touch } : [];
      })
      .slice(0, 1),
  );
}

/** Those that `prove` found on the item's present content. */
export function touchedPromises(item: Item): TouchedPromise[] {
  const entry = latest(item.record, 'challenged');
  return entry?.promises && entry.tree === item.tree() ? entry.promises : [];
}

const VERBS = { edited: 'edits', removed: 'removes', skipped: 'skips' };

/** Markdown. */
export function describeTouched(promise: TouchedPromise): string {
  const { change, test, file, text } = promise;
  return `This ${VERBS[change]} the test "${plain(test)}" in ${code(file)}, which shows ${plain(refText(promise))}: "${withCode(text)}"`;
}
