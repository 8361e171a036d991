// Runs the driver on each side of a change, in copies of the checkout.

import { mkdtempSync, writeFileSync, realpathSync, statSync, readFileSync } from 'node:fs';
import { join, dirname } from 'node:path';
import { readText, unlessUnreadable } from '../../repo/files/disk.ts';
import { PLUGIN_ROOT } from '../../repo/files/plugin.ts';
import { commandLine } from '../../repo/processes/command-line.ts';
import { detectCommands } from '../../repo/store/verify-commands.ts';
import type { Edit } from '../../testing/copy/edits.ts';
import type { Scratch } from '../../testing/copy/scratch.ts';
import { quoteError } from '../../testing/running/errors.ts';
import type { Project } from '../../testing/running/project.ts';
import { runAsWritten, canRunTwiceAtOnce, withScratch } from '../../testing/running/runs.ts';
import { isWithin } from '../../testing/copy/places.ts';
import { findBrowser, unpackPlaywright } from './browser.ts';
import { compare, type Seen, type Runs, type Comparison } from './compare.ts';
import { cutShort, type DriverJob, type Take } from './driver/job.ts';
import type { PreviewPlan } from './plan.ts';

const DEFAULT_TIMEOUT = 60;
const HOUR_MS = 3_600_000;
const LARGEST_FILE = 8 * 1024 * 1024;

export interface Sides {
  project: Project;
  plan: PreviewPlan;
  /** What turns a copy of the checkout into each side. */
  before: readonly Edit[];
  after: readonly Edit[];
  signal: AbortSignal;
}

async function runSide(
  { project, signal, after }: Sides,
  job: DriverJob,
  scratch: Scratch,
  edits: readonly Edit[],
): Promise<Seen[]> {
  const folder = mkdtempSync(join(dirname(scratch.log), 'preview-'));
  const program = job.previews.some(({ open }) => open) ? findBrowser(project.env) : undefined;
  const browser = program && { program, playwright: unpackPlaywright(dirname(folder)) };
  writeFileSync(join(folder, 'job.json'), JSON.stringify({ ...job, browser }));
  const command = commandLine([
    process.execPath,
    join(PLUGIN_ROOT, 'helper/dist/preview-driver.cjs'),
    join(folder, 'job.json'),
  ]);
  const seconds = Math.min(project.seconds, (job.previews.length + 2) * (job.timeout + 120));
  const onHeartbeat = (elapsed: number): void =>
    project.say(`  the ${edits === after ? 'new' : 'old'} side has run for ${elapsed.toFixed(0)} s`);
  const ran = await runAsWritten(project, scratch, { command, env: project.env }, edits, {
    seconds,
    signal,
    onHeartbeat,
  });
  const written = readText(join(folder, 'takes.json'))?.replaceAll(JSON.stringify(scratch.root).slice(1, -1), '.');
  const fault = ran.unprepared ?? (ran.timedOutAfter ? `it still ran after ${seconds} s.` : quoteError(ran.output));
  const takes = written ? (JSON.parse(written) as Take[]) : job.previews.map(() => cutShort(fault));
  // A command may leave a link to a file that the sandbox hid from it.
  const read = (path = ''): Buffer | undefined =>
    unlessUnreadable(() => {
      const real = realpathSync.native(path);
      return isWithin(realpathSync.native(folder), real) && statSync(real).size <= LARGEST_FILE
        ? readFileSync(real)
        : undefined;
    });
  return takes.map((take) => ({
    ...take,
    image: read(take.image),
    frames: take.frames.flatMap((path) => read(path) ?? []),
    video: read(take.video),
  }));
}

/** Takes each entry on both sides, and again for as long as a difference may be one between runs. */
export async function runSides(sides: Sides): Promise<Runs[]> {
  const { project, plan } = sides;
  // The clock runs on from there, since a stopped one would stop a page's timers.
  const now = plan.date ? Date.parse(`${plan.date.padEnd(16, 'T12:00')}Z`) : Math.floor(Date.now() / HOUR_MS) * HOUR_MS;
  // Built files are ignored by git, so both sides would run the same ones. A development server builds for itself.
  const scripts = /\b(dev|vite)$|\bdev\b/.test(plan.serve ?? '') ? [] : detectCommands(project.root);
  const job = { timeout: DEFAULT_TIMEOUT, ...plan, now, build: scripts.find((command) => /\bbuild$/.test(command)) };
  const isApart = await canRunTwiceAtOnce(project);

  async function takeAll(first: Scratch, second: Scratch): Promise<Runs[]> {
    const takeBefore = (): Promise<Seen[]> => runSide(sides, job, first, sides.before);
    const takeBoth = async (): Promise<Seen[][]> => {
      const before = takeBefore();
      if (first === second) await before;
      const both = [before, runSide(sides, job, second, sides.after)];
      await Promise.allSettled(both);
      return Promise.all(both);
    };
    const [befores = [], afters = []] = await takeBoth();
    const runs = befores.map((before, at): Runs => ({ before: [before], after: [afters[at] as Seen] }));
    const add = (side: keyof Runs, seen: Seen[] = []): void => seen.forEach((each, at) => runs[at]?.[side].push(each));
    const differing = (): Comparison[] =>
      runs
        .filter(({ before }) => !before[0].isCutShort)
        .map(compare)
        .filter(({ changed }) => changed);
    if (differing().length > 0) add('before', await takeBefore());
    const [again, alsoAgain] = differing().some(({ isOfDigits }) => isOfDigits) ? await takeBoth() : [];
    add('before', again);
    add('after', alsoAgain);
    return runs;
  }

  return withScratch(project, (first) =>
    isApart ? withScratch(project, (second) => takeAll(first, second)) : takeAll(first, first),
  );
}
