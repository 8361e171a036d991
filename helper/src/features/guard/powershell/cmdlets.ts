import { OPAQUE, text, WILDCARD, type Piece, type Script, type Word } from '../shell/syntax.ts';

/** One argument of a command. A list, as in `a.js, b.js`, has several words. */
export interface Argument {
  words: Word[];
  /** Set for `-Name` and `-Name:value`, in lower case. */
  parameter?: string;
}

/** Parameter -> its words. A switch has none. */
export type Bound = Partial<Record<string, Word[]>>;

const SWITCHES =
  `force recurse append nonewline noclobber passthru whatif confirm container raw asbytestream verbose debug
  notypeinformation usebasicparsing wait nonewwindow resolve`.split(/\s+/);
const NAMED = ['literalpath', 'filter', 'include', 'exclude', 'encoding', 'erroraction'];
const ALIASES = new Map(
  Object.entries({ lp: 'literalpath', pspath: 'literalpath', type: 'itemtype', args: 'argumentlist', wi: 'whatif' }),
);

/** What follows the colon of `-Name:value`, if there is one. */
function attached({ words: [word = [], ...more] }: Argument): Word[] | undefined {
  const [first, ...rest] = word;
  const value = first?.kind === 'text' ? /:(.*)/s.exec(first.text)?.[1] : undefined;
  return value === undefined || (value === '' && rest.length === 0) ? undefined : [[text(value), ...rest], ...more];
}

/**
 * Binds arguments to parameters as PowerShell does: by any prefix of a name first, and then by position. `signature`
 * has the positional names in order and, after a bar, the cmdlet's other names that take a value.
 */
function bindParameters(args: Argument[], signature: string): Bound {
  const [positional = [], others = []] = signature.split(' | ').map((names) => names.split(' '));
  const known = [...positional, ...others, ...SWITCHES, ...NAMED];
  const bound: Bound = {};
  const loose: Word[][] = [];
  const queue = [...args];
  for (let arg = queue.shift(); arg; arg = queue.shift()) {
    const { parameter } = arg;
    if (parameter === undefined) {
      loose.push(arg.words);
      continue;
    }
    const name = ALIASES.get(parameter) ?? known.find((each) => each.startsWith(parameter)) ?? parameter;
    const value = attached(arg);
    const isFalse = value?.flat().some((piece) => piece.kind === 'variable' && piece.name === 'FALSE');
    const takesNext = !SWITCHES.includes(name) && queue[0]?.parameter === undefined;
    if (!isFalse) bound[name] = value ?? (takesNext ? queue.shift()?.words : undefined) ?? [];
  }
  // Out-File and similar cmdlets accept both -Path and -FilePath.
  bound.path ??= bound.filepath;
  const open = positional.filter((name) => !bound[name] && !(name === 'path' && bound.literalpath));
  for (const name of open) bound[name] = loose.shift();
  return { ...bound, rest: loose.flat() };
}

// Each cmdlet is translated to the POSIX command with the same effect, so that one set of rules judges both shells.

export function command(program: string, ...words: Word[]): Script {
  return { kind: 'command', assignments: [], words: [...program.split(' ').map((word) => [text(word)]), ...words] };
}

export function lines(words: Word[]): Script {
  return command('printf %s\\n', ...words);
}

function wildcards(piece: Piece): Piece {
  return piece.kind === 'text' ? text(piece.text.replace(/[*?]/g, `${WILDCARD}$&`)) : piece;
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
