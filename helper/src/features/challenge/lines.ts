// What is reported of each changed line.
import type { LineOutcome, MutantOutcome } from '../../core/process/record/challenge.ts';
import { isWithin } from '../../testing/syntax/nodes.ts';
import { isParsed } from '../../testing/syntax/source.ts';
import { ELSEWHERE, isConditional, ONLY_LOGS } from './breaks/excuses.ts';
import type { Site } from './breaks/sites.ts';
import { innerSites, type Tried } from './mutants.ts';

type Verdict = Pick<LineOutcome, 'state' | 'why'>;

/** Where several sites share a line, the first of these states that one of them has is the line's. */
const WORST_FIRST = ['survived', 'unreached', 'unchecked', 'caught'];
const LONGEST_LINE = 160;

export const NO_TIME = 'it did not fit in the time';

export interface Evidence {
  tried: ReadonlyMap<Site, Tried>;
  unreached: ReadonlySet<Site>;
  /** Why no line can be said to have been missed, if that is so. */
  doubt?: string;
}

function verdictOf(site: Site, sites: readonly Site[], evidence: Evidence): Verdict {
  const { tried, unreached, doubt } = evidence;
  const { source, statement, why } = site;
  const isElsewhere = (): boolean => statement !== undefined && isParsed(source) && isConditional(statement, source);
  const missed = (state: Verdict['state'], reason: string): Verdict =>
    doubt || isElsewhere() ? { state: 'unchecked', why: doubt ?? ELSEWHERE } : { state, why: reason };
  if (why) return { state: 'unchecked', why };
  if (unreached.has(site)) return missed('unreached', 'no test runs it');
  const inner = innerSites(site, sites).map((each) => verdictOf(each, sites, evidence));
  if (inner.length > 0)
    return (
      inner.find(({ state }) => state === 'caught') ??
      inner.find(({ state }) => state !== 'unreached') ??
      missed('unreached', 'no test runs it')
    );
  const result = tried.get(site)?.result;
  if (result === 'caught') return { state: 'caught', why: 'a test fails when it is broken' };
  if (result === 'survived') return missed('survived', 'no test fails when it is broken');
  return {
    state: 'unchecked',
    why: result === 'not-run' ? NO_TIME : (doubt ?? 'no way to break it was found that still compiles'),
  };
}

export function accountForLines(sites: readonly Site[], evidence: Evidence): LineOutcome[] {
  const lines = new Map<string, LineOutcome>();
  const rank = ({ state, why }: Verdict): number =>
    why === ONLY_LOGS ? WORST_FIRST.length : WORST_FIRST.indexOf(state);
  for (const site of sites.filter((each) => each.lines.length > 0)) {
    const [file, verdict] = [site.source.path, verdictOf(site, sites, evidence)];
    for (const line of site.lines) {
      const held = lines.get(`${file}:${line}`);
      if (!held || rank(verdict) < rank(held)) lines.set(`${file}:${line}`, { file, line, ...verdict });
    }
  }
  return [...lines.values()].toSorted((a, b) => a.file.localeCompare(b.file) || a.line - b.line);
}

function describeMutant({ site: { source }, fault, result }: Tried): MutantOutcome {
  const { text, lineAt, path } = source;
  const { from, to, shown = fault.text } = fault;
  // A piece that is put back may begin at the end of the line above.
  const lead = /^[\s,]*\n\s*/.exec(text.slice(from, to))?.[0].length ?? 0;
  const start = text.lastIndexOf('\n', from + lead - 1) + 1;
  const column = Math.max(start, from + lead - LONGEST_LINE / 2);
  const firstLine = (part: string): string => (part.trim().split('\n', 1)[0] ?? '').trim().slice(0, LONGEST_LINE);
  const rest = text.slice(to, to + LONGEST_LINE).split('\n', 1)[0];
  const after =
    lead > 0 || (!shown.trim() && /^\s*$/.test(text.slice(start, from)) && text[to - 1] === '\n')
      ? shown.replace(/^[\s,]*/, '')
      : text.slice(column, from) + shown + rest;
  return {
    file: path,
    line: lineAt(from + lead),
    before: firstLine(text.slice(column, column + 2 * LONGEST_LINE)),
    after: firstLine(after),
    result,
  };
}

/** A branch that can be switched off unnoticed is one gap, however many statements it holds. */
export function listMutants(tried: readonly Tried[], lines: readonly LineOutcome[]): MutantOutcome[] {
  const guards = tried.filter(({ result, fault }) => result === 'survived' && fault.kind === 'never');
  const isImplied = ({ site, fault, result }: Tried): boolean =>
    result === 'survived' &&
    guards.some(
      (guard) =>
        guard.site.source === site.source &&
        guard.site.statement?.children.some((child) => child.field === 'consequence' && isWithin(fault, child)),
    );
  const excused = new Set(
    lines.filter(({ state }) => state === 'unchecked').map(({ file, line }) => `${file}:${line}`),
  );
  const distinct = new Map(
    tried.map((each) => [`${each.site.source.path} ${each.fault.from} ${each.fault.text}`, each]),
  );
  return [...distinct.values()]
    .filter((each) => !isImplied(each))
    .map((each): MutantOutcome => {
      const isExcused = each.result === 'survived' && excused.has(`${each.site.source.path}:${each.site.lines[0]}`);
      return { ...describeMutant(each), ...(isExcused && { result: 'unchecked' }) };
    })
    .toSorted((a, b) => a.file.localeCompare(b.file) || a.line - b.line);
}
