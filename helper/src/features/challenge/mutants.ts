// Gives each site its verdict, with as few and as short runs as will do.
import pLimit from 'p-limit';
import { groupBy } from '../../core/group-by.ts';
import { isWithin } from '../../testing/syntax/nodes.ts';
import type { Site } from './breaks/sites.ts';
import { placeOf } from './reach.ts';
import { placesOf, tryMutant, type Bench, type Mutant, type Trial } from './trials.ts';

export interface Tried extends Mutant {
  result: Trial['result'] | 'not-run';
}

/** How many of a site's breaks may fail to compile before it is given up. */
const MOST_TRIES = 3;

/** The sites inside a loop, a case or a callback. Where one of them is caught, dropping the whole would be too. */
export function innerSites(site: Site, sites: readonly Site[]): Site[] {
  const { statement, breaks, source } = site;
  if (!statement || (breaks[0] && breaks[0].kind !== 'drop') || !/[{:|]|\bdo\b/.test(statement.text)) return [];
  return sites.filter(
    (each) =>
      each.source === source &&
      each.statement &&
      each.statement !== statement &&
      each.lines.length > 0 &&
      !each.why &&
      isWithin(each.statement, statement),
  );
}

/** One from each file in turn, so that a budget that runs out has reached them all. */
function spread(sites: readonly Site[]): Site[] {
  const ranked = [...groupBy(sites, ({ source }) => source.path).values()].flatMap((own) =>
    own.map((site, rank) => ({ site, rank })),
  );
  return ranked.toSorted((a, b) => a.rank - b.rank).map(({ site }) => site);
}

export interface MutantPlan {
  hasTime: () => boolean;
  /** Is told of every trial, since a test that fails in one has shown that it checks something. */
  onTrial: (mutant: Mutant, trial: Trial) => void;
  say: (line: string) => void;
}

/** The tests that are likeliest to catch a fault here, and then the others that reach it. Undefined stands for all. */
function stagesOf(bench: Bench, site: Site): (string[] | undefined)[] {
  const { ownFiles, control } = bench;
  const reaching = placesOf(bench, site);
  const isIn = (files: readonly string[], file: string): boolean => files.map(placeOf).includes(placeOf(file));
  const isOwnFirst = ownFiles.length > 0 && (reaching?.some((file) => isIn(ownFiles, file)) ?? true);
  const first = isOwnFirst ? ownFiles : reaching?.slice(0, 1);
  if (!first) return [undefined];
  const rest = (reaching ?? control.now.tests.map(({ file = '' }) => file)).filter((file) => !isIn(first, file));
  return rest.length === 0 ? [first] : [first, reaching && rest];
}

/** Each fault has runs of its own, since two in one run may undo each other. */
export async function runMutants(
  bench: Bench,
  sites: readonly Site[],
  { hasTime, onTrial, say }: MutantPlan,
): Promise<Map<Site, Tried>> {
  const breakable = sites.filter(({ breaks }) => breaks.length > 0);
  const limit = pLimit(bench.copies.width() + 1);
  let finished = 0;

  async function trySite(site: Site, at = 0): Promise<Tried> {
    const mutant = { site, fault: site.breaks[at] } as Mutant;
    let [result, isFresh] = ['survived' as Tried['result'], false];
    for (const files of stagesOf(bench, site)) {
      const trial = await limit(() => (hasTime() ? tryMutant(bench, mutant, files) : undefined));
      if (!trial) return { ...mutant, result: 'not-run' };
      onTrial(mutant, trial);
      [result, isFresh] = [trial.result, isFresh || !trial.isRemembered];
      if (result !== 'survived' || trial.isWhole) break;
    }
    if (result === 'invalid' && at + 1 < Math.min(site.breaks.length, MOST_TRIES)) return trySite(site, at + 1);
    const place = `${site.source.path}:${site.lines[0]}`;
    say(`  mutant ${++finished} of ${breakable.length}, ${place}: ${result}${isFresh ? '' : ', as before'}`);
    return { ...mutant, result };
  }

  const started = new Map(spread(breakable).map((site) => [site, trySite(site)]));
  return new Map(await Promise.all(breakable.map(async (site) => [site, (await started.get(site)) as Tried] as const)));
}
