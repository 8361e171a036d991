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

function readArguments(args: string[]): Options {
  return readOptions(args, {
    valued:
      'spec-dir id m message reason ask note commit-message clean-review lane why base after item repository checkout',
  });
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

const SAFE_VERBS = ['advance', 'propose', 'answer', 'status', 'trace', 'why', 'check', 'scenarios', 'doctor', 'learn'];
const ISSUE = /^(issue-)?\d+$|#\d+$|:\/\/|^github[.:]/i;

/** Whether the script is a lone call of a verb that runs no project command and opens nothing on GitHub. */
export function isSafeOwnCall(
  script: Script,
  isOwnBundle: (path: string) => boolean,
  opensIssues: () => boolean,
): boolean {
  const [program, ...args] = plainWords(script) ?? [];
  if (program !== 'the-loop' && !(program === 'node' && isOwnBundle(args.shift() ?? ''))) return false;
  const { operands, has } = readArguments(args);
  const [verb = '', ...rest] = operands;
  // These reach outside the folders that the person has agreed to.
  if (has('spec-dir worktree checkout')) return false;
  if (verb === 'start')
    return (
      !has('repository after') &&
      rest.length > 0 &&
      !ISSUE.test(rest.join(' ').trim()) &&
      (has('draft') || !opensIssues())
    );
  if (verb === 'sandbox') return rest.length === 0;
  if (verb === 'plan') return !has('confirm');
  if (verb === 'capabilities') return !has('add-spacers');
  if (verb === 'instructions') return !has('doc');
  if (verb === 'page') return !has('out open');
  return verb === 'graph' ? rest[0] === 'show' : SAFE_VERBS.includes(verb);
}
