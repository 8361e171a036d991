import { resolve } from 'node:path';
import { misuse } from '../../core/failure.ts';
import { readCache } from '../../repo/files/disk.ts';
import { port } from '../../repo/ports.ts';
import type { Call } from '../../repo/store/locate.ts';
import { openWorkspace } from '../../repo/store/workspace.ts';

/** The numbers of the armed issues or, with the file of a workflow's event, of the one that it wakes. */
export function armed(call: Call, eventFile?: string): Promise<number[]> {
  const { root, config } = openWorkspace(call.cwd, call.specDir);
  const project = port('tracker').connect(root, call.env);
  if (eventFile === undefined) return project.listArmed(config);
  const event = readCache<object>(resolve(call.cwd, eventFile));
  if (!event) throw misuse(`${eventFile} holds no event in JSON.`, "Give the file that holds the CI job's event.");
  return project.listArmed(config, event);
}
