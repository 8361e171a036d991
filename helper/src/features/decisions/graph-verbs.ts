import { Option, type Command } from 'commander';
import { nodeNamed, type Graph } from '../../core/process/graph.ts';
import { LOOPS, WORK_ITEM } from '../../core/process/loops.ts';
import { blocks } from '../../core/text/markdown.ts';
import type { Style } from '../../terminal/style.ts';
import { aligned } from '../../terminal/table.ts';
import { makeCall, names, print, verb } from '../../terminal/verb.ts';
import { printDecision } from './verbs.ts';

interface Override {
  node?: string[];
  to?: string;
  reason?: string;
}

/** A first word that names no node or set is the item's id. */
function splitId(words: readonly string[]): [id: string | undefined, nodes: string[]] {
  const [first = '', ...rest] = words;
  return words.length === 0 || nodeNamed(WORK_ITEM, first) || Object.hasOwn(WORK_ITEM.sets, first)
    ? [undefined, [...words]]
    : [first, rest];
}

export function addShowVerb(graph: Command): void {
  verb(graph, 'show [id]', 'the nodes and lanes of the process', ['graph show', 'graph show --loop contribution'])
    .addOption(new Option('--loop <name>', 'which graph').choices(Object.keys(LOOPS)).default('work-item'))
    .action((_id: unknown, { loop }: { loop: keyof typeof LOOPS }, command: Command) =>
      print(command, LOOPS[loop], graphText),
    );
}

export function addOverrideVerbs(graph: Command): void {
  verb(graph, 'skip [id] [node...]', "leave nodes out of the chosen lane: a person's decision", [
    'graph skip critic-review --reason "no second model here"',
  ])
    .option('--node <node...>', 'the nodes or sets', names)
    .option('--reason <text>', 'why; it goes on the ticket')
    .action(async (_id: unknown, _nodes: unknown, { node = [], reason }: Override, command: Command) => {
      const { skipNodes } = await import('./override.ts');
      const [id, nodes] = splitId(command.args);
      printDecision(command, await skipNodes(makeCall(command, id), [...nodes, ...node], reason));
    });

  verb(graph, 'force [id] [node]', "waive all that is unmet before a node: a person's decision", [
    'graph force --to implementation --reason "the outage comes first"',
  ])
    .option('--to <node>', 'where to stand afterwards (default: past the current node)')
    .option('--reason <text>', 'why; it goes on the ticket')
    .action(async (_id: unknown, _node: unknown, { to, reason }: Override, command: Command) => {
      const { forceTo } = await import('./override.ts');
      const [id, [node]] = splitId(command.args);
      printDecision(command, await forceTo(makeCall(command, id), to ?? node, reason));
    });
}

export function graphText({ nodes, lanes }: Graph, style: Style): string {
  const rows = nodes.map(({ id, who, passes }) => [id, who, passes.replaceAll('`', '')]);
  const choices = Object.entries(lanes).map(([name, { summary }]) => [name, summary]);
  return blocks(
    aligned([['Node', 'Who', 'Passes when'].map(style.bold), ...rows]),
    choices.length > 0 && aligned([['Lane', 'Walks'].map(style.bold), ...choices]),
  );
}
