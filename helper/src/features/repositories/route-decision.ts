import { misuse } from '../../core/failure.ts';
import { declaredRepositories } from '../../core/process/child-items.ts';
import { evaluate } from '../../core/process/evaluate.ts';
import { loadSnapshot } from '../../repo/store/load.ts';
import { locate, type Call } from '../../repo/store/locate.ts';
import { readRecord } from '../../repo/store/record-file.ts';

/**
 * Sends a decision that names no repository to the one child item that waits for a person, unless the parent itself
 * waits for one.
 */
export function routeToChildItem(call: Call): Call {
  const { workspace, id } = locate(call);
  if (declaredRepositories(readRecord(workspace, id).entries).length === 0) return call;
  const snapshot = loadSnapshot(workspace, id);
  const waiting = snapshot.childItems().filter(({ state }) => state === 'waiting');
  if (waiting.length === 0 || !evaluate(snapshot).findings.some(({ code }) => code === 'repository-open')) return call;
  if (waiting.length === 1) return { ...call, id, repository: waiting[0]?.repository };
  throw misuse(
    'Several repositories wait for a decision. Nothing was recorded.',
    `Say which: add ${waiting.map(({ repository }) => `--repository ${repository}`).join(' or ')}.`,
  );
}
