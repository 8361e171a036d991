// Whether the tests see the changed code at all.
import { posix } from 'node:path';
import { sha256 } from '../../core/hash.ts';
import type { TestOutcome } from '../../core/process/record/challenge.ts';
import { readCache } from '../../repo/files/disk.ts';
import { runGit } from '../../repo/git/git.ts';
import { listIgnored } from '../../repo/git/status.ts';
import { findStrangers } from './bites.ts';
import type { Site } from './breaks/sites.ts';
import { withRole, type ChangedFile } from './change.ts';
import { passesLike } from './control.ts';
import type { ChallengePlan } from './plan.ts';
import { crashEdits } from './reach.ts';
import type { Bench } from './trials.ts';

const BUILD_FOLDERS = /(^|\/)(dist|build|lib|out|cjs|esm)\/$/;

/** Built code that the tests may load in place of the source: a changed file, or an ignored folder that the project names. */
export function findBuilt(root: string, files: readonly ChangedFile[]): string | undefined {
  const folders = listIgnored(root).filter((path) => BUILD_FOLDERS.test(path));
  const named = (path: string): string => `[/"']${posix.basename(path)}/|/${posix.basename(path)}["']`;
  const folder = folders.find((path) => runGit(root, ['grep', '-q', '-I', '--untracked', '-E', named(path)]).ok);
  return folder ?? withRole(files, 'built').find(({ digest }) => digest !== sha256(''))?.path;
}

/** The `build`, `compile` or `bundle` script of the project, as a command. */
export function buildCommand(root: string): string | undefined {
  const scripts = readCache<{ scripts?: Record<string, unknown> }>(`${root}/package.json`)?.scripts ?? {};
  const name = ['build', 'compile', 'bundle'].find((each) => typeof scripts[each] === 'string');
  return name && `npm run ${name}`;
}

/**
 * The sites that no test runs. A script that no probe was heard from may still run in a browser, so there the tests
 * must also pass while its changed statements fail.
 */
async function findUnreached({ sites, reach, copies, control }: Bench): Promise<Set<Site>> {
  const silent = sites.filter((site) => site.lines.length > 0 && reach?.runnersOf(site).size === 0);
  const isSure = ({ source }: Site): boolean =>
    /script|tsx/.test(source.language?.grammar ?? '') ? Boolean(reach?.hasRun(source.path)) : Boolean(reach?.hasLogged);
  const unsure = silent.filter((site) => !isSure(site));
  if (unsure.length === 0) return new Set(silent);
  const run = await copies.run(await control.narrow(), { edits: crashEdits(unsure), seconds: control.seconds });
  return new Set(passesLike(run, control.now.tests) ? silent : silent.filter(isSure));
}

export interface Sight {
  /** The tests that run no changed statement. */
  strangers: Set<TestOutcome>;
  unreached: Set<Site>;
  /** No test loads any changed file. */
  isBlind: boolean;
  /** A build that the command lacks, and that may be why. */
  build?: string;
  /** What else may keep the tests from the copy's code, in which case nobody is accused. */
  obstacle?: string;
}

export async function findSight(plan: ChallengePlan, bench: Bench, own: readonly TestOutcome[]): Promise<Sight> {
  const { files, project, hasBringUp, hasBuild } = plan;
  const [strangers, unreached] = await Promise.all([findStrangers(bench, own), findUnreached(bench)]);
  const isBlind =
    bench.sites.some(({ probe }) => probe) &&
    !withRole(files, 'code').some(({ path }) => bench.reach?.hasRun(path)) &&
    own.every((test) => strangers.has(test)) &&
    unreached.size > 0;
  const sight = { strangers, unreached, isBlind };
  if (!isBlind && strangers.size === 0) return sight;
  const built = hasBuild ? undefined : findBuilt(project.root, files);
  if (built) {
    const obstacle = `the tests may use ${built}, which their command does not build`;
    return { ...sight, obstacle, build: buildCommand(project.root) };
  }
  return hasBringUp ? { ...sight, obstacle: 'the tests may use a service that runs outside the copy' } : sight;
}
