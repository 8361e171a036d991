// What a call of git means to the guard: whether it only reads, is harmless, or can throw uncommitted work away.
import { baseName, pathFrom, writesTo, type ShellCall, type Writer } from './call.ts';
import { move } from './copies.ts';
import { readOptions, type Options } from './options.ts';
import { gitApply } from './patches.ts';
import { isKnown, UNKNOWN, WILDCARD } from './syntax.ts';

/** Turns `git -C dir VERB args` into a call of VERB in that folder. */
export function gitVerb(call: ShellCall): ShellCall | undefined {
  if (call.program === 'gh' && call.args[0] === 'pr' && call.args[1] === 'checkout' && !call.args.includes('--help'))
    return { ...call, program: 'switch', args: call.args.slice(2) };
  if (baseName(call.program) !== 'git') return undefined;
  const { operands, values, has } = readOptions(call.args, { valued: 'C c git-dir work-tree', stops: true });
  const [program = 'version', ...args] = operands;
  if (has('help version') || args[0] === '--help' || args[0] === '-h') return { ...call, program: 'version', args: [] };
  const cwd = has('git-dir work-tree') ? UNKNOWN : values('C').reduce(pathFrom, call.cwd);
  const isAlias = values('c').some((setting) => setting.startsWith(`alias.${program}=`));
  // Git matches a glob as the shell would, except in `git mv`.
  const given = program === 'mv' ? args : args.map((arg) => arg.replaceAll(WILDCARD, ''));
  return { ...call, program: isAlias ? UNKNOWN : program, args: given, cwd };
}

type Rule = (options: Options) => boolean;

function always(verbs: string): Record<string, Rule> {
  return Object.fromEntries(verbs.split(/\s+/).map((verb) => [verb, () => true]));
}

function asksFor(...subcommands: string[]): Rule {
  return ({ operands }) => subcommands.includes(operands[0] ?? '');
}

const carriesOn: Rule = ({ has }) => has('continue abort skip show-current-patch');

/** What these do to the working files, if anything, is not the agent's own change. */
const BLAMELESS: Record<string, Rule> = {
  ...always(`add annotate blame cat-file check-attr check-ignore check-ref-format cherry count-objects describe diff
    diff-files diff-index diff-tree fetch for-each-ref grep help log ls-files ls-remote ls-tree merge-base merge-tree
    name-rev range-diff rev-list rev-parse shortlog show show-branch show-ref status var verify-commit verify-tag version
    whatchanged`),
  am: carriesOn,
  bisect: asksFor('log'),
  branch: ({ has }) => !has('m M move f force D C'),
  'cherry-pick': carriesOn,
  clean: ({ has }) => has('n dry-run'),
  lfs: asksFor('ls-files', 'status', 'env', 'version'),
  merge: carriesOn,
  rebase: carriesOn,
  reflog: (options) => !asksFor('expire', 'delete', 'drop')(options),
  revert: carriesOn,
  'sparse-checkout': asksFor('list'),
  stash: asksFor('list', 'show'),
  submodule: asksFor('', 'status', 'summary'),
  'symbolic-ref': ({ operands, has }) => operands.length === 1 && !has('d delete'),
  worktree: asksFor('list'),
};

/** These neither discard work nor leave the branch. The files that `apply`, `mv` and `rm` write are judged one by one. */
const HARMLESS: Record<string, Rule> = {
  ...BLAMELESS,
  ...always(`archive bundle clone commit config difftool format-patch fsck gc hash-object init mv notes patch-id push remote
    rm tag`),
  apply: ({ has }) => !has('R reverse'),
  lfs: asksFor('ls-files', 'status', 'env', 'version', 'fetch', 'pull'),
  submodule: (options) => asksFor('', 'status', 'summary', 'init', 'update')(options) && !options.has('f force'),
  pull: ({ has }) => !has('autostash'),
  reset: (options) =>
    !rewritesFiles(options) && ['HEAD', undefined].includes(options.dashesAt === 0 ? undefined : options.operands[0]),
  restore: ({ has }) => has('S staged') && !has('W worktree'),
};

const VALUED = 'source exclude message pathspec-from-file';
const SHORT_VALUED: Record<string, string> = { restore: 's', clean: 'e', stash: 'm', checkout: 'b B', switch: 'c C' };

