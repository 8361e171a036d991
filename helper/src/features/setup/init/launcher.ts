import { chmodSync, existsSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { refusal } from '../../../core/failure.ts';
import { isWritable, readText } from '../../../repo/files/disk.ts';
import { PLUGIN_ROOT, requireTemplate } from '../../../repo/files/plugin.ts';
import { writeFile } from '../../../repo/files/write.ts';
import { port } from '../../../repo/ports.ts';
import { homeFolder } from '../../../repo/processes/invocation.ts';

const MARK = '// the-loop launcher';

export function launcherPath(folder = join(homeFolder(), '.local', 'bin')): string {
  return join(folder, 'the-loop');
}

export function hasLauncher(path: string): boolean {
  return Boolean(readText(path)?.includes(MARK));
}

export function assertLauncherFits(path: string, env: NodeJS.ProcessEnv): void {
  const { name, sandboxOf } = port('host');
  let folder = dirname(path);
  while (!existsSync(folder) && dirname(folder) !== folder) folder = dirname(folder);
  const sandbox = sandboxOf?.(env);
  if (!isWritable(folder))
    throw refusal(
      `${sandbox ? `${name}'s sandbox does not let this shell` : 'You may not'} write to ${folder}. Nothing was written.`,
      sandbox?.fix ?? 'Name another folder: --launcher FOLDER',
    );
  if (readText(path) !== undefined && !hasLauncher(path))
    throw refusal(
      `${path} is another program. Nothing was written.`,
      'Remove it, or name another folder: --launcher FOLDER',
    );
}

export function isOnPath(path: string, env: NodeJS.ProcessEnv): boolean {
  return (env.PATH ?? '').split(delimiter).includes(dirname(path));
}

export function writeLauncher(path: string): boolean {
  const script = requireTemplate('launcher.js').replace("'{{plugin}}'", () => JSON.stringify(PLUGIN_ROOT));
  const changed = writeFile(path, script);
  chmodSync(path, 0o755);
  if (process.platform === 'win32') writeFile(`${path}.cmd`, '@node "%~dp0the-loop" %*\r\n');
  return changed;
}
