import { LOCK_KEYS } from '../../../core/documents/markdown/lock-keys.ts';
import { pathFrom, writesTo, type Disk, type ShellCall, type Write, type Writer } from './call.ts';
import { copy, install, link, move, rsync } from './copies.ts';
import { git } from './git.ts';
import { readOptions, type Grammar } from './options.ts';
import { applyPatch, patch } from './patches.ts';
import { isKnown, UNKNOWN } from './syntax.ts';

// "status" is also a plain word, so it counts only where it is spelled as a key.
const NAMES_LOCK_KEY = new RegExp(
  [
    ...LOCK_KEYS.filter((key) => key !== 'status'),
    '[/^]status/',
    '\\^status',
    'status[\\\\)]*:',
    'draft\\Wapproved',
  ].join('|'),
);

/** The result of a sed or awk script is unknown, so one that names an approval key is assumed to change it. */
function editInPlace(cwd: string, scripts: string[], names: string[], disk: Disk): Write[] {
  const after = scripts.some((script) => NAMES_LOCK_KEY.test(script))
    ? () => `---\nstatus: ${UNKNOWN}\n---\n`
    : undefined;
  return writesTo(cwd, names, 'replace', after).filter(({ path }) => !isKnown(path) || disk.kindOf(path) === 'file');
}

/** `given` are the options that supply the script, which is otherwise the first operand. */
function streamEditor(grammar: Grammar, given: string): Writer {
  return ({ args, cwd }, disk) => {
    // The sed of macOS takes an empty suffix as a word of its own.
    const words = args.filter((arg, at) => arg !== '' || args[at - 1] !== '-i');
    const { operands, has, values } = readOptions(words, grammar);
    if (!has('i in-place')) return [];
    return has(given)
      ? editInPlace(cwd, values(given), operands, disk)
      : editInPlace(cwd, operands.slice(0, 1), operands.slice(1), disk);
  };
}

/** A program that writes the file which one of these options names. */
function outputOption(names: string, valued = ''): Writer {
  return ({ args, cwd }) => {
    const { values } = readOptions(args, { valued: `${names} ${valued}` });
    const files = values(names).filter((name) => name !== '-' && !name.includes('#'));
    return writesTo(pathFrom(cwd, values('output-dir')[0] ?? '.'), files);
  };
}

const remove: Writer = ({ args, cwd }, disk) => {
  const { operands, has } = readOptions(args);
  // With a closing slash, a link stands for the folder behind it.
  return operands.flatMap((name) => {
    const path = pathFrom(cwd, name);
    if (isKnown(path) && disk.kindOf(path) !== 'folder') return writesTo(cwd, [name], 'remove');
    if (!has('r R recursive')) return writesTo(cwd, [name], 'replace');
    return name.endsWith('/') && isKnown(path)
      ? writesTo(path, disk.list(path), 'remove')
      : writesTo(cwd, [name], 'remove');
  });
};

const tee: Writer = ({ args, cwd, input }) => {
  const { operands, has } = readOptions(args);
  return writesTo(cwd, operands, 'write', (before) =>
    has('a append') ? before + input : input.startsWith(UNKNOWN) ? undefined : input,
  );
};

/** `touch` counts only for new files: on an existing one it changes nothing that git keeps. */
const touch: Writer = ({ args, cwd }, disk) => {
  const { operands, has } = readOptions(args, { valued: 'd date r reference t' });
  return has('c no-create') ? [] : writesTo(cwd, operands).filter(({ path }) => !disk.kindOf(path));
};

const sed = streamEditor({ valued: 'e expression f file l', attached: 'i' }, 'e expression f file');

const awk: Writer = ({ args, cwd }, disk) => {
  const { operands, values } = readOptions(args, { valued: 'i include v F f' });
  return values('i include').includes('inplace') ? editInPlace(cwd, operands.slice(0, 1), operands, disk) : [];
};

/** The programs whose arguments tell for certain what they write. */
const WRITERS = new Map<string, Writer>(
  Object.entries<Writer>({
    apply_patch: applyPatch,
    applypatch: applyPatch,
    awk,
    cp: copy,
    curl: outputOption('o output', 'output-dir H header d data X request u user A w F T e b c m x K'),
    dd: ({ args, cwd }) =>
      writesTo(
        cwd,
        args.filter((arg) => arg.startsWith('of=')).map((arg) => arg.slice(3)),
      ),
    gawk: awk,
    git,
    gsed: sed,
    install,
    ln: link,
    mv: move,
    patch,
    perl: streamEditor({ valued: 'e E I', attached: 'iMmFCxdD', stops: true }, 'e E'),
    rm: remove,
    rsync,
    ruby: streamEditor({ valued: 'e I r', attached: 'iFWx', stops: true }, 'e'),
    sed,
    shred: ({ args, cwd }) => writesTo(cwd, readOptions(args, { valued: 'n iterations s size' }).operands),
    sort: outputOption('o output', 'k t S T'),
    sponge: tee,
    tee,
    touch,
    truncate: ({ args, cwd }) => writesTo(cwd, readOptions(args, { valued: 's size r reference' }).operands),
    uniq: ({ args, cwd }) =>
      writesTo(
        cwd,
        readOptions(args, { valued: 'f s w' })
          .operands.slice(1)
          .filter((name) => name !== '-'),
      ),
    unlink: remove,
    wget: outputOption('O output-document', 'o P U t T e header'),
  }),
);

export function writesOf(call: ShellCall, disk: Disk): Write[] {
  if (call.args.includes('--help') || call.args.includes('--version')) return [];
  return WRITERS.get(call.program)?.(call, disk) ?? [];
}
