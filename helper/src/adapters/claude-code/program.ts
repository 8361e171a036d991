import { spawnSync } from 'node:child_process';
import { statSync } from 'node:fs';
import { delimiter, isAbsolute, join, resolve } from 'node:path';
import { misuse, refusal } from '../../core/failure.ts';
import type { HostProgram, Permissions } from '../../core/ports/host.ts';
import { unlessUnreadable } from '../../repo/files/disk.ts';
import { currentFolder } from '../../repo/processes/invocation.ts';
import { examineHooks, examineHost } from './doctor.ts';
import { hooksDisabledBy, settingsFiles } from './host-settings.ts';
import { claudeCode } from './host.ts';
import { runSession } from './session.ts';

/** On Windows, npm's claude.cmd needs a shell, so the program behind it is started. */
const NAMES =
  process.platform === 'win32' ? ['claude.exe', 'node_modules/@anthropic-ai/claude-code/bin/claude.exe'] : ['claude'];

export function findHost(given: string | undefined, env: NodeJS.ProcessEnv): string {
  const folders = (env.PATH ?? '').split(delimiter).filter((folder) => isAbsolute(folder));
  const paths = given
    ? [resolve(currentFolder(), given)]
    : folders.flatMap((folder) => NAMES.map((name) => join(folder, name)));
  const found = paths.find((path) => unlessUnreadable(() => statSync(path).isFile()));
  if (found) return found;
  throw misuse(
    given ? `There is no program ${given}.` : 'claude is not on the PATH.',
    'Install Claude Code, or name it: the-loop run --claude PATH',
  );
}

export function assertLoggedIn(host: string, root: string, env: NodeJS.ProcessEnv): void {
  const options = { cwd: root, env, encoding: 'utf8', timeout: 30_000, windowsHide: true } as const;
  const { stdout, error } = spawnSync(host, ['auth', 'status'], options);
  if (error) throw misuse(`${host} cannot be run: ${error.message}`, 'Check that it is Claude Code, and executable.');
  if (/"loggedIn":\s*false/.test(stdout))
    throw misuse('Claude Code is not logged in.', 'Run claude auth login, or set ANTHROPIC_API_KEY.');
}

export function assertGuarded(root: string, env: NodeJS.ProcessEnv): void {
  const path = hooksDisabledBy(settingsFiles([root], env));
  if (path) throw refusal(`${path} sets disableAllHooks, so the run would have no guard.`, 'Remove it from that file.');
}

const NEEDED = ['the-loop prove', 'git add', 'git commit'];

function allows(rule: string, command: string): boolean {
  const [, pattern = '*'] = /^Bash(?:\((.*)\))?$/.exec(rule) ?? ['', ''];
  const prefix = pattern.replace(/[: ]?\*$/, '');
  return pattern.endsWith('*') ? command.startsWith(prefix) : pattern === command;
}

/** The permissions that an unattended session needs and the settings do not give. Nobody can answer its prompts. */
export function missingPermissions(
  root: string,
  env: NodeJS.ProcessEnv,
  { permissionMode, allowedTools = [] }: Permissions,
  pushes: boolean,
): string[] {
  const permissions = settingsFiles([root], env).flatMap(({ settings }) => settings?.permissions ?? []);
  const mode = permissionMode ?? permissions.find(({ defaultMode }) => defaultMode)?.defaultMode;
  if (mode === 'auto' || mode === 'bypassPermissions') return [];
  const rules = [
    ...allowedTools,
    ...permissions.flatMap(({ allow }) => (Array.isArray(allow) ? allow.map(String) : [])),
  ];
  const mayEdit = mode === 'acceptEdits' || rules.some((rule) => /^(Edit|Write)\b/.test(rule));
  const commands = [...NEEDED, ...(pushes ? ['git push', 'the-loop pr'] : [])];
  return [
    ...(mayEdit ? [] : ['Edit', 'Write']),
    ...commands
      .filter((command) => !rules.some((rule) => allows(rule, command)))
      .map((command) => `Bash(${command} *)`),
  ];
}

export const claudeCodeProgram: HostProgram = {
  name: claudeCode.name,
  examineVersion: examineHost,
  examineHooks,
  prepare(given, root, env) {
    const program = findHost(given, env);
    assertLoggedIn(program, root, env);
    assertGuarded(root, env);
    return program;
  },
  missingPermissions,
  runSession,
  isSession: (commandLine) => commandLine.includes('--plugin-dir'),
};
