export interface Risk {
  tier: number;
  reason: string;
}
/** The shape of `helper/loops/*.yaml`. Each file is validated against `graph.schema.json` at bundle time. */
export interface Graph {
  name: string;
  nodes: Node[];
  codeOpensAt: string;
  required: string[];
  options: string[];
  sets: Record<string, string[]>;
  lanes: Record<string, Lane>;
  risk: { default: number; sensitive: number; signOff: number; floors: TieredNodes[]; autonomous: TieredNodes };
  targets: Record<string, string>;
}

export interface Node {
  id: string;
  who: 'person' | 'agent' | 'helper';
  phase?: string;
  passes: string;
  step?: string;
  /** The shipped agent that does this review. */
  reviewer?: string;
  optional?: boolean;
  optIn?: boolean;
  checks?: string[];
  document?: NodeDocument;
  gate?: { approves: 'selection' | 'documents' | 'reading' | 'result'; of?: string[] };
}

export interface NodeDocument {
  /** A `spec` is approved, a `review` is stamped, and the helper writes what is `derived`. */
  role: 'spec' | 'tasks' | 'record' | 'review' | 'derived';
  names: [string, ...string[]];
  sections: string[];
  /** With `logic`, it stands while only tests, styles and prose change, unless a person asked for that. */
  staleAfter?: 'any-change' | 'logic' | 'request-changes';
}

export interface Lane {
  summary: string;
  only?: string[];
  skip?: string[];
  /** Nodes that are walked only in a repository that keeps capability docs. */
  withCapabilityDocs?: string[];
  tier?: number;
}

interface TieredNodes {
  tier: number;
  nodes: string[];
}

export function indexOf(graph: Graph, id: string): number {
  return graph.nodes.findIndex((node) => node.id === id);
}

export function nodeNamed(graph: Graph, id: string): Node | undefined {
  return graph.nodes.find((node) => node.id === id);
}

/** The nodes from the first through this one. */
export function nodesThrough(graph: Graph, node: Node): Node[] {
  return graph.nodes.slice(0, indexOf(graph, node.id) + 1);
}

export function isBeforeCode(graph: Graph, node: Node): boolean {
  return indexOf(graph, node.id) < indexOf(graph, graph.codeOpensAt);
}

export function phaseOf(graph: Graph, node: Node): string {
  return nodesThrough(graph, node).findLast(({ phase }) => phase)?.phase ?? 'not-started';
}

/** Replaces each name of a set by its nodes. */
export function expand(graph: Graph, names: readonly string[]): string[] {
  return names.flatMap((name) => (Object.hasOwn(graph.sets, name) ? (graph.sets[name] ?? []) : [name]));
}

export function documentNames(graph: Graph): string[] {
  return graph.nodes.flatMap((node) => node.document?.names ?? []);
}

/** Node -> why it is not walked. A node that is absent is walked. */
export type Skips = ReadonlyMap<string, Skip>;

export interface Skip {
  note: string;
  /** Who left it out, if anyone chose to. */
  by?: string;
}
