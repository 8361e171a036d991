import { parsePowerShell } from '../powershell/parse.ts';
import { DONE, runBuiltin, UNTOLD, type Result, type Shell } from './builtins.ts';
import { pathFrom, type Disk, type ShellCall, type Write } from './call.ts';
import { expandText, expandWord, type Surroundings } from './expand.ts';
import { parseShell } from './parse.ts';
import { sketchOver, type Sketch } from './sketch.ts';
import { isKnown, UNKNOWN, type Command, type Redirect, type Script } from './syntax.ts';
import { innerPowerShell, innerScript, unwrap } from './wrappers.ts';
import { foldersMadeBy, writesOf } from './writers.ts';

/** What a command would do, as far as can be told without running it. */
export interface Effects {
  calls: ShellCall[];
  /** A write's path may be UNKNOWN. */
  writes: Write[];
  /** Whether every part was followed. */
  isWhole: boolean;
  /** Why the guard stopped reading, if it met a limit of its own. */
  gaveUp?: string;
  /** The disk as the command would leave it. */
  disk: Disk;
}

interface Run extends Effects {
  disk: Sketch;
  functions: Map<string, Script>;
  steps: number;
  /** When false, no variable, folder or file is taken as known, so that no branch is ruled out. */
  trustsState: boolean;
}

const MOST_STEPS = 10_000;

function copyOf(shell: Shell): Shell {
  return { ...shell, variables: new Map(shell.variables) };
}

function surroundings(run: Run, shell: Shell): Surroundings {
  return {
    cwd: shell.cwd,
    disk: run.disk,
    valueOf: (name) =>
      (run.trustsState ? (name === 'PWD' ? shell.cwd : shell.variables.get(name)) : undefined) ?? UNKNOWN,
    outputOf: (script) => follow(script, run, copyOf(shell), UNKNOWN).output,
  };
}

function note(run: Run, writes: Write[]): void {
  for (const write of writes) {
    run.writes.push(write);
    run.disk.apply(write);
  }
}

/** Follows a branch that may or may not run. Its writes are judged as if it ran, and what it sets becomes unknown. */
function followMaybe(script: Script, run: Run, shell: Shell, input: string): Result {
  const branch = copyOf(shell);
  follow(script, run, branch, input);
  if (branch.hasExited) return UNTOLD;
  if (branch.cwd !== shell.cwd) shell.cwd = UNKNOWN;
  for (const [name, value] of shell.variables) if (branch.variables.get(name) !== value) shell.variables.delete(name);
  return UNTOLD;
}

function followInner(script: Script, parameters: string[], run: Run, shell: Shell, input: string): Result {
  const inner = copyOf(shell);
  for (let at = 0; at < 10; at++) inner.variables.set(String(at), parameters[at] ?? UNKNOWN);
  return follow(script, run, inner, input);
}

function followCommand({ assignments, words }: Command, run: Run, shell: Shell, input: string): Result {
  const around = surroundings(run, shell);
  const args = words.flatMap((word) => expandWord(word, around));
  const own = args.length > 0 && assignments.length > 0 ? copyOf(shell) : shell;
  for (const { name, value } of assignments) own.variables.set(name, expandText(value, surroundings(run, own)));
  if (args.length === 0) return { output: '' };

  const body = run.functions.get(args[0] ?? '');
  if (body) {
    const result = followInner(body, args, run, own, input);
    // The function may have changed folder.
    shell.cwd = UNKNOWN;
    return result;
  }
  const call = unwrap(args, shell.cwd, input);
  const powerShell = innerPowerShell(call);
  if (powerShell !== undefined) {
    // The PowerShell parser is partial, so some effects may be missed.
    run.isWhole = false;
    return followInner(parsePowerShell(powerShell), [], run, { ...own, cwd: call.cwd }, UNKNOWN);
  }
  const inner = call.program === 'eval' ? { source: call.args.join(' '), parameters: undefined } : innerScript(call);
  if (inner) {
    if (!isKnown(inner.source)) run.isWhole = false;
    const script = parseShell(inner.source);
    // Text that only running the command gives is no fault of the parser.
    if (script.kind === 'unparsable' && !isKnown(inner.source)) return UNTOLD;
    if (!inner.parameters) return follow(script, run, shell, input);
    return followInner(
      script,
      inner.parameters,
      run,
      { ...own, cwd: call.cwd },
      inner.source === input ? UNKNOWN : input,
    );
  }
  run.calls.push(call);
  foldersMadeBy(call).forEach(run.disk.makeFolder);
  note(run, writesOf(call, run.disk));
  return runBuiltin(call, shell, run.disk);
}

