import type { Command } from 'commander';
import { WORK_ITEM } from '../../process/loops.ts';
import { graphText } from '../text/reports.ts';
import { print, verb } from './verb.ts';

export function addGraphVerbs(program: Command): void {
  const graph = program.command('graph').description('the process itself');
  verb(graph, 'show [id]', 'the nodes and lanes of the process', ['graph show', 'graph show --json']).action(
    (_id: string | undefined, _options: unknown, command: Command) => print(command, WORK_ITEM, graphText),
  );
}
