// Compares the statements of a change's files with those that the base had.
import { diffRuns } from '../../../core/diff-runs.ts';
import { ancestorsOf, codeKey, isWithin, listStatements } from '../../../testing/syntax/nodes.ts';
import { isParsed, type Parsed, type Source, type Syntax } from '../../../testing/syntax/source.ts';
import { listInlineTests } from '../../../testing/syntax/tests.ts';

export interface Statement {
  source: Parsed;
  node: Syntax;
  /** Stands for its own code, without the statements inside it. */
  key: string;
}

export interface Changed extends Statement {
  /** `carried`: it was only moved or renamed, or it stands beside one that was removed. */
  how: 'added' | 'edited' | 'carried';
  was?: Syntax;
}

/** A shorter stretch that turns up elsewhere may be chance, or a new order that matters. */
const SHORTEST_MOVE = 3;
const MOST_COMPARED = 2500;

function statementsOf(source: Source | undefined): Statement[] {
  if (!isParsed(source)) return [];
  const tests = listInlineTests(source);
  return listStatements(source)
    .filter((node) => !tests.some((each) => isWithin(node, each)))
    .map((node) => ({ source, node, key: codeKey(node, source.language) }));
}

/** From 0 to 1. It counts for more that the old statement's words are all still there than that few were added. */
function likeness({ key: one }: Statement, { key: other }: Statement): number {
  const [mine = [], theirs = []] = [one, other].map((key) => [...new Set(key.split(/[\s()]+/))]);
  const known = new Set(theirs);
  const shared = mine.filter((word) => known.has(word)).length;
  return (3 * shared) / (2 * mine.length + theirs.length);
}

/** Takes the old statement that this one is an edit of out of `removed`. */
function takeEarlier(statement: Statement, removed: Statement[], rivals: readonly Statement[]): Statement | undefined {
  if (removed.length * rivals.length > MOST_COMPARED) return undefined;
  const alike = (all: readonly Statement[]): Statement[] => all.filter(({ node }) => node.type === statement.node.type);
  const [best] = alike(removed).toSorted((a, b) => likeness(b, statement) - likeness(a, statement));
  const isOnly = removed.length === 1 && rivals.length === 1;
  const isBest = (old: Statement): boolean =>
    likeness(old, statement) >= 0.5 && alike(rivals).every((each) => likeness(old, each) <= likeness(old, statement));
  return isOnly ? removed.pop() : best && isBest(best) ? removed.splice(removed.indexOf(best), 1)[0] : undefined;
}

/** The unchanged statements that crossed the edge of a block which both sides have, such as an `if` that guarded them. */
function findCrossed(
  old: readonly Statement[],
  now: readonly Statement[],
  differing: ReadonlySet<Statement>,
): Statement[] {
  const [before = [], after = []] = [old, now].map((all) => all.filter((each) => !differing.has(each)));
  const places = new Map([before, after].flatMap((all) => all.map(({ node }, at) => [node, at] as const)));
  const statements = new Set([...old, ...now].map(({ node }) => node));
  // Undefined where the block around it is itself new or gone.
  const holderOf = ({ node }: Statement): number | undefined => {
    const holder = ancestorsOf(node).find((each) => statements.has(each));
    return holder ? places.get(holder) : -1;
  };
  return after.filter((each, at) => {
    const [was, is] = [holderOf(before[at] ?? each), holderOf(each)];
    return was !== undefined && is !== undefined && was !== is;
  });
}

/** Each file comes as it was, as it was but with the change's renames, and as it is. */
export function compareStatements(files: readonly (Source | undefined)[][]): { changed: Changed[]; removed: string[] } {
  const sides = files.map(([before, renamed, after]) => {
    const old = statementsOf(renamed);
    return { asWritten: before === renamed ? old : statementsOf(before), old, now: statementsOf(after) };
  });
  const runs = sides.flatMap(({ old, now }) => diffRuns(old, now, ({ key }) => key).map((run) => ({ ...run, now })));
  const stretches = (all: readonly Statement[]): Statement[][] =>
    all.map((_, at) => all.slice(at, at + SHORTEST_MOVE)).filter(({ length }) => length === SHORTEST_MOVE);
  const keyOf = (stretch: readonly Statement[]): string => stretch.map(({ key }) => key).join('\n');
  const left = new Map(runs.flatMap(({ removed }) => stretches(removed)).map((each) => [keyOf(each), each]));
  const moves = runs.flatMap(({ added }) => stretches(added)).filter((stretch) => left.has(keyOf(stretch)));
  const moved = new Set(moves.flatMap((stretch) => [...stretch, ...(left.get(keyOf(stretch)) ?? [])]));

  const changed = new Map<Syntax, Changed>();
  const carry = (statement: Statement | undefined): void => {
    if (statement && !changed.has(statement.node)) changed.set(statement.node, { ...statement, how: 'carried' });
  };
  for (const { removed, added, newAt, now } of runs) {
    const [gone, fresh] = [removed.filter((each) => !moved.has(each)), added.filter((each) => !moved.has(each))];
    for (const statement of fresh) {
      const was = takeEarlier(statement, gone, fresh)?.node;
      changed.set(statement.node, { ...statement, how: was ? 'edited' : 'added', was });
    }
    for (const statement of [...added, ...(gone.length > 0 ? [now[newAt - 1], now[newAt + added.length]] : [])])
      carry(statement);
  }
  const differing = new Set(runs.flatMap(({ removed, added }) => [...removed, ...added]));
  for (const statement of sides.flatMap(({ old, now }) => findCrossed(old, now, differing)))
    changed.set(statement.node, { ...statement, how: 'added' });
  for (const { asWritten, now } of sides.filter((side) => side.asWritten !== side.old)) {
    const written = new Set([...asWritten, ...now.filter(({ node }) => changed.has(node))].map(({ key }) => key));
    const renamed = now.filter(({ key }) => !written.has(key));
    // A test of a renamed function runs what is inside it.
    now.filter(({ node }) => renamed.some((each) => isWithin(node, each.node))).forEach(carry);
  }
  return { changed: [...changed.values()], removed: runs.flatMap(({ removed }) => removed.map(({ key }) => key)) };
}
