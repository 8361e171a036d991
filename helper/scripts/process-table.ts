import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { COMMANDS, flagsOf, GROUPS, type Command } from '../src/core/commands.ts';
import { groupBy } from '../src/core/group-by.ts';
import { readGraph } from './graphs.ts';

interface TieredNodes {
  tier: number;
  nodes: string[];
}

/** The parts of a graph that the tables show. */
interface Graph {
  nodes: { id: string; who: string; phase?: string; passes: string }[];
  sets: Record<string, string[]>;
  lanes: Record<string, { summary: string; only?: string[]; skip?: string[]; tier?: number }>;
  risk: { default: number; signOff: number; floors: TieredNodes[]; autonomous: TieredNodes };
  targets: Record<string, string>;
}

const TIERS = [1, 2, 3, 4, 5];

function listNames(names: string[]): string {
  return names.map((name) => `\`${name}\``).join(', ');
}

function renderTable(header: string[], rows: string[][]): string {
  return [header, header.map(() => '---'), ...rows]
    .map((cells) => `| ${cells.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |`)
    .join('\n');
}

function describeSelection({ only, skip = [] }: Graph['lanes'][string]): string {
  if (only) return `only ${listNames(only)}`;
  return skip.length > 0 ? `all but ${listNames(skip)}` : 'all';
}

function describeFloor({ floors, signOff, autonomous }: Graph['risk'], tier: number): string {
  const kept = listNames(floors.filter((floor) => floor.tier <= tier).flatMap(({ nodes }) => nodes));
  const parts = [kept || 'nothing'];
  if (tier >= signOff) parts.push('a named security sign-off');
  if (tier <= autonomous.tier) parts.push(`completes without ${listNames(autonomous.nodes)}`);
  return parts.join('; ');
}

function renderTables({ nodes, sets, lanes, risk, targets }: Graph): Record<string, string> {
  return {
    nodes: renderTable(
      ['Node', 'Who', 'Starts phase', 'Passes when'],
      nodes.map(({ id, who, phase, passes }) => [listNames([id]), who, phase ? listNames([phase]) : '', passes]),
    ),
    lanes: renderTable(
      ['Lane', 'In short', 'Nodes', 'Tier'],
      Object.entries(lanes).map(([name, lane]) => [
        listNames([name]),
        lane.summary,
        describeSelection(lane),
        String(lane.tier ?? risk.default),
      ]),
    ),
    sets: renderTable(
      ['Set', 'Nodes'],
      Object.entries(sets).map(([name, members]) => [listNames([name]), listNames(members) || 'none']),
    ),
    floors: renderTable(
      ['Tier', 'Cannot be skipped'],
      TIERS.map((tier) => [String(tier), describeFloor(risk, tier)]),
    ),
    targets: renderTable(
      ['Target', 'Node'],
      Object.entries(targets).map(([name, node]) => [listNames([name]), listNames([node])]),
    ),
  };
}

function describeCommand([name, command]: [string, Command]): string {
  const { operands = '', summary, page } = command;
  const usage = `\`${`${name} ${operands}`.trim()}\``;
  const all = flagsOf(command);
  const firstWith = (flag: (typeof all)[number]): string | undefined =>
    Object.entries(COMMANDS).find(([, other]) =>
      flagsOf(other).some(
        (each) => each.usage === flag.usage && each.help === flag.help && each.choices?.join() === flag.choices?.join(),
      ),
    )?.[0];
  const repeated = [...groupBy(all, (flag) => firstWith(flag) ?? name)].filter(([other]) => other !== name);
  const shared = repeated.map(
    ([other, own]) => `\n  - ${listNames(own.map((flag) => flag.name))}: as for \`${other}\`.`,
  );
  const flags = all
    .filter((flag) => firstWith(flag) === name)
    .map(({ usage: flag, help, choices }) => {
      const named =
        choices && !choices.every((choice) => help.includes(choice)) ? ` One of ${listNames([...choices])}.` : '';
      return `\n  - \`${flag}\`: ${help}.${named}`;
    });
  return `- ${page ? `[${usage}](${page})` : usage}: ${summary}.${[...flags, ...shared].join('')}`;
}

function fill(page: string, tables: Record<string, string>): string {
  return Object.entries(tables).reduce((text, [name, table]) => {
    const [open, close] = [`<!-- table:${name} -->`, `<!-- /table:${name} -->`];
    const start = text.indexOf(open);
    const end = text.indexOf(close, start);
    if (start < 0 || end < 0) {
      throw new Error(`The page has no place for the ${name} table. Add ${open} and, after it, ${close}.`);
    }
    return `${text.slice(0, start)}${open}\n\n${table}\n\n${text.slice(end)}`;
  }, page);
}

/** Returns the page with each table between its markers rendered from the graph. */
export function fillProcessTables(page: string, graph: Graph): string {
  return fill(page, renderTables(graph));
}

/** Returns the page with the list of verbs rendered from the table of commands. */
export function fillCommands(page: string): string {
  const groups = Object.entries(GROUPS).map(
    ([group, commands]) => `### ${group}\n\n${Object.entries(commands).map(describeCommand).join('\n')}`,
  );
  return fill(page, { commands: groups.join('\n\n') });
}

if (process.argv[1] === import.meta.filename) {
  const root = join(import.meta.dirname, '..', '..');
  const page = join(root, 'docs', 'process.md');
  const graph = readGraph('work-item');
  writeFileSync(page, fillProcessTables(readFileSync(page, 'utf8'), graph));
  const commands = join(root, 'docs', 'commands.md');
  writeFileSync(commands, fillCommands(readFileSync(commands, 'utf8')));
}
