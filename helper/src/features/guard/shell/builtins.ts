import { pathFrom, textFrom, type Disk, type ShellCall } from './call.ts';
import { isKnown, UNKNOWN } from './syntax.ts';

/** What is known of a command's success and output. */
export interface Result {
  ok?: boolean;
  output: string;
}

export interface Shell {
  cwd: string;
  /** The folders that `pushd` left. */
  stack: string[];
  variables: Map<string, string>;
  hasExited: boolean;
}

export const UNTOLD: Result = { output: UNKNOWN };
export const DONE: Result = { ok: true, output: '' };

function unescape(text: string): string {
  return text.replace(/\\(.)/gs, (_, letter: string) => ({ n: '\n', t: '\t', '\\': '\\' })[letter] ?? UNKNOWN);
}

function echo(args: string[]): string {
  const flags = /^-[neE]+$/.test(args[0] ?? '') ? (args[0] ?? '') : '';
  const text = args.slice(flags ? 1 : 0).join(' ');
  return (flags.includes('e') ? unescape(text) : text) + (flags.includes('n') ? '' : '\n');
}

function printf(args: string[]): string {
  const [format = '', ...values] = args[0] === '--' ? args.slice(1) : args;
  if (/%[^s]/.test(format)) return UNKNOWN;
  let output = '';
  do output += unescape(format).replaceAll('%s', () => values.shift() ?? '');
  while (values.length > 0 && format.includes('%s'));
  return output;
}

function testFile([flag, name, ...rest]: string[], cwd: string, disk: Disk): boolean | undefined {
  const path = pathFrom(cwd, name);
  if (!isKnown(path) || rest.some((word) => word !== ']')) return undefined;
  const kind = disk.kindOf(path);
  return { '-e': kind !== undefined, '-f': kind === 'file', '-d': kind === 'folder' }[flag ?? ''];
}

function enter(shell: Shell, name: string | undefined, disk: Disk): Result {
  const path = name === '-' ? (shell.variables.get('OLDPWD') ?? UNKNOWN) : pathFrom(shell.cwd, name);
  shell.variables.set('OLDPWD', shell.cwd);
  // If the folder is missing, either `cd` fails or a part of the command that the guard cannot follow creates it.
  shell.cwd = disk.kindOf(path) === 'folder' ? path : UNKNOWN;
  return isKnown(shell.cwd) ? DONE : UNTOLD;
}

/** Simulates a builtin: changes `shell` as the call would change the real shell. */
export function runBuiltin(call: ShellCall, shell: Shell, disk: Disk): Result {
  const { program, args, cwd } = call;
  const operands = args.filter((arg) => !/^-./.test(arg));
  switch (program) {
    case 'cd':
      return enter(shell, operands[0] ?? shell.variables.get('HOME'), disk);
    case 'pushd':
      shell.stack = [...shell.stack, shell.cwd];
      return { ...enter(shell, operands[0], disk), output: UNKNOWN };
    case 'popd':
      enter(shell, args.length > 0 ? UNKNOWN : shell.stack.at(-1), disk);
      shell.stack = shell.stack.slice(0, -1);
      return UNTOLD;
    case 'export':
    case 'declare':
    case 'local':
    case 'readonly':
      for (const [name = '', ...value] of operands.map((operand) => operand.split('='))) {
        if (value.length > 0) shell.variables.set(name, value.join('='));
      }
      return DONE;
    case 'read':
    case 'mapfile':
    case 'unset':
      for (const name of operands) shell.variables.delete(name);
      return UNTOLD;
    case 'shift':
      for (const name of '123456789') shell.variables.delete(name);
      return UNTOLD;
    case 'exit':
      shell.hasExited = true;
      return UNTOLD;
    case ':':
    case 'true':
      return DONE;
    case 'false':
      return { ok: false, output: '' };
    case '[':
    case 'test':
      return { ok: testFile(args, cwd, disk), output: '' };
    case 'pwd':
      return { ok: true, output: `${cwd}\n` };
    case 'echo':
      return { ok: true, output: echo(args) };
    case 'printf':
      if (args[0] !== '-v') return { ok: true, output: printf(args) };
      shell.variables.delete(args[1] ?? '');
      return DONE;
    case 'tee':
      return { output: call.input };
    case 'cat':
      if (operands.length < args.length) return UNTOLD;
      return { output: (args.length > 0 ? args : ['-']).map((name) => textFrom(call, name, disk)).join('') };
    default:
      return UNTOLD;
  }
}
