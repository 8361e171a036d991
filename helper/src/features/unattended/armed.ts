import { resolve } from 'node:path';
import { misuse } from '../../core/failure.ts';
import { armedIssues, wokenBy, type ActionsEvent } from '../../adapters/github/armed.ts';
import { makeAuthorityCheck } from '../../adapters/github/authority.ts';
import { connect } from '../../adapters/github/connect.ts';
import { readCache } from '../../repo/files/disk.ts';
import { openWorkspace } from '../../repo/store/workspace.ts';
import type { Call } from '../../repo/store/locate.ts';

/** The numbers of the armed issues or, with the file of a workflow's event, of the one that it wakes. */
export function armed(call: Call, eventFile?: string): Promise<number[]> {
  const { root, config } = openWorkspace(call.cwd, call.specDir);
  const github = connect(root, call.env);
  const isAuthorized = makeAuthorityCheck(github, config);
  if (eventFile === undefined) return armedIssues(github, isAuthorized);
  const event = readCache<ActionsEvent>(resolve(call.cwd, eventFile));
  if (!event) throw misuse(`${eventFile} holds no event in JSON.`, 'Give the file that GITHUB_EVENT_PATH names.');
  return wokenBy(github, isAuthorized, event);
}
