// Who reaches what. A probe before each changed statement logs that it ran, and one at the start of each test in the
// change's test files logs that the test began. What a process logs between two such starts belongs to the first:
//
//     -3  (the test "rounds" begins)   7  8   -4  (the next test begins)   7
import { posix } from 'node:path';
import { groupBy } from '../../core/group-by.ts';
import { onceEach } from '../../core/once.ts';
import type { Edit } from '../../testing/copy/edits.ts';
import { isBodyExpression, listStatements } from '../../testing/syntax/nodes.ts';
import { MOST_HITS } from '../../testing/syntax/probe-code.ts';
import { takesProbe, withCrashes, withProbes } from '../../testing/syntax/probes.ts';
import { isParsed, type Parsed, type Source, type Syntax } from '../../testing/syntax/source.ts';
import { listTests, type DeclaredTest } from '../../testing/syntax/tests.ts';
import type { Site } from './breaks/sites.ts';

/** What one probe stands for: statements of the change, the start of a test, or that its file was loaded or run. */
interface Probe {
  source: Parsed;
  statement?: Syntax;
  test?: DeclaredTest;
  /** It is in a test, or in a file that has no changed statement. */
  isOfTests?: boolean;
}

/** One line of the log. */
export interface Hit {
  probe: Probe;
  process: string;
  /** The test file or the Go package that was running, where the language can tell. */
  who: string;
}

export interface Probes {
  all: Probe[];
  edits: (log: string) => Edit[];
}

export interface Reach {
  /** The test files that ran a site, or '' where that is not known. One file stands for a Go package. Empty if nothing did. */
  runnersOf: (site: Site) => ReadonlyMap<string, number>;
  /** The statements that ran during a test. */
  during: (test: DeclaredTest) => ReadonlySet<Syntax> | undefined;
  /** Those, and the ones that ran in its process before any test did, or too often to be logged. */
  mayAffect: (test: DeclaredTest) => ReadonlySet<Syntax>;
  /** Whether any probe of this file logged. */
  hasRun: (path: string) => boolean;
  hasLogged: boolean;
}

function firstStatement(source: Parsed, body: Syntax): Syntax | undefined {
  const first = isBodyExpression(body, source.language) ? body : listStatements(source, body)[0];
  return first && takesProbe(source, first) ? first : undefined;
}

/** A file that declares no test that we know, such as a C program, gets a probe at its first statements instead. */
function testProbes(source: Parsed): Probe[] {
  const tests = listTests(source);
  if (tests.length > 0)
    return tests
      .map((test) => ({ source, test, statement: firstStatement(source, test.body) }))
      .filter(({ statement }) => statement);
  const statements = source.language.isCompiled
    ? listStatements(source).filter((each) => takesProbe(source, each))
    : [];
  return statements.slice(-3).map((statement) => ({ source, statement }));
}

export function planProbes(sites: readonly Site[], testSources: readonly (Source | undefined)[]): Probes {
  const ofSites = new Map(sites.flatMap(({ source, probe }) => (probe && isParsed(source) ? [[probe, source]] : [])));
  const own = [
    ...Array.from(ofSites, ([statement, source]) => ({ source, statement })),
    ...testSources
      .filter(isParsed)
      .flatMap(testProbes)
      .map((probe) => ({ ...probe, isOfTests: true })),
  ];
  const changed = new Set(ofSites.values());
  const sources = [...new Set(own.map(({ source }) => source))];
  const all: Probe[] = [...sources.map((source) => ({ source, isOfTests: !changed.has(source) })), ...own];
  const numbered = groupBy([...all.entries()], ([, { source }]) => source.path);
  const edits = (log: string): Edit[] =>
    sources.map((source, id) => {
      const probes = numbered
        .get(source.path)
        ?.flatMap(([at, { statement }]) => (statement ? [[statement, at] as const] : []));
      return { path: source.path, text: withProbes(source, new Map(probes), log, id) };
    });
  return { all, edits };
}

/** The edits that make each of these sites fail when it is reached. */
export function crashEdits(sites: readonly Site[]): Edit[] {
  const probed = sites.flatMap(({ source, probe }) => (probe && isParsed(source) ? { source, probe } : []));
  return [...groupBy(probed, ({ source }) => source.path)].map(([path, own]) => ({
    path,
    text: withCrashes(own[0]?.source as Parsed, [...new Set(own.map(({ probe }) => probe))]),
  }));
}

export function readHits({ all }: Probes, log: string): Hit[] {
  return log
    .split('\n')
    .slice(0, -1)
    .flatMap((line) => {
      const [id, process = '', who = ''] = line.split('\t');
      const probe = all[Number(id)];
      return probe ? { probe, process, who } : [];
    });
}

/** What a probe calls this test file. Go runs a package at a time. */
export const placeOf = (file: string): string => (file.endsWith('.go') ? posix.dirname(file) : file);

/**
 * Gives the test file that a probe means, or ''. `testPaths` are the files that the runner named. A probe may give a path
 * from another folder, or a program's.
 */
export function makeFileFinder(testPaths: readonly string[]): (who: string) => string {
  const files = new Map(testPaths.map((path) => [placeOf(path), path]));
  return onceEach((who) => {
    const fitting = [...files].filter(([place]) => who && place.endsWith(`/${who}`));
    return files.get(who) ?? (fitting.length === 1 ? (fitting[0]?.[1] ?? '') : '');
  });
}

export function readReach(probes: Probes, log: string, testPaths: readonly string[]): Reach {
  const fileOf = makeFileFinder(testPaths);
  const runners = new Map<Syntax | undefined, Map<string, number>>();
  const [windows, shared] = [new Map<DeclaredTest, Set<Syntax>>(), new Map<string, Set<Syntax>>()];
  const [open, channels, hits] = [
    new Map<string, Set<Syntax>>(),
    new Map<DeclaredTest, string>(),
    new Map<string, number>(),
  ];
  const ranFiles = new Set<string>();
  const setIn = <Key>(map: Map<Key, Set<Syntax>>, key: Key): Set<Syntax> =>
    map.get(key) ?? (map.set(key, new Set()).get(key) as Set<Syntax>);
  for (const { probe, process, who } of readHits(probes, log)) {
    const { source, statement, test } = probe;
    const channel = `${process} ${who}`;
    ranFiles.add(source.path);
    if (test) {
      open.set(channel, setIn(windows, test));
      channels.set(test, channel);
    } else if (statement) {
      const key = `${source.path} ${statement.from} ${statement.to} ${channel}`;
      hits.set(key, (hits.get(key) ?? 0) + 1);
      (open.get(channel) ?? setIn(shared, channel)).add(statement);
      if (hits.get(key) === MOST_HITS) setIn(shared, channel).add(statement);
      const [counts, place] = [runners.get(statement) ?? new Map<string, number>(), fileOf(who)];
      runners.set(statement, counts.set(place, (counts.get(place) ?? 0) + 1));
    }
  }
  return {
    runnersOf: ({ probe }) => (probe ? (runners.get(probe) ?? new Map<string, number>()) : new Map([['', 1]])),
    during: (test) => windows.get(test),
    mayAffect: (test) => new Set([...(windows.get(test) ?? []), ...(shared.get(channels.get(test) ?? '') ?? [])]),
    hasRun: (path) => ranFiles.has(path),
    hasLogged: ranFiles.size > 0,
  };
}
