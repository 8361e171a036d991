import { spawnSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { refusal } from '../../core/failure.ts';
import { port } from '../../core/ports/wiring.ts';
import { RUN_DIR } from '../../core/process/layout.ts';
import { readCache } from '../../repo/files/disk.ts';
import { writeRunFile } from '../../repo/files/write.ts';
import { currentEnv } from '../../repo/processes/invocation.ts';
import { withLock } from '../../repo/store/lock.ts';

const ORPHAN_MS = 60_000;

/** Whether this process is still a session. Its id may have been reused by another program. */
function isSession(pid: number): boolean {
  const { stdout } = spawnSync('ps', ['-ww', '-o', 'args=', '-p', String(pid)], {
    env: currentEnv(),
    encoding: 'utf8',
  });
  return port('hostProgram').isSession(stdout ?? '');
}

/** Waits for the session that a killed run may have left working, since two must never edit the item at once. */
async function outlast(pid: number | undefined, id: string): Promise<void> {
  for (const deadline = Date.now() + ORPHAN_MS; pid && isSession(pid); await sleep(250)) {
    if (Date.now() > deadline)
      throw refusal(`A session of an earlier run is still working on ${id}.`, `Wait for it, or end process ${pid}.`);
  }
}

/** Lets only one run at a time work on an item. `work` gets a callback to note each session that it starts. */
export function withClaim<Result>(
  home: string,
  id: string,
  work: (noteSession: (pid: number) => void) => Promise<Result>,
): Promise<Result> {
  const file = join(home, RUN_DIR, 'sessions', `${id}.json`);
  const busy = refusal(`Another the-loop run is working on ${id}.`, 'Wait for it to end, or stop it with Ctrl-C.');
  const claimed = async (): Promise<Result> => {
    await outlast(readCache<{ pid: number }>(file)?.pid, id);
    return work((pid) => writeRunFile(home, file, { pid })).finally(() => rmSync(file, { force: true }));
  };
  return withLock(home, `.run-${id}`, claimed, busy);
}
