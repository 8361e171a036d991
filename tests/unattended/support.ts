import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { bash, launch } from '../support/claude.ts';
import { PLUGIN } from '../support/index.ts';

export const PERMITTED = ['--permission-mode', 'acceptEdits', '--allowed-tools', 'Bash'];

export const startRun = (repo, ...args) =>
  launch(repo, process.execPath, [join(PLUGIN, 'helper/dist/cli.cjs'), 'run', '--json', ...args]);

export async function run(repo, ...args) {
  const { status, stdout, stderr } = await startRun(repo, ...args).ended;
  return { status, stderr, ran: JSON.parse(stdout) };
}

/** The action that a session's prompt holds. */
export function stepIn(prompt) {
  const [, action, item, node] = /^(EDIT|REPAIR|RUN_EXTERNAL) {2}(\S+) · (\S+)/m.exec(prompt);
  return { action, item, node, task: /^Do task (\w+)/m.exec(prompt)?.[1], command: /^Run (.+)\.$/m.exec(prompt)?.[1] };
}

export const commit = () => bash('git add -A && git commit -qm Step');

export async function until(isSo) {
  for (let tries = 0; !isSo(); tries++) {
    if (tries > 1200) throw new Error(`It never came to: ${isSo}`);
    await sleep(50);
  }
}
