import { pathFrom, writesTo, type Disk, type ShellCall, type Write, type Writer } from './call.ts';
import { move } from './copies.ts';
import { readOptions } from './options.ts';
import { gitApply } from './patches.ts';
import { UNKNOWN } from './syntax.ts';

/** Turns `git -C dir VERB args` into a call of VERB in that folder. */
export function gitVerb(call: ShellCall): ShellCall | undefined {
  if (call.program !== 'git') return undefined;
  const { operands, values, has } = readOptions(call.args, { valued: 'C c git-dir work-tree', stops: true });
  const [program = '', ...args] = operands;
  if (has('help version') || args.includes('--help') || args[0] === '-h')
    return { ...call, program: 'version', args: [] };
  const cwd = has('git-dir work-tree') ? UNKNOWN : values('C').reduce(pathFrom, call.cwd);
  return { ...call, program, args, cwd };
}

/** What `git checkout` is asked for: files from a commit or the index, or else, with no paths, a branch. */
export function readCheckout({ args, cwd }: ShellCall, disk: Disk): { source?: string; paths: string[] } {
  const { operands, dashesAt, has } = readOptions(args, { valued: 'b B orphan conflict' });
  const [first = '', ...rest] = operands;
  if (has('b B orphan')) return { paths: [] };
  const isPath = (): boolean => disk.gitFiles(cwd, 'ls-files', ['--', first]).length > 0;
  return (dashesAt === undefined ? first !== '' && isPath() : dashesAt === 0)
    ? { paths: operands }
    : { source: operands[0], paths: rest };
}

/** The files that a restore would write: only those that differ from the source. */
function restored(cwd: string, source: string | undefined, paths: string[], disk: Disk): Write[] {
  if (paths.length === 0 || source?.startsWith('-')) return [];
  const files = disk.gitFiles(cwd, 'diff', [...(source ? [source] : []), '--', ...paths]);
  return writesTo(cwd, files, 'replace').map((write) => ({ ...write, restores: !source || source === 'HEAD' }));
}

const VERBS = new Map<string, Writer>(
  Object.entries<Writer>({
    apply: gitApply,
    mv: (call, disk) => (readOptions(call.args).has('n dry-run') ? [] : move(call, disk)),
    rm({ args, cwd }, disk) {
      const { operands, has } = readOptions(args);
      if (has('cached n dry-run') || operands.length === 0) return [];
      return writesTo(cwd, disk.gitFiles(cwd, 'ls-files', ['--', ...operands]), 'remove');
    },
    restore({ args, cwd }, disk) {
      const { operands, has, values } = readOptions(args, { valued: 's source' });
      if (has('S staged') && !has('W worktree')) return [];
      return restored(cwd, values('s source')[0] ?? (has('S staged') ? 'HEAD' : undefined), operands, disk);
    },
    checkout(call, disk) {
      const { source, paths } = readCheckout(call, disk);
      return restored(call.cwd, source, paths, disk);
    },
    clean({ args, cwd }, disk) {
      const { operands, has, values } = readOptions(args, { valued: 'e exclude' });
      if (has('n dry-run X') || !has('f force')) return [];
      const kept = ['--exclude-standard', ...values('e exclude').map((pattern) => `--exclude=${pattern}`)];
      const depth = has('d') || operands.length > 0 ? [] : ['--directory'];
      const files = disk.gitFiles(cwd, 'ls-files', ['--others', ...kept, ...depth, '--', ...operands]);
      return writesTo(
        cwd,
        files.filter((name) => !name.endsWith('/')),
        'remove',
      );
    },
  }),
);

export const git: Writer = (call, disk) => {
  const verb = gitVerb(call);
  return (verb && VERBS.get(verb.program)?.(verb, disk)) ?? [];
};
