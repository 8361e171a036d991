// Gives each site its verdict, with as few and as short runs as will do.
import pLimit from 'p-limit';
import { groupBy } from '../../core/group-by.ts';
import { isWithin } from '../../testing/syntax/nodes.ts';
import type { Site } from './breaks/sites.ts';
import { ownPlaces, placesOf, tryMutants, type Bench, type Mutant, type Trial } from './trials.ts';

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

/** Two faults cannot share a run if they overlap, or if one may undo the other, as dropping both `push` and `pop` does. */
function clash(a: Mutant, b: Mutant): boolean {
  const mayCancel = a.fault.kind === b.fault.kind && (a.fault.kind === 'drop' || a.fault.kind === 'operator');
  return a.site.source === b.site.source && (mayCancel || (a.fault.from <= b.fault.to && b.fault.from <= a.fault.to));
}

/** Whether this fault switches off a branch in which no test ever is. It can hardly be caught, so it joins other such. */
function isLikelySurvivor({ reach, sites }: Bench, { site, fault }: Mutant): boolean {
  const branch = site.statement?.children.find(({ field }) => field === 'consequence');
  const first =
    branch && sites.find((each) => each.source === site.source && each.probe && isWithin(each.probe, branch));
  return !site.statement || (fault.kind === 'never' && first !== undefined && reach?.runnersOf(first).size === 0);
}

export interface MutantPlan {
  hasTime: () => boolean;
  /** Is told of every trial, since a test that fails in one has shown that it checks something. */
  onTrial: (mutants: readonly Mutant[], trial: Trial) => void;
  say: (line: string) => void;
}

/**
 * A mutant first meets the tests that are likeliest to catch it. Those that get through meet all the other tests that
 * reach them together, since most will survive there too. Only if that run fails are they tried in halves.
 */
export async function runMutants(
  bench: Bench,
  sites: readonly Site[],
  { hasTime, onTrial, say }: MutantPlan,
): Promise<Map<Site, Tried>> {
  const own = ownPlaces(bench);
  const allPlaces = new Set(bench.control.now.tests.map(({ file = '' }) => file));
  const tried = new Map<Site, Tried>(
    sites.flatMap((site) => (site.breaks[0] ? [[site, { site, fault: site.breaks[0], result: 'not-run' }]] : [])),
  );
  const fresh = new Set<Site>();
  const limit = pLimit(bench.copies.width() + 1);
  const run = async (mutants: readonly Mutant[], places?: readonly string[]): Promise<Tried['result']> => {
    const trial = await limit(() => (hasTime() ? tryMutants(bench, mutants, places) : undefined));
    if (trial) onTrial(mutants, trial);
    for (const { site } of mutants) if (!trial?.isRemembered) fresh.add(site);
    return trial?.result ?? 'not-run';
  };
  let finished = 0;
  const settle = (mutant: Mutant, result: Tried['result']): void => {
    const { site } = mutant;
    tried.set(site, { ...mutant, result });
    if (result !== 'not-run')
      say(
        `  mutant ${++finished} of ${tried.size}, ${site.source.path}:${site.lines[0]}: ${result}${fresh.has(site) ? '' : ', as before'}`,
      );
  };

  async function tryAlone(site: Site, places: readonly string[] | undefined, from = 0): Promise<Tried> {
    const mutant = { site, fault: site.breaks[from] } as Mutant;
    const result = await run([mutant], places);
    return result === 'invalid' && from + 1 < Math.min(site.breaks.length, MOST_TRIES)
      ? tryAlone(site, places, from + 1)
      : { ...mutant, result };
  }

  async function confirm(mutants: readonly Mutant[]): Promise<void> {
    const reached = mutants.map(({ site }) => placesOf(bench, site));
    const places = reached.includes(undefined) ? undefined : [...new Set(reached.flatMap((each) => each ?? []))];
    const [only] = mutants;
    if (only && mutants.length === 1) {
      const last = await tryAlone(only.site, places, only.site.breaks.indexOf(only.fault));
      return settle(last, last.result);
    }
    const apart = mutants.filter((one, at) => !mutants.slice(0, at).some((other) => clash(one, other)));
    const result = only && (await run(apart, places));
    if (result === 'survived' || result === 'not-run') for (const mutant of apart) settle(mutant, result);
    const middle = Math.ceil(apart.length / 2);
    const halves = result === 'caught' || result === 'invalid' ? [apart.slice(0, middle), apart.slice(middle)] : [];
    const rest = [...halves, mutants.filter((each) => !apart.includes(each))];
    await Promise.all(rest.filter(({ length }) => length > 0).map(confirm));
  }

  const unconfirmed: Mutant[] = [];
  async function tryFirst(site: Site): Promise<void> {
    if (isLikelySurvivor(bench, tried.get(site) as Mutant)) return void unconfirmed.push(tried.get(site) as Mutant);
    const places = placesOf(bench, site);
    const first = own.length > 0 && (places?.some((place) => own.includes(place)) ?? true) ? own : places?.slice(0, 1);
    const last = await tryAlone(site, first);
    if (last.result !== 'survived' || !first || (places ?? [...allPlaces]).every((place) => first.includes(place)))
      return settle(last, last.result);
    const ran = await bench.control.narrow(first);
    if (bench.control.whole.every((suite) => ran.includes(suite))) settle(last, last.result);
    else unconfirmed.push(last);
  }

  await Promise.all(spread([...tried.keys()]).map(tryFirst));
  await confirm(unconfirmed);
  return tried;
}
