import { spawnSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { existsSync, mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import type { Files } from './example.ts';

export const PERSON = 'Ada Example';

export type Env = Record<string, string | undefined>;

export interface Run {
  status: number | null;
  stdout: string;
  stderr: string;
}

export interface HookOutput {
  decision?: string;
  reason?: string;
  systemMessage?: string;
  hookSpecificOutput?: { permissionDecision?: string; permissionDecisionReason?: string; additionalContext?: string };
}

interface Place {
  /** The folder that holds the-loop itself. */
  plugin: string;
  root: string;
  cwd: string;
  env: Env;
  runner?: Runner;
}

type Entry = 'cli' | 'hook';

/** A quicker way to run the CLI or the hook than to start its bundle. It gives nothing for a call that needs the bundle. */
export type Runner = (repo: Repo, entry: Entry, args: string[], input: string) => Run | undefined;

const INHERITED = ['PATH', 'PATHEXT', 'SystemRoot', 'ComSpec', 'TMPDIR', 'TEMP', 'TMP'];

let parent: string | undefined;

/** A new empty folder, removed when this process ends. */
export function scratchFolder(name: string): string {
  if (!parent) {
    const folder = (parent = realpathSync.native(mkdtempSync(join(tmpdir(), 'the-loop-'))));
    process.on('exit', () => rmSync(folder, { recursive: true, force: true, maxRetries: 3 }));
  }
  return mkdtempSync(join(parent, `${name}-`));
}

/** Allow-listed, with a fresh home: no setting, credential or agent marker of the caller reaches a child. */
export function cleanEnv(): Env {
  const home = scratchFolder('home');
  writeFileSync(
    join(home, '.gitconfig'),
    `[user]\nname = ${PERSON}\nemail = ada@example.com\n[init]\ndefaultBranch = main\n[maintenance]\nauto = false\n`,
  );
  return {
    ...Object.fromEntries(INHERITED.filter((name) => name in process.env).map((name) => [name, process.env[name]])),
    HOME: home,
    USERPROFILE: home,
    GIT_CONFIG_NOSYSTEM: '1',
    npm_config_update_notifier: 'false',
  };
}

function requireSuccess(words: string[], { status, stdout, stderr }: Run): string {
  if (status !== 0) throw new Error(`${words.join(' ')} exited ${status}:\n${stdout}${stderr}`);
  return stdout.trimEnd();
}

/** A real git repository, driven as a person or the host would drive it. Paths are relative to its root. */
export class Repo {
  readonly plugin: string;
  readonly root: string;
  readonly cwd: string;
  readonly env: Env;
  readonly runner?: Runner;

  constructor({ plugin, root, cwd, env, runner }: Place) {
    this.plugin = plugin;
    this.root = root;
    this.cwd = cwd;
    this.env = env;
    this.runner = runner;
  }

  /** An empty folder that is no repository yet. */
  static empty(plugin: string, runner?: Runner): Repo {
    const root = scratchFolder('repo');
    return new Repo({ plugin, root, cwd: root, env: cleanEnv(), runner });
  }

  /** A repository on `main` with `files` in its one commit. */
  static create(plugin: string, files: Files, runner?: Runner): Repo {
    const repo = Repo.empty(plugin, runner);
    repo.git('init', '--template=');
    repo.write(files);
    repo.commit('Start the project');
    return repo;
  }

  /** The same repository, from another folder, with more variables or through another copy of the-loop. */
  with({ cwd = this.cwd, env = {}, plugin = this.plugin }: Partial<Omit<Place, 'root' | 'runner'>>): Repo {
    return new Repo({
      plugin,
      root: this.root,
      cwd: this.path(cwd),
      env: { ...this.env, ...env },
      runner: this.runner,
    });
  }

  /** The same repository, where every call starts the real bundle in a process of its own. */
  spawning(): Repo {
    return new Repo({ plugin: this.plugin, root: this.root, cwd: this.cwd, env: this.env });
  }

  /** Another checkout of the same person, such as a worktree. */
  at(root: string): Repo {
    const { plugin, env, runner } = this;
    return new Repo({ plugin, root: this.path(root), cwd: this.path(root), env, runner });
  }

  /** What someone else gets: the commits, and nothing that git ignores. */
  clone(...flags: string[]): Repo {
    const clone = Repo.empty(this.plugin, this.runner);
    clone.git('clone', ...flags, this.root, '.');
    return clone;
  }

  path(path: string): string {
    return resolve(this.root, path);
  }

  exists(path: string): boolean {
    return existsSync(this.path(path));
  }

  read(path: string): string {
    return readFileSync(this.path(path), 'utf8');
  }

  write(files: Record<string, string | Uint8Array>): void {
    for (const [path, content] of Object.entries(files)) {
      mkdirSync(dirname(this.path(path)), { recursive: true });
      writeFileSync(this.path(path), content);
    }
  }

  /** Throws when nothing changes, so that an edit which misses cannot pass for one that was tolerated. */
  edit(path: string, from: string | RegExp, to: string): void {
    const before = this.read(path);
    const after = before.replace(from, () => to);
    if (after === before) throw new Error(`Replacing ${String(from)} changes nothing in ${path}:\n${before}`);
    this.write({ [path]: after });
  }

  remove(path: string): void {
    rmSync(this.path(path), { recursive: true });
  }

  run(program: string, args: string[], input = ''): Run {
    const options = { cwd: this.cwd, env: this.env, input, encoding: 'utf8', maxBuffer: 2 ** 26 } as const;
    const { status, stdout, stderr, error } = spawnSync(program, args, { ...options, timeout: 120_000 });
    if (error && status === null) throw error;
    return { status, stdout, stderr };
  }

  /** Like `run`, but it must succeed. Gives its output. */
  must(program: string, args: string[], input = ''): string {
    return requireSuccess([program, ...args], this.run(program, args, input));
  }

  git(...args: string[]): string {
    return this.must('git', args);
  }

  commit(message = 'Save the work'): void {
    this.git('add', '--all');
    this.git('commit', '--allow-empty', '--message', message);
  }

  cli(...args: string[]): Run {
    return this.enter('cli', args);
  }

  /** A CLI call that must exit 0. Gives its output. */
  ok(...args: string[]): string {
    return requireSuccess(['the-loop', ...args], this.cli(...args));
  }

  /** The parsed `--json` output of a CLI call, whatever its exit status. */
  json<Output>(...args: string[]): Output {
    const end = args.includes('--') ? args.indexOf('--') : args.length;
    const { status, stdout, stderr } = this.cli(...args.toSpliced(end, 0, '--json'));
    try {
      return JSON.parse(stdout) as Output;
    } catch {
      throw new Error(`the-loop ${args.join(' ')} exited ${status} without JSON:\n${stdout}${stderr}`);
    }
  }

  /** Sends the hook an event as Claude Code does. Gives `undefined` when it stays silent. */
  hook(event: string, payload: object = {}): HookOutput | undefined {
    const input = JSON.stringify({ session_id: 'scripted', cwd: this.cwd, hook_event_name: event, ...payload });
    const host = this.with({
      env: { CLAUDECODE: '1', CLAUDE_PLUGIN_ROOT: this.plugin, CLAUDE_PROJECT_DIR: this.root },
    });
    const output = requireSuccess(['hook', event], host.enter('hook', [], input));
    return output ? (JSON.parse(output) as HookOutput) : undefined;
  }

  /** A person types a slash command, such as `/the-loop:approve -m fine`. */
  type(prompt: string, payload: object = {}): HookOutput | undefined {
    const [, name, args] = /^\/(\S+)\s*(.*)$/s.exec(prompt) ?? [];
    return this.hook('UserPromptExpansion', {
      prompt,
      prompt_id: randomUUID(),
      expansion_type: 'slash_command',
      command_source: 'plugin',
      command_name: name,
      command_args: args,
      ...payload,
    });
  }

  /** What the guard answers when the agent is about to write a file. Nothing is written. */
  askToWrite(path: string, content = 'text\n'): HookOutput['hookSpecificOutput'] {
    const call = { tool_name: 'Write', tool_input: { file_path: this.path(path), content } };
    return this.hook('PreToolUse', call)?.hookSpecificOutput;
  }

  private enter(entry: Entry, args: string[], input = ''): Run {
    const bundle = join(this.plugin, 'helper', 'dist', `${entry}.cjs`);
    return this.runner?.(this, entry, args, input) ?? this.run(process.execPath, [bundle, ...args], input);
  }
}
