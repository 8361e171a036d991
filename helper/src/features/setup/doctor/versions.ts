import { spawnSync } from 'node:child_process';
import { PLUGIN_ROOT } from '../../../repo/files/plugin.ts';
import { fault, note, sound, type Diagnosis } from '../../../core/ports/diagnosis.ts';

/** The oldest Claude Code on which the approval tests in `tests/host` were run. Run them before lowering it. */
const LEAST_HOST = '2.1.196';

function judgeVersion(name: string, version: string, least: string, fix: string): Diagnosis {
  return version.localeCompare(least, 'en', { numeric: true }) < 0
    ? fault(`${name} ${version} is older than ${least}.`, fix)
    : sound(`${name} ${version}`);
}

function versionOf(program: 'git' | 'claude', env: NodeJS.ProcessEnv): string | undefined {
  // Windows looks for a program in the current folder first, and needs its shell to start npm's claude.cmd.
  const options = { cwd: PLUGIN_ROOT, env, encoding: 'utf8', timeout: 10_000, windowsHide: true } as const;
  const { status, stdout } =
    process.platform === 'win32'
      ? spawnSync(`${program} --version`, { ...options, shell: true })
      : spawnSync(program, ['--version'], options);
  return status === 0 ? /\d+\.\d+(\.\d+)?/.exec(stdout)?.[0] : undefined;
}

export function examineNode(): Diagnosis[] {
  return [judgeVersion('Node', process.versions.node, '20.17', 'Install a newer Node, and put it first on the PATH.')];
}

export function examineGit(env: NodeJS.ProcessEnv): Diagnosis[] {
  const version = versionOf('git', env);
  const fix = 'Install git 2.30 or later.';
  return [version ? judgeVersion('git', version, '2.30', fix) : fault('No working git is on the PATH.', fix)];
}

/** The CLI works without the host, and an editor's extension brings a copy that is on no PATH. */
export function examineHost(env: NodeJS.ProcessEnv): Diagnosis[] {
  const version = versionOf('claude', env);
  return [
    version
      ? judgeVersion('Claude Code', version, LEAST_HOST, 'Run: claude update')
      : note(
          'No claude on the PATH gave its version.',
          `The guard and the slash commands need Claude Code ${LEAST_HOST} or later. /status shows the one you use.`,
        ),
  ];
}
