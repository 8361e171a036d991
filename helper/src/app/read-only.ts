import { existsSync } from 'node:fs';
import { dirname } from 'node:path';
import { messageOf, refusal } from '../core/failure.ts';
import { codeOf, isWritable } from '../repo/files/disk.ts';
import { port } from '../repo/ports.ts';

/** The nearest folder that exists, if writing there is barred. Node reports a folder that it could not make as missing. */
function barredFolder(path: string): string | undefined {
  if (!existsSync(path)) return dirname(path) === path ? undefined : barredFolder(dirname(path));
  return isWritable(path) ? undefined : path;
}

/** Puts a failed write into words, with the host's sandbox as its cause where there is one. Other errors stay as they are. */
export function explainBarredWrite(thrown: unknown, env: NodeJS.ProcessEnv): unknown {
  const { name, sandboxOf } = port('host');
  const sandbox = sandboxOf?.(env);
  const path = codeOf(thrown) && (thrown as NodeJS.ErrnoException).path;
  const folder = path && barredFolder(dirname(path));
  if (sandbox && folder) return refusal(`${name}'s sandbox does not let this command write to ${folder}.`, sandbox.fix);
  if (sandbox && /Read-only file system|Operation not permitted/.test(messageOf(thrown)))
    return refusal(`${name}'s sandbox stopped a write. ${messageOf(thrown)}`, sandbox.fix);
  return thrown;
}
