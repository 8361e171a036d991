import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { parse } from 'yaml';
import type { Graph, Node } from '../src/core/process/graph/graph.ts';

const loops = join(import.meta.dirname, '..', 'loops');

export const GRAPH_NAMES = readdirSync(loops)
  .map((file) => basename(file, '.yaml'))
  .filter((name) => name !== 'shared');

function readYaml(name: string): unknown {
  return parse(readFileSync(join(loops, `${name}.yaml`), 'utf8'));
}

/** A graph of `helper/loops/`, with the nodes and the risk settings that it takes from `shared.yaml` filled in. */
export function readGraph(name: string): Graph {
  const shared = readYaml('shared') as Pick<Graph, 'nodes' | 'risk'>;
  const graph = readYaml(name) as Omit<Graph, 'nodes'> & { nodes: (Node | string)[] };
  const nodes = graph.nodes.map((entry) => {
    const node = typeof entry === 'string' ? shared.nodes.find(({ id }) => id === entry) : entry;
    if (!node) throw new Error(`helper/loops/${name}.yaml lists ${JSON.stringify(entry)}, which shared.yaml lacks.`);
    return node;
  });
  return { ...graph, nodes, risk: { ...shared.risk, ...graph.risk } };
}