function followRedirected(body: Script, redirects: Redirect[], run: Run, shell: Shell, piped: string): Result {
  const around = surroundings(run, shell);
  const opened: (Redirect & { path: string })[] = [];
  let input = piped;
  for (const redirect of redirects) {
    const { kind, isStandard, word } = redirect;
    const [name = '', ...more] = kind === 'text' ? [expandText(word, around)] : expandWord(word, around);
    const path = more.length > 0 || kind === 'text' ? UNKNOWN : pathFrom(shell.cwd, name);
    if (kind === 'write' || kind === 'append') {
      if (!/^\/dev\/(null|stdout|stderr|tty|fd(\/\d+)?)$/.test(name)) opened.push({ ...redirect, path });
    } else if (isStandard) input = kind === 'text' ? name : (run.disk.read(path) ?? UNKNOWN);
  }
  const { ok, output } = follow(body, run, shell, input);
  for (const { path, kind, isStandard } of opened) {
    const text = isStandard ? output : UNKNOWN;
    const after = (before: string): string | undefined =>
      kind === 'append' ? before + text : text.startsWith(UNKNOWN) ? undefined : text;
    note(run, [{ path, how: 'write', after }]);
  }
  const isDiverted = redirects.some(({ kind, isStandard }) => isStandard && (kind === 'write' || kind === 'append'));
  return { ok: run.trustsState ? ok : undefined, output: isDiverted ? UNKNOWN : output };
}

function inTurn(earlier: Result, later: Result): Result {
  return { ok: later.ok, output: earlier.output + later.output };
}

function follow(script: Script, run: Run, shell: Shell, input: string): Result {
  if (++run.steps > MOST_STEPS) throw new RangeError('The command is too long to follow.');
  if (shell.hasExited && run.trustsState) return UNTOLD;
  const next = (part: Script): Result => follow(part, run, shell, input);
  const knownOutcome = ({ ok }: Result): boolean | undefined => (run.trustsState ? ok : undefined);
  switch (script.kind) {
    case 'command':
      return followCommand(script, run, shell, input);
    case 'redirected':
      return followRedirected(script.body, script.redirects, run, shell, input);
    case 'list':
      return script.steps.map(next).reduce(inTurn, DONE);
    case 'pipe':
      return script.steps.reduce<Result>((left, step) => follow(step, run, copyOf(shell), left.output), {
        output: input,
      });
    case 'and':
    case 'or': {
      const left = next(script.left);
      const ok = knownOutcome(left);
      if (ok !== undefined) return ok === (script.kind === 'and') ? inTurn(left, next(script.right)) : left;
      if (script.kind === 'or') return followMaybe(script.right, run, shell, input);
      const { output } = inTurn(left, next(script.right));
      shell.hasExited = false;
      return { output };
    }
    case 'if': {
      const ok = knownOutcome(next(script.test));
      if (ok !== undefined) return next(ok ? script.yes : script.no);
      followMaybe(script.yes, run, shell, input);
      return followMaybe(script.no, run, shell, input);
    }
    case 'not': {
      const { ok, output } = next(script.body);
      return { ok: ok === undefined ? ok : !ok, output };
    }
    case 'maybe':
      return followMaybe(script.body, run, shell, UNKNOWN);
    case 'subshell':
      return follow(script.body, run, copyOf(shell), input);
    case 'for':
      for (const value of script.words.flatMap((word) => expandWord(word, surroundings(run, shell)))) {
        shell.variables.set(script.name, value);
        next(script.body);
      }
      return UNTOLD;
    case 'function':
      run.functions.set(script.name, script.body);
      if (!run.trustsState) run.isWhole = false;
      return DONE;
    case 'unparsable':
      run.isWhole = false;
      run.gaveUp = 'It is too long, or cannot be parsed.';
      shell.cwd = UNKNOWN;
      return UNTOLD;
  }
}

export interface Start {
  cwd: string;
  variables: Record<string, string>;
  disk: Disk;
}

const NO_DISK: Disk = { kindOf: () => undefined, list: () => [], read: () => undefined, tracked: () => [] };

/** Works out what a script would do. With no `start`, these are the effects that it might have in any folder. */
export function effectsOf(script: Script, start?: Start): Effects {
  const { cwd = UNKNOWN, variables = {}, disk = NO_DISK } = start ?? {};
  const run: Run = {
    calls: [],
    writes: [],
    isWhole: true,
    disk: sketchOver(disk),
    functions: new Map(),
    steps: 0,
    trustsState: start !== undefined,
  };
  try {
    follow(script, run, { cwd, stack: [], variables: new Map(Object.entries(variables)), hasExited: false }, UNKNOWN);
  } catch (thrown) {
    // The script is too long or too deep, or has an invalid glob. The effects found so far still count.
    if (!(thrown instanceof RangeError || thrown instanceof SyntaxError)) throw thrown;
    run.isWhole = false;
    run.gaveUp = 'It has too many steps or files, or a pattern that is not valid.';
  }
  return run;
}
