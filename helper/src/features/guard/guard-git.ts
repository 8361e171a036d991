// Keeps git from discarding a person's work, and from lifting the lock.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { isInside } from '../../core/paths.ts';
import { slashFor } from '../../core/ports/spelling.ts';
import { RUN_DIR } from '../../core/process/layout.ts';
import { list } from '../../core/text/words.ts';
import { checkoutsAround, readCommonDir } from '../../repo/git/checkout.ts';
import { askGit, emptyTree, fields, resolveCommit, runGit } from '../../repo/git/git.ts';
import { readStatus } from '../../repo/git/status.ts';
import { slash } from '../../repo/ports.ts';
import { readBaseline } from '../../repo/store/run/ownership.ts';
import { strictest, type GuardedCheckout } from './guard-write.ts';
import { deny } from './refusals.ts';
import { pathFrom, type ShellCall } from './shell/call.ts';
import { isHarmless, optionsOf, reachOf, type Reach } from './shell/git.ts';
import { isKnown, UNKNOWN } from './shell/syntax.ts';
import { isCodeLocked, itemOf, type Permission } from './state.ts';
import { isUnmerged, targetIn } from './target-facts.ts';
import { judgeTarget } from './targets.ts';

function resolvesConflicts(verb: ShellCall): boolean {
  const { operands } = optionsOf(verb);
  const takesFiles = ['checkout', 'restore'].includes(verb.program) && operands.length > 0;
  return takesFiles && operands.every((name) => isKnown(name) && isUnmerged(pathFrom(verb.cwd, name)));
}

/** `git reset FILE`, which only the disk tells from `git reset BRANCH`. */
function unstages(verb: ShellCall): boolean {
  const [first] = optionsOf(verb).operands;
  return (
    verb.program === 'reset' &&
    !reachOf(verb) &&
    isKnown(first) &&
    (first.includes('*') || existsSync(pathFrom(verb.cwd, first)))
  );
}

/** The helper itself asks for this when an item's files are in a stash. */
function bringsBackDocuments(
  { program, args: [action, stash = 'stash', ...more], cwd }: ShellCall,
  specDir: string,
): boolean {
  if (program !== 'stash' || action !== 'pop' || more.length > 0 || !/^stash(@\{\d+\})?$/.test(stash)) return false;
  return Boolean(askGit(cwd, 'rev-list', '--full-history', '-1', `${stash}^..${stash}`, '--', specDir));
}

function judgeWhileLocked(verb: ShellCall, { checkout, guardState }: GuardedCheckout): Permission | undefined {
  if (guardState.kind === 'no-item' || isHarmless(verb) || resolvesConflicts(verb) || unstages(verb)) return undefined;
  if (bringsBackDocuments(verb, join(checkout.root, guardState.specDir))) return undefined;
  const what = isKnown(verb.program) ? `git ${verb.program}` : 'This git command';
  return deny(
    `${what} might discard uncommitted work or leave ${itemOf(guardState).id ?? 'the active item'}, whose code is locked.`,
    'Next: stay on this branch and run the-loop advance. You may read with git, as in git show BRANCH:PATH, and add, commit, fetch, pull and push.',
    `If it is needed, the person can run it, or type ${slashFor({ ...itemOf(guardState), slash }, 'pause')}.`,
  );
}

/** Git ignores the run folder, which says which item is active, so clearing ignored files would switch the guard off. */
function clearsRunFolder(verb: ShellCall, root: string): boolean {
  const { operands, has, values } = optionsOf(verb);
  if (verb.program === 'stash') return has('a all') && !isHarmless(verb);
  if (verb.program !== 'clean' || !has('x X') || isHarmless(verb)) return false;
  if (!has('X') && values('e exclude').some((pattern) => /^\/?\.the-loop(\/run)?\/?$/.test(pattern))) return false;
  const run = join(root, RUN_DIR);
  return (operands.length > 0 ? operands : ['.'])
    .map((name) => pathFrom(verb.cwd, name))
    .some((path) => isInside(run, path) || isInside(path, run));
}

