// Lists what a command names: the programs that it may run, and the files that those are known to write. It decides no
// condition and matches no glob. What else the command changes is observed afterwards.
import { parsePowerShell } from '../powershell/parse.ts';
import { pathFrom, textFrom, type Disk, type ShellCall, type Write } from './call.ts';
import { gitVerb, isBlameless } from './git.ts';
import { readOptions } from './options.ts';
import { ownCall } from './own-cli.ts';
import { parseShell } from './parse.ts';
import {
  asGlob,
  isKnown,
  UNKNOWN,
  WILDCARD,
  type Command,
  type Piece,
  type Redirect,
  type Script,
  type Word,
} from './syntax.ts';
import { innerPowerShell, innerScript, unwrap } from './wrappers.ts';
import { writesOf } from './writers.ts';

export interface Effects {
  calls: ShellCall[];
  /** A write's path may hold UNKNOWN or WILDCARD. */
  writes: Write[];
  /** False if a branch that is not taken, or text that is not understood, could make the lists wrong. */
  isCertain: boolean;
  /** Why the guard stopped reading, if it met a limit of its own. */
  gaveUp?: string;
  /** A file that the command itself fills from its own text is read as that text. */
  disk: Disk;
}

interface Reading extends Effects {
  functions: Map<string, Script>;
  texts: Map<string, string>;
  steps: number;
}

/** The folder that `cd` last named, and the value that each variable was last given. */
interface Scope {
  cwd: string;
  /** The folders that it has left, the latest last. */
  left?: readonly string[];
  variables: ReadonlyMap<string, string>;
}

const MOST_STEPS = 10_000;
const DEVICE = /^([A-Z]:)?[\\/]dev[\\/](null|stdout|stderr|tty|fd\b.*)$/;
const BETWEEN_WORDS = '\u0002';

function valueOf(piece: Piece, reading: Reading, scope: Scope): string {
  if (piece.kind === 'text') return piece.text;
  if (piece.kind === 'opaque') {
    for (const script of piece.scripts) read(script, reading, { ...scope });
    return UNKNOWN;
  }
  const lookUp = (name: string): string | undefined =>
    name === 'PWD' ? scope.cwd : name === 'OLDPWD' ? scope.left?.at(-1) : scope.variables.get(name);
  const value =
    piece.kind === 'output' ? read(piece.script, reading, { ...scope }).trimEnd() : (lookUp(piece.name) ?? UNKNOWN);
  return piece.quoted ? value : asGlob(value.replaceAll(WILDCARD, '')).replace(/\s+/g, BETWEEN_WORDS);
}

function argumentsOf(words: Word[], reading: Reading, scope: Scope): string[] {
  return words.flatMap((word) => {
    const fields = word
      .map((piece) => valueOf(piece, reading, scope))
      .join('')
      .split(BETWEEN_WORDS);
    // An empty value without quotes is no argument.
    return word.some((piece) => 'quoted' in piece && !piece.quoted) ? fields.filter(Boolean) : fields;
  });
}

function assign(reading: Reading, scope: Scope, name: string, value: string): void {
  scope.variables = new Map(scope.variables).set(name, value);
  reading.isCertain = false;
}

/** What a call prints, where that is text which the command itself gives. */
function outputOf(call: ShellCall, disk: Disk, { variables }: Scope): string {
  const { program, args, cwd, input } = call;
  const words = args.filter((arg) => !/^-(-|[neE]+)$/.test(arg));
  if (program === 'pwd') return cwd;
  if (program === 'mktemp' && args.every((arg) => arg === '-d')) return `${variables.get('TMPDIR')}/${UNKNOWN}`;
  if (program === 'tee') return input;
  if (program === 'cat') return args.length > 0 ? args.map((name) => textFrom(call, name, disk)).join('') : input;
  if (program === 'echo') return `${words.join(' ')}\n`;
  if (program !== 'printf') return UNKNOWN;
  const [format = '', ...values] = words;
  const rounds = format === '%s\\n' ? values.map((value) => [value]) : [values];
  const plain = format.replaceAll('\\n', '\n');
  return rounds
    .map((round) => plain.replace(/%./g, (mark) => (mark === '%s' ? (round.shift() ?? '') : UNKNOWN)))
    .join('');
}

