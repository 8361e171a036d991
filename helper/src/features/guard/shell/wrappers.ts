import { baseName, pathFrom, type ShellCall } from './call.ts';
import { readOptions } from './options.ts';
import { UNKNOWN } from './syntax.ts';

interface Wrapper {
  valued?: string;
  /** Operands of its own, before the program. */
  skip?: number;
  /** Options that name the folder to run in. */
  chdir?: string;
  /** Options with which the wrapper does something other than run its operands. */
  unless?: string;
}

const WRAPPERS = new Map<string, Wrapper>(
  Object.entries({
    builtin: {},
    command: { unless: 'v V' },
    doas: { valued: 'u' },
    env: { valued: 'u unset C chdir', chdir: 'C chdir', unless: 'S split-string' },
    exec: { valued: 'a' },
    nice: { valued: 'n adjustment' },
    nohup: {},
    setsid: {},
    stdbuf: { valued: 'i o e' },
    sudo: { valued: 'u user g group p D chdir', chdir: 'D chdir', unless: 'l v e i' },
    time: { valued: 'f format', unless: 'o output' },
    timeout: { valued: 's signal k kill-after', skip: 1 },
    xargs: { valued: 'I n P L d a s E' },
  }),
);

/** A project's own `scripts/rm` is not the `rm` that the tables describe. */
function programName(word: string): string {
  return /^(\/usr(\/local)?|\/opt\/homebrew)?\/bin\/[^/]+$/.test(word) ? baseName(word) : word;
}

/** The call that is left when wrappers such as `env`, `sudo` and `timeout` are taken off. */
export function unwrap([first = '', ...args]: string[], cwd: string, input: string): ShellCall {
  const program = programName(first);
  const wrapper = WRAPPERS.get(program);
  if (!wrapper) return { program, args, cwd, input };
  const { operands, has, values } = readOptions(args, { valued: wrapper.valued, stops: true });
  const start = operands.findIndex((word, at) => at >= (wrapper.skip ?? 0) && !/^(\w+=|-$)/.test(word));
  if (start < 0 || has(`help version ${wrapper.unless}`)) return { program, args, cwd, input };
  const words = operands.slice(start);
  if (program === 'xargs') {
    const [mark] = values('I');
    return unwrap(mark ? words.map((word) => word.replaceAll(mark, UNKNOWN)) : [...words, UNKNOWN], cwd, UNKNOWN);
  }
  const [folder] = values(wrapper.chdir ?? '');
  return unwrap(words, folder ? pathFrom(cwd, folder) : cwd, input);
}

/**
 * The source that a call passes to PowerShell or `cmd`. Simple `cmd` commands are PowerShell aliases too, once flags
 * such as `/q` are dropped.
 */
export function innerPowerShell({ program, args }: ShellCall): string | undefined {
  const name = baseName(program).toLowerCase();
  const isCmd = name === 'cmd';
  if (!isCmd && name !== 'pwsh' && name !== 'powershell') return undefined;
  const isFlag = (arg: string): boolean => (isCmd ? /^\/+c$/.test(arg) : arg.length > 1 && '-command'.startsWith(arg));
  const at = args.findIndex((arg) => isFlag(arg.toLowerCase()));
  // Windows PowerShell takes a command with no flag too.
  if (at < 0) return name === 'powershell' && !args.some((arg) => /^-f/i.test(arg)) ? args.at(-1) : undefined;
  const source = args.slice(at + 1).join(' ');
  return isCmd
    ? source
        .replace(/ \/[a-z](?= |$)/gi, '')
        .replace(/ &(?= )/g, ';')
        .replaceAll('%', '$')
    : source;
}

/** The script that a shell is handed as text, with its `$0`, `$1` and so on. */
export function innerScript({ program, args, input }: ShellCall): { source: string; parameters: string[] } | undefined {
  if (program === 'eval') return { source: args.join(' '), parameters: [] };
  if (!['bash', 'sh', 'zsh', 'dash'].includes(program)) return undefined;
  const { operands, has } = readOptions(args, { valued: 'o O', stops: true });
  if (has('n help version')) return undefined;
  const [source = '', ...parameters] = operands;
  if (has('c')) return { source, parameters };
  return operands.length === 0 || has('s') ? { source: input, parameters: [program, ...operands] } : undefined;
}
