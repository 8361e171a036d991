import { OPAQUE, text, WILDCARD, type Piece, type Script, type Word } from '../shell/syntax.ts';
import { bindParameters, type Argument, type Bound } from './parameters.ts';

// Each cmdlet is translated to the POSIX command with the same effect, so that one set of rules judges both shells.

export function command(program: string, ...words: Word[]): Script {
  return { kind: 'command', assignments: [], words: [...program.split(' ').map((word) => [text(word)]), ...words] };
}

export function lines(words: Word[]): Script {
  return command('printf %s\\n', ...words);
}

function wildcards(piece: Piece): Piece {
  return piece.kind === 'text' ? text(piece.text.replace(/[*?]/g, WILDCARD)) : piece;
}

/**
 * The files that a cmdlet names. A path on a drive such as `Env:` or `HKCU:` is not a file, and with a filter the files
 * are unknown.
 */
function pathsOf({ path = [], literalpath, filter, include, exclude }: Bound): Word[] {
  const isFile = (word: Word): boolean =>
    !/^\w{2,}:/.test(word.map((each) => ('text' in each ? each.text : ' ')).join(''));
  if (filter || include || exclude) return [];
  return (literalpath ?? path.map((word) => word.map(wildcards))).filter(isFile);
}

function write(paths: Word[], value: Word[] | undefined, isAppend = false): Script {
  const tee = command(isAppend ? 'tee -a --' : 'tee --', ...paths);
  return value ? { kind: 'pipe', steps: [lines(value), tee] } : tee;
}

function newItem(bound: Bound): Script {
  const { name: [name] = [], itemtype = [], value = [], path = [[text('.')]] } = bound;
  const paths = pathsOf({ path }).map((folder) => (name ? [...folder, text('/'), ...name] : folder));
  const isFolder = itemtype.flat().some((piece) => piece.kind !== 'text' || /^d/i.test(piece.text));
  return isFolder ? command('mkdir --', ...paths) : write(paths, value);
}

const transfer = (program: string, bound: Bound): Script =>
  command(program, ...pathsOf(bound), bound.destination?.[0] ?? [text('.')]);
const enter = (program: string) => (bound: Bound) => command(program, pathsOf(bound)[0] ?? [OPAQUE]);

/** Each cmdlet's names and aliases, its parameters in the signature format of `parameters.ts`, and its effect. */
const CMDLETS: [names: string, signature: string, effect: (bound: Bound) => Script][] = [
  ['set-content sc', 'path value', (bound) => write(pathsOf(bound), bound.value)],
  ['add-content ac', 'path value', (bound) => write(pathsOf(bound), bound.value, true)],
  ['clear-content clc', 'path', (bound) => write(pathsOf(bound), [])],
  [
    'out-file tee-object tee',
    'path | filepath inputobject',
    (bound) => write(pathsOf(bound), bound.inputobject, Boolean(bound.append)),
  ],
  ['export-csv epcsv export-clixml', 'path', (bound) => write(pathsOf(bound), [[OPAQUE]])],
  ['invoke-webrequest iwr invoke-restmethod irm', 'uri | outfile', ({ outfile = [] }) => write(outfile, [[OPAQUE]])],
  ['new-item ni', 'path | name itemtype value', newItem],
  ['mkdir md', 'path', (bound) => command('mkdir --', ...pathsOf(bound))],
  ['remove-item ri rm rmdir rd del erase', 'path', (bound) => command('rm -r --', ...pathsOf(bound))],
  ['copy-item cpi copy cp', 'path destination', (bound) => transfer(bound.recurse ? 'cp -r --' : 'cp --', bound)],
  ['move-item mi move mv', 'path destination', (bound) => transfer('mv --', bound)],
  [
    'rename-item rni ren',
    'path newname',
    (bound) => {
      const [from = [OPAQUE]] = pathsOf(bound);
      return command('mv --', from, [...from, text('/../'), ...(bound.newname?.[0] ?? [OPAQUE])]);
    },
  ],
  ['set-location sl chdir cd', 'path', enter('cd')],
  ['push-location pushd', 'path', enter('pushd')],
  ['pop-location', 'path', () => command('popd')],
  ['get-location gl', 'path', () => command('pwd')],
  ['get-content gc type cat', 'path', (bound) => command('cat', pathsOf(bound)[0] ?? [OPAQUE])],
  ['write-output write echo', 'inputobject', ({ inputobject = [], rest = [] }) => lines([...inputobject, ...rest])],
  [
    'join-path',
    'path childpath',
    ({ path = [[OPAQUE]], childpath = [], rest = [] }) =>
      lines(path.map((start) => [start, ...[...childpath, ...rest].map((word) => [text('/'), ...word])].flat())),
  ],
  ['invoke-expression iex', 'command', (bound) => command('pwsh -Command', ...(bound.command ?? [[OPAQUE]]))],
  [
    'start-process saps start',
    'path argumentlist | filepath workingdirectory',
    ({ path = [], argumentlist = [], workingdirectory: [folder = [text('.')]] = [] }) =>
      command('env -C', folder, ...'pwsh -Command &'.split(' ').map((word) => [text(word)]), ...path, ...argumentlist),
  ],
];

/** Outside Windows these are the system's own programs, which take `-rf` and several operands. */
const ALSO_PROGRAMS = ['rm', 'cp', 'mv', 'tee', 'cat', 'mkdir'];

/** The POSIX equivalent of a cmdlet. Undefined for a program, and for a cmdlet that is left to `afterCommand`. */
export function cmdlet(name: string, args: Argument[]): Script | undefined {
  const [, signature, effect] = CMDLETS.find(([names]) => names.split(' ').includes(name)) ?? [];
  if (!signature || !effect) return undefined;
  const bound = bindParameters(args, signature);
  const isPosix = args.some(({ parameter = '' }) => /^[afinprv]{1,3}$/.test(parameter)) || bound.rest?.length;
  if (ALSO_PROGRAMS.includes(name) && isPosix && args.every(({ parameter = '' }) => parameter.length < 4))
    return undefined;
  return bound.whatif ? command('true') : effect(bound);
}

const FILE_METHODS: [RegExp, string][] = [
  [/^(writeall|create)/, 'set-content'],
  [/^append/, 'add-content'],
  [/^delete$/, 'remove-item'],
  [/^copy$/, 'copy-item'],
  [/^move$/, 'move-item'],
];

/** The cmdlet that does what a call such as `[IO.File]::WriteAllText` does, with the same arguments. */
export function cmdletForMethod(name: string): string | undefined {
  const method = /^\[(?:system\.)?io\.file\]::(\w+)$/.exec(name)?.[1] ?? '';
  return FILE_METHODS.find(([pattern]) => pattern.test(method))?.[1];
}