function changeFolder({ program }: ShellCall, name: string | undefined, reading: Reading, scope: Scope): void {
  const left = scope.left ?? [];
  const to = program === 'popd' || name === '-' ? (left.at(-1) ?? UNKNOWN) : pathFrom(scope.cwd, name);
  // A folder that is not there, and that no earlier call could have made, is not entered.
  const fails = isKnown(to) && reading.disk.kindOf(to) !== 'folder' && reading.calls.every(onlyReads);
  scope.left = fails ? left : program === 'popd' ? left.slice(0, -1) : [...left, scope.cwd];
  if (!fails) scope.cwd = to;
}

function note(reading: Reading, scope: Scope, writes: Write[]): void {
  for (const write of writes) if (!DEVICE.test(write.path)) reading.writes.push(write);
  if (scope.left && writes.length > 0) reading.isCertain = false;
}

/** Reads a function's body or another shell's script, whose arguments are `$0`, `$1` and so on. */
function readWith(script: Script, args: string[], reading: Reading, scope: Scope, input: string): string {
  const variables = new Map([...scope.variables, ...args.map((arg, at) => [String(at), arg] as const)]);
  return read(script, reading, { ...scope, variables }, input);
}

function readCommand({ assignments, words }: Command, reading: Reading, around: Scope, input: string): string {
  const args = argumentsOf(words, reading, around);
  // What is assigned before a program's name holds for that call alone.
  const scope = args.length > 0 && assignments.length > 0 ? { ...around } : around;
  for (const { name, value } of assignments)
    assign(reading, scope, name, argumentsOf([value], reading, scope).join(' '));
  if (args.length === 0) return '';
  const body = reading.functions.get(args[0] ?? '');
  if (body) return readWith(body, args, reading, scope, input);

  const call = unwrap(args, scope.cwd, input);
  const powerShell = innerPowerShell(call);
  const inner = powerShell === undefined ? innerScript(call) : { source: powerShell, parameters: [] };
  if (inner) {
    const script = (powerShell === undefined ? parseShell : parsePowerShell)(inner.source);
    reading.isCertain = false;
    // Text that only running the command gives is no fault of the parser.
    if (script.kind === 'unparsable' && !isKnown(inner.source)) return UNKNOWN;
    if (call.program === 'eval') return read(script, reading, scope, input);
    const rest = inner.source === input ? UNKNOWN : input;
    return readWith(script, inner.parameters, reading, { ...scope, cwd: call.cwd }, rest);
  }

  reading.calls.push(call);
  note(reading, scope, writesOf(call, reading.disk));
  const operands = call.args.filter((arg) => !/^-./.test(arg));
  if (['cd', 'pushd', 'popd'].includes(call.program)) changeFolder(call, operands[0], reading, scope);
  if (['export', 'declare', 'local', 'readonly', 'read', 'unset'].includes(call.program))
    for (const [name = '', ...value] of operands.map((operand) => operand.split('=')))
      assign(reading, scope, name, value.join('=') || UNKNOWN);
  return outputOf(call, reading.disk, scope);
}

function readRedirected(body: Script, redirects: Redirect[], reading: Reading, scope: Scope, piped: string): string {
  const named = redirects.map((redirect) => {
    const name = argumentsOf([redirect.word], reading, scope).join(' ');
    return { ...redirect, name, path: redirect.kind === 'text' ? UNKNOWN : pathFrom(scope.cwd, name) };
  });
  const source = named.findLast(({ kind, isStandard }) => isStandard && (kind === 'text' || kind === 'read'));
  const input = !source ? piped : source.kind === 'text' ? source.name : (reading.disk.read(source.path) ?? UNKNOWN);
  const output = read(body, reading, scope, input);
  const targets = named.filter(({ kind }) => kind === 'write' || kind === 'append');
  for (const { path, kind, isStandard } of targets.filter((each) => !DEVICE.test(each.path))) {
    const text = isStandard ? output : UNKNOWN;
    const after = (before: string): string | undefined =>
      kind === 'append' ? before + text : text.startsWith(UNKNOWN) ? undefined : text;
    note(reading, scope, [{ path, how: 'write', after }]);
    if (kind === 'write') reading.texts.set(path, text);
  }
  return targets.some(({ isStandard }) => isStandard) ? UNKNOWN : output;
}

