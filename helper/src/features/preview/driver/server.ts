// Servers choose their own ports, and Vite ignores PORT. So the driver watches for a new port, and asks it for a page.

import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { lastLines, type Running } from './commands.ts';
import type { DriverJob } from './job.ts';

/** How long a server of pages may come after one of data that the same command starts. */
const GRACE_MS = 5000;

export function listPorts(): number[] {
  if (process.platform !== 'linux') {
    const table = spawnSync('netstat', ['-an'], { encoding: 'utf8' }).stdout ?? '';
    return [...table.matchAll(/[.:](\d+) +\S+ +LISTEN/g)].map(([, port]) => Number(port));
  }
  const tables = ['/proc/net/tcp', '/proc/net/tcp6'].filter(existsSync).map((path) => readFileSync(path, 'utf8'));
  return [...tables.join('').matchAll(/:(\w{4}) \w+:0000 0A /g)].map(([, port = '']) => parseInt(port, 16));
}

async function ask(port: number, ms: number): Promise<{ url: string; isPage: boolean } | undefined> {
  const options = { redirect: 'manual', headers: { accept: 'text/html' }, signal: AbortSignal.timeout(ms) } as const;
  const url = `http://localhost:${port}`;
  const answer = await fetch(url, options).catch(() => undefined);
  await answer?.body?.cancel();
  const isHtml = answer?.headers.get('content-type')?.includes('html') && answer.status !== 404;
  return answer && { url, isPage: Boolean(isHtml) || answer.headers.has('location') || answer.status >= 500 };
}

/** Gives its address, or why it has none. `others` are the ports that were open before it started. */
export async function awaitServer(
  { child, output }: Running,
  { serve, serveLine, port, timeout, previews }: DriverJob,
  others: readonly number[],
): Promise<{ url: string; isPage: boolean } | { fault: string }> {
  const deadline = Date.now() + timeout * 1000;
  const wantsPage = port === undefined && previews.some(({ open }) => open);
  const [asked, answered] = [new Set<number>(), [] as { url: string; isPage: boolean; at: number }[]];
  let ports: number[] = [];
  for (; Date.now() < deadline && !child.exitCode; await sleep(50)) {
    ports = listPorts().filter((each) => !others.includes(each));
    for (const each of ports.filter((open) => (port ?? open) === open && !asked.has(open))) {
      asked.add(each);
      void ask(each, timeout * 1000).then((answer) =>
        answer ? answered.push({ ...answer, at: Date.now() }) : asked.delete(each),
      );
    }
    const best = answered.find(({ isPage }) => isPage) ?? answered[0];
    if (best && (best.isPage || !wantsPage || Date.now() - best.at > GRACE_MS)) return best;
  }
  const what = child.exitCode
    ? `exited with ${child.exitCode}`
    : ports.length > 0
      ? `did not answer${port ? ` on port ${port}` : ''} within ${timeout} s. It listens on ${ports.join(', ')}`
      : `listened on no port within ${timeout} s`;
  return {
    fault: `${serveLine ? `line ${serveLine}: ` : ''}the server (${serve}) ${what}.\n${lastLines(output())}`.trim(),
  };
}