/** An alias that starts a shell may do anything. */
function withoutAlias(verb: ShellCall): ShellCall {
  const alias = isKnown(verb.program) && !isHarmless(verb) && askGit(verb.cwd, 'config', `alias.${verb.program}`);
  if (!alias) return verb;
  const [program = '', ...args] = alias.split(/\s+/);
  return { ...verb, program: program.startsWith('!') ? UNKNOWN : program, args: [...args, ...verb.args] };
}

/** Named from the root of the repository. */
function listReached(cwd: string, { paths, source, takesNewFiles }: Reach): string[] {
  const ask = (...args: string[]): string[] =>
    fields(runGit(cwd, ['--no-literal-pathspecs', ...args, '--', ...(paths.length > 0 ? paths : [':/'])]).stdout);
  const head = (): string => resolveCommit(cwd, 'HEAD') ?? emptyTree(cwd);
  const from = source?.map((name) => (isKnown(name) && !/^(-|HEAD$)/.test(name) ? name : head()));
  return [
    ...(from ? ask('diff', '-z', '--name-only', '--no-relative', '--no-renames', ...from) : []),
    ...(takesNewFiles ? ask('ls-files', '-z', '--others', '--exclude-standard', '--full-name') : []),
  ];
}

/** Those of these files that were uncommitted before the item, and have not been committed as they were then. */
function findPersonsWork({ checkout, guardState }: GuardedCheckout, paths: string[]): string[] {
  const baseline = guardState.kind === 'item' ? readBaseline(checkout, guardState.id) : {};
  const older = paths.filter((path) => Object.hasOwn(baseline, path));
  const status = older.length > 0 ? readStatus(checkout.root) : undefined;
  return older.filter((path) => status?.dirty.has(path) && status.dirty.get(path)?.inHead !== baseline[path]);
}

/** The folder of `verb` is known, and has its links resolved. */
export async function judgeGit(given: ShellCall, watched: GuardedCheckout): Promise<Permission | undefined> {
  const { checkout, guardState } = watched;
  // Inside a nested repository git cannot leave the item, so there only the files that it reaches are judged.
  const { root } = checkoutsAround(given.cwd).next().value ?? checkout;
  const isOwn = root === checkout.root;
  const verb = withoutAlias(given);
  const whileLocked = isOwn && isCodeLocked(guardState) && judgeWhileLocked(verb, watched);
  if (whileLocked) return whileLocked;
  if (isOwn && verb.program === 'stash' && ['drop', 'clear'].includes(verb.args[0] ?? ''))
    return deny("A stash may hold the person's work.", 'Next: leave it, or bring your own back with git stash pop.');
  if (isOwn && clearsRunFolder(verb, root)) {
    return deny(
      `This git ${verb.program} would remove ${RUN_DIR}, which is written by the-loop alone.`,
      'Next: name the folders to clear, as in git clean -fdx build.',
    );
  }
  const reach = reachOf(verb);
  const reached = reach ? listReached(verb.cwd, reach) : [];
  const theirs = isOwn ? findPersonsWork(watched, reached).filter((path) => !isUnmerged(join(root, path))) : [];
  if (theirs.length > 0) {
    return deny(
      `This git command would discard the person's uncommitted work from before the item, in ${list(theirs, 10)}.`,
      'Next: name only your own files, as in git restore FILE or git stash push -- FILE, or edit your change out. If theirs should go, the person runs this.',
    );
  }
  // The record outlives a reset or a stash of everything, since its decisions are backed up.
  if (!isCodeLocked(guardState) && !['restore', 'checkout', 'clean'].includes(verb.program)) return undefined;
  return strictest(reached, (path) =>
    judgeTarget(
      targetIn(checkout, join(root, path), () => undefined),
      guardState,
    ),
  );
}

/** In another checkout of the item's repository, all that is uncommitted is the person's. */
export function judgeGitElsewhere(verb: ShellCall, { checkout }: GuardedCheckout): Permission | undefined {
  const [other] = checkoutsAround(verb.cwd);
  const reach = other && readCommonDir(other) === readCommonDir(checkout) && reachOf(withoutAlias(verb));
  const reached = reach ? listReached(verb.cwd, reach) : [];
  if (reached.length === 0) return undefined;
  return deny(
    `This git command would discard the person's uncommitted work in ${other?.root}: ${list(reached, 10)}.`,
    `Next: run it in the item's own checkout, ${checkout.root}.`,
  );
}
