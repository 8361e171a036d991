import { Option, type Command } from 'commander';
import { nodeNamed } from '../../core/process/graph.ts';
import { LOOPS, WORK_ITEM } from '../../core/process/loops.ts';
import { graphText } from '../proof/text.ts';
import { repositoryText } from '../status/text/status.ts';
import { printDecision } from './verbs.ts';
import { makeCall, names, print, verb } from '../../terminal/verb.ts';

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

export function addGraphVerbs(program: Command): void {
  const graph = program.command('graph').description('the process itself: show, repos, skip, force');
  verb(graph, 'show [id]', 'the nodes and lanes of the process', ['graph show', 'graph show --loop contribution'])
    .addOption(new Option('--loop <name>', 'which graph').choices(Object.keys(LOOPS)).default('work-item'))
    .action((_id: unknown, { loop }: { loop: keyof typeof LOOPS }, command: Command) =>
      print(command, LOOPS[loop], graphText),
    );

  verb(graph, 'repos [id]', 'declare or list the other repositories that an item spans', [
    'graph repos --repository acme/api --repository acme/web',
    'graph repos',
  ])
    .option('--repository <name...>', 'owner/name; give the whole set each time', names)
    .option('--none', 'it spans no other after all')
    .action(async (id: string | undefined, options: { repository?: string[]; none?: boolean }, command: Command) => {
      const { repositories } = await import('../repositories/repositories.ts');
      const spanned = await repositories(makeCall(command, id), options.repository ?? (options.none ? [] : undefined));
      print(
        command,
        spanned,
        () => spanned.repositories.map(repositoryText).join('\n') || `${spanned.workItem} spans no other repository.`,
      );
    });

  verb(graph, 'skip [id] [node...]', "leave nodes out for good: a person's decision", [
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
