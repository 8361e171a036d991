import { commandNamed, COMMANDS, flagsOf, type Command } from '../../../core/commands.ts';
import { once } from '../../../core/once.ts';
import { baseName, type ShellCall } from './call.ts';
import { readOptions, type Options } from './options.ts';
import type { Script } from './syntax.ts';

const RUNNERS = ['npx', 'pnpx', 'bunx', 'npm', 'pnpm', 'yarn', 'node', 'bun'];
const RUNNER_OPTIONS = { valued: 'p package r require import', stops: true };

/** The program behind `npx`, `pnpm exec`, `node` and the like, then its arguments. */
export function launched({ program, args }: ShellCall): string[] {
  if (!RUNNERS.includes(baseName(program))) return [program, ...args];
  const { operands } = readOptions(args, RUNNER_OPTIONS);
  const words = ['exec', 'dlx', 'x'].includes(operands[0] ?? '')
    ? readOptions(operands.slice(1), RUNNER_OPTIONS).operands
    : operands;
  return words[1] === '--' ? words.toSpliced(1, 1) : words;
}

const valuedFlags = once(() => {
  const flags = Object.values(COMMANDS).flatMap(flagsOf);
  const valued = flags.flatMap(({ name, hasValue }) => (hasValue ? name.slice(2) : []));
  return `m spec-dir ${valued.join(' ')}`;
});

function readArguments(args: string[]): Options {
  return readOptions(args, { valued: valuedFlags() });
}

/** The verb that these arguments call, its entry in the table, and whether they make a person's decision. */
export function verbOf({ operands, has }: Options): { name: string; command?: Command; decides: boolean } {
  const [first = '', second] = operands;
  const name = commandNamed(`${first} ${second}`) ? `${first} ${second}` : first;
  const command = commandNamed(name);
  const when = command?.decides;
  if (when === 'with an operand') return { name: `${name} ${second}`, command, decides: second !== undefined };
  if (when?.startsWith('--')) return { name: `${name} ${when}`, command, decides: has(when.slice(2)) };
  return { name, command, decides: when !== undefined };
}

/** The arguments of a call of the-loop's CLI, however it is reached. The first operand is the verb. */
export function ownCall(call: ShellCall): Options | undefined {
  const [program = '', ...args] = launched(call);
  const isOwn =
    /^the-loop(@.*)?$/.test(baseName(program)) ||
    /(^|helper[\\/]dist[\\/]|\0[\\/](dist[\\/])?|^\.[\\/])cli\.cjs$/.test(program);
  return isOwn ? readArguments(args) : undefined;
}

/** The words of a script that is a single command with no expansions. */
function plainWords(script: Script): string[] | undefined {
  const [command, ...others] = script.kind === 'list' ? script.steps : [];
  if (command?.kind !== 'command' || others.length > 0 || command.assignments.length > 0) return undefined;
  if (!command.words.flat().every(({ kind }) => kind === 'text')) return undefined;
  return command.words.map((word) => word.map((piece) => (piece.kind === 'text' ? piece.text : '')).join(''));
}

const ISSUE = /^(issue-)?\d+$|#\d+$|:\/\/|^github[.:]/i;

/** Whether the script is a lone call of a verb that runs no project command and opens nothing on GitHub. */
export function isSafeOwnCall(
  script: Script,
  isOwnBundle: (path: string) => boolean,
  opensIssues: () => boolean,
): boolean {
  const [program, ...args] = plainWords(script) ?? [];
  if (program !== 'the-loop' && !(program === 'node' && isOwnBundle(args.shift() ?? ''))) return false;
  const options = readArguments(args);
  const { operands, has } = options;
  const { name, command, decides } = verbOf(options);
  // The first three reach outside the folders that the person has agreed to.
  if (command?.isSafeWithout === undefined || decides || has(`spec-dir worktree checkout ${command.isSafeWithout}`))
    return false;
  const title = operands.slice(1).join(' ').trim();
  return name !== 'start' || (title !== '' && !ISSUE.test(title) && (has('draft') || !opensIssues()));
}