export function optionsOf({ program, args }: ShellCall): Options {
  return readOptions(args, { valued: `${VALUED} ${SHORT_VALUED[program] ?? ''}` });
}

function passes(rules: Record<string, Rule>, verb: ShellCall): boolean {
  return Object.hasOwn(rules, verb.program) && Boolean(rules[verb.program]?.(optionsOf(verb)));
}

export function isBlameless(verb: ShellCall): boolean {
  return passes(BLAMELESS, verb);
}

export function isHarmless(verb: ShellCall): boolean {
  return passes(HARMLESS, verb);
}

/** Of `git reset`. Git takes any start of a long option that no other has. */
function rewritesFiles({ has }: Options): boolean {
  return has('h ha har hard me mer merg merge k ke kee keep');
}

/** The uncommitted work that a verb throws away. */
export interface Reach {
  /** Pathspecs. With none, it is the whole checkout. */
  paths: string[];
  /** What changed files are put back to, as arguments of `git diff`. Absent if they are left alone. */
  source?: string[];
  takesNewFiles?: boolean;
}

export function reachOf(verb: ShellCall): Reach | undefined {
  const options = optionsOf(verb);
  const { operands, dashesAt, has, values } = options;
  const isTold = verb.args.every(isKnown) && !has('pathspec-from-file');
  const named = (paths: string[]): string[] => (isTold ? paths : []);
  const everything: Reach = { paths: [], source: ['HEAD'] };
  const isForced = has('f force discard-changes');
  switch (verb.program) {
    case 'restore':
      if (isHarmless(verb)) return undefined;
      return { paths: named(operands), source: has('s source') ? values('s source') : has('S staged') ? ['HEAD'] : [] };
    case 'checkout':
      if (operands.length === (dashesAt ?? 0) && isTold) return isForced || has('p patch') ? everything : undefined;
      if (dashesAt !== undefined)
        return {
          paths: named(operands.slice(dashesAt)),
          source: operands.slice(0, dashesAt),
          takesNewFiles: dashesAt > 0 && operands[0] !== 'HEAD',
        };
      // A branch among these matches no file.
      if (isForced) return everything;
      return {
        paths: named(operands),
        source: operands.length > 1 ? ['HEAD'] : [],
        takesNewFiles: operands.length > 1 && operands[0] !== 'HEAD',
      };
    case 'mv':
      return isForced ? { paths: named(operands.slice(-1)), source: ['HEAD'], takesNewFiles: true } : undefined;
    case 'rm':
      return isForced && !has('cached n dry-run') ? { paths: named(operands), source: ['HEAD'] } : undefined;
    case 'clean':
      return isHarmless(verb) || has('X')
        ? undefined
        : { paths: named(operands[0] ? operands : ['.']), takesNewFiles: true };
    case 'stash': {
      const [action = 'push', ...paths] = dashesAt === 0 ? ['push', ...operands] : operands;
      if (action !== 'push' && action !== 'save') return undefined;
      return { ...everything, paths: action === 'push' ? named(paths) : [], takesNewFiles: has('u include-untracked') };
    }
    case 'reset':
      return rewritesFiles(options) ? everything : undefined;
    case 'switch':
    case 'checkout-index':
      return isForced ? everything : undefined;
    case 'read-tree':
      return has('u') ? everything : undefined;
    default:
      return isKnown(verb.program) ? undefined : { ...everything, takesNewFiles: true };
  }
}

export const git: Writer = (call, disk) => {
  const verb = gitVerb(call);
  if (verb?.program === 'apply') return gitApply(verb, disk);
  if (verb?.program === 'worktree' && verb.args[0] === 'remove')
    return writesTo(verb.cwd, optionsOf(verb).operands.slice(1), 'remove');
  if (verb?.program !== 'mv' && verb?.program !== 'rm') return [];
  const { operands, has } = optionsOf(verb);
  if (has('cached n dry-run') || operands.length === 0) return [];
  if (verb.program === 'mv') return move(verb, disk);
  const isNamed = [verb.cwd, ...operands].every(isKnown);
  return writesTo(verb.cwd, isNamed ? disk.tracked(verb.cwd, operands) : operands, 'remove');
};
