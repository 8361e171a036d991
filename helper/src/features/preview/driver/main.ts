// Runs inside the sandbox, in a copy that holds one side: it starts the server, takes each entry, and writes what it saw.

import { readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Browser, BrowserType } from 'playwright-core';
import { endOf, lastLines, startCommand, takeCommand } from './commands.ts';
import { cutShort, type DriverJob, type Take } from './job.ts';
import { takePage } from './page.ts';
import { awaitServer, listPorts } from './server.ts';

const folder = dirname(process.argv[2] ?? '');
const job = JSON.parse(readFileSync(process.argv[2] ?? '', 'utf8')) as DriverJob;
const env = { ...process.env, BROWSER: 'none', NO_COLOR: '1' };

/** Gives the browser, or why there is none. Its own sandbox cannot start as root, or where namespaces do not nest. */
async function launch({ program, playwright }: NonNullable<DriverJob['browser']>): Promise<Browser | string> {
  const { chromium } = (await import(playwright)) as { chromium: BrowserType };
  const options = { executablePath: program, args: ['--disable-partial-raster', '--disable-gpu'], timeout: 30_000 };
  const confined =
    process.getuid?.() !== 0 &&
    (await chromium.launch({ ...options, chromiumSandbox: true }).catch(() => false as const));
  return (
    confined ||
    chromium.launch(options).catch(({ message }: Error) => `the browser did not start: ${message.split('\n')[0]}`)
  );
}

async function start(): Promise<{
  url?: string;
  isPage?: boolean;
  fault?: string;
  mayLackRoom?: boolean;
  isUnseeded?: boolean;
}> {
  for (const step of ['build', 'seed'] as const) {
    const running = job[step] && startCommand(job[step], join(folder, `${step}.log`), env);
    if (running && (await endOf(running, step === 'build' ? job.timeout * 5 : job.timeout)) !== 0)
      return {
        fault: `the ${step} (${job[step]}) failed.\n${lastLines(running.output())}`,
        mayLackRoom: true,
        isUnseeded: step === 'seed',
      };
  }
  if (!job.serve) return {};
  const others = listPorts();
  const server = startCommand(job.serve, join(folder, 'server.log'), env);
  const found = await awaitServer(server, job, others);
  if ('fault' in found) console.log(server.output());
  return { ...found, mayLackRoom: Boolean(server.child.exitCode) };
}

async function main(): Promise<void> {
  const starting = start();
  const browser = job.browser ? await launch(job.browser) : 'no Chrome, Chromium or Edge is installed';
  const { url, isPage, fault, mayLackRoom, isUnseeded } = await starting;
  const takes: Take[] = [];
  for (const [at, entry] of job.previews.entries()) {
    const stem = join(folder, `${at + 1}`);
    if (entry.open && typeof browser === 'string') takes.push({ ...cutShort(''), errors: [], untaken: browser });
    else if (fault) takes.push({ ...cutShort(fault), isUnseeded });
    else if (entry.isUnasked && !isPage)
      takes.push({ text: 'It has no page at /.', allText: '', frames: [], errors: [] });
    else if (entry.open) takes.push(await takePage(browser as Browser, entry, stem, url ?? '', job.now));
    else takes.push(await takeCommand(entry, stem, { ...env, THE_LOOP_URL: url }, job.timeout));
  }
  writeFileSync(join(folder, 'takes.json'), JSON.stringify(takes));
  if (typeof browser !== 'string') await browser.close();
  // After a failure, the helper may try again with the person's own home folder in view, where their tools are.
  const isRefused = takes.some(({ text, isCutShort }, at) => isCutShort && text && job.previews[at]?.run);
  process.exit((fault && mayLackRoom) || (!job.browser && isRefused) ? 1 : 0);
}

void main();
