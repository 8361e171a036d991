import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join, resolve } from 'node:path';
import { readCache } from '../files/disk.ts';
import { PLUGIN_ROOT } from '../files/plugin.ts';

const BUILT_IN = /^(cd|echo|exit|set|export|source|true|false|test|if|for|\.|\[|:)$/;
const ENDINGS = process.platform === 'win32' ? ['.exe', '.cmd', '.bat', ''] : [''];

/**
 * The first program that a command starts and that is not installed, also within the npm script that it runs.
 * After a step that may change the PATH, such as `source`, nothing more can be told.
 */
export function findMissingProgram(
  root: string,
  command: string,
  env: NodeJS.ProcessEnv,
  depth = 0,
): string | undefined {
  let folder = root;
  for (const step of command.split(/&&|;/)) {
    const [program = '', ...args] = step
      .trim()
      .replace(/^(\w+=\S*\s+)+/, '')
      .split(/\s+/);
    if (program === 'cd') folder = resolve(folder, args[0] ?? '');
    if (/^(source|export|\.)$/.test(program) || !/^[\w./-]+$/.test(program)) return undefined;
    if (BUILT_IN.test(program)) continue;
    const bins = depth > 0 ? [folder, root].map((each) => join(each, 'node_modules', '.bin')) : [];
    const places = program.includes('/') ? [folder] : [...bins, ...(env.PATH ?? '').split(delimiter).filter(Boolean)];
    if (!places.some((place) => ENDINGS.some((ending) => existsSync(resolve(place, program + ending))))) return program;
    const scripts =
      /^(npm|pnpm|yarn)$/.test(program) &&
      !existsSync(join(root, '.pnp.cjs')) &&
      readCache<{ scripts?: Record<string, unknown> }>(join(folder, 'package.json'));
    const script = scripts && scripts.scripts?.[args.find((arg) => arg !== 'run') ?? ''];
    const missing =
      typeof script === 'string' && depth < 3
        ? findMissingProgram(
            folder,
            script,
            { ...env, PATH: [join(root, 'node_modules', '.bin'), env.PATH].join(delimiter) },
            depth + 1,
          )
        : undefined;
    if (missing) return missing;
  }
  return undefined;
}

export function readVersion(program: string, env: NodeJS.ProcessEnv): string | undefined {
  // Windows looks for a program in the current folder first, and needs its shell to start npm's claude.cmd.
  const options = { cwd: PLUGIN_ROOT, env, encoding: 'utf8', timeout: 10_000, windowsHide: true } as const;
  const { status, stdout } =
    process.platform === 'win32'
      ? spawnSync(`${program} --version`, { ...options, shell: true })
      : spawnSync(program, ['--version'], options);
  return status === 0 ? /\d+\.\d+(\.\d+)?/.exec(stdout)?.[0] : undefined;
}
