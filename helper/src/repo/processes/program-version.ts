import { spawnSync } from 'node:child_process';
import { PLUGIN_ROOT } from '../files/plugin.ts';

export function readVersion(program: string, env: NodeJS.ProcessEnv): string | undefined {
  // Windows looks for a program in the current folder first, and needs its shell to start npm's claude.cmd.
  const options = { cwd: PLUGIN_ROOT, env, encoding: 'utf8', timeout: 10_000, windowsHide: true } as const;
  const { status, stdout } =
    process.platform === 'win32'
      ? spawnSync(`${program} --version`, { ...options, shell: true })
      : spawnSync(program, ['--version'], options);
  return status === 0 ? /\d+\.\d+(\.\d+)?/.exec(stdout)?.[0] : undefined;
}