/** Adds a script's calls and writes to the reading, and gives what it prints. */
function read(script: Script, reading: Reading, scope: Scope, input = UNKNOWN): string {
  if (++reading.steps > MOST_STEPS) throw new RangeError('The command is too long.');
  switch (script.kind) {
    case 'command':
      return readCommand(script, reading, scope, input);
    case 'redirected':
      return readRedirected(script.body, script.redirects, reading, scope, input);
    case 'list':
      return script.steps.map((step) => read(step, reading, scope, input)).join('');
    case 'pipe':
      return script.steps.reduce((piped, step) => read(step, reading, { ...scope }, piped), input);
    case 'for':
      for (const value of argumentsOf(script.words, reading, scope)) {
        assign(reading, scope, script.name, value);
        read(script.body, reading, scope, input);
      }
      return UNKNOWN;
    case 'function':
      reading.functions.set(script.name, script.body);
      reading.isCertain = false;
      return '';
    case 'unparsable':
      throw new RangeError('The command cannot be parsed.');
  }
}

export function effectsOf(script: Script, scope: Scope, disk: Disk): Effects {
  const texts = new Map<string, string>();
  const reading: Reading = {
    calls: [],
    writes: [],
    isCertain: true,
    disk: { ...disk, read: (path) => texts.get(path) ?? disk.read(path) },
    functions: new Map(),
    texts,
    steps: 0,
  };
  try {
    read(script, reading, scope);
    return reading;
  } catch (thrown) {
    // What was found so far still counts.
    if (!(thrown instanceof RangeError)) throw thrown;
    return { ...reading, isCertain: false, gaveUp: 'It is too long, or cannot be parsed.' };
  }
}

const READERS = new Set(
  `: [ basename cat cd cmp column comm cut date df diff dirname du echo egrep exit export false fgrep grep head hostname id
  jq ls md5sum nl od popd printenv printf ps pushd pwd read readlink realpath rev seq set sha256sum shasum sleep stat tac
  tail test tr true type uname wc which whoami`.split(/\s+/),
);

const lacks = (pattern: RegExp) => (args: string[]) => !args.some((arg) => pattern.test(arg));

/** Programs that only read unless an argument says otherwise. */
const MOSTLY_READERS = new Map<string, (args: string[]) => boolean>(
  Object.entries({
    command: (args: string[]) => args[0] === '-v',
    find: lacks(/^-(delete|exec|ok|fprint|fls)/),
    rg: lacks(/^--(pre|hostname-bin)/),
    sed: (args: string[]) => args[0] === '-n' && /^[\d,$]+p$/.test(args[1] ?? '') && lacks(/^-/)(args.slice(2)),
    sort: lacks(/^-\w*o|^--(o|com)/),
    tree: lacks(/^-\w*[oR]/),
    uniq: (args: string[]) => readOptions(args).operands.length < 2,
  }),
);

function onlyReads(call: ShellCall): boolean {
  const { program, args } = call;
  if (READERS.has(program)) return true;
  if (!args.every(isKnown)) return false;
  const own = ownCall(call);
  if (own) return !['prove', 'run'].includes(own.operands[0] ?? '');
  const git = gitVerb(call);
  if (!git) return MOSTLY_READERS.get(program)?.(args) ?? false;
  return isBlameless(git) && lacks(/^(-c$|-O|--output|--open-files|--ext-diff)/)(args);
}

/** True only when the command surely changes no file but those that its redirects name. */
export function onlyRedirects({ calls, writes, isCertain }: Effects): boolean {
  return isCertain && writes.every(({ path }) => isKnown(path)) && calls.every(onlyReads);
}
