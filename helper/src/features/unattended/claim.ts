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

/** The id may be another program's by now. */
function isSession(pid: number): boolean {
  const { stdout } = spawnSync('ps', ['-ww', '-o', 'args=', '-p', String(pid)], {
    env: currentEnv(),
    encoding: 'utf8',
  });
  return port('hostProgram').isSession(stdout ?? '');
}

/** A runner that was killed may have left its session at work. Two must never edit the item at once. */
async function outlast(pid: number | undefined, id: string): Promise<void> {
  for (const deadline = Date.now() + ORPHAN_MS; pid && isSession(pid); await sleep(250)) {
    if (Date.now() > deadline)
      throw refusal(`A session of an earlier run is still working on ${id}.`, `Wait for it, or end process ${pid}.`);
  }
}

/** One runner for an item in a repository. `work` is given the means to note each session that it starts. */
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
