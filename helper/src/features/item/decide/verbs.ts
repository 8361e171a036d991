import { nodeNamed, type Graph } from '../../../core/process/graph/graph.ts';
import { LOOPS, WORK_ITEM } from '../../../core/process/graph/loops.ts';
import type { Decided } from '../../../core/process/opened.ts';
import { blocks } from '../../../core/text/markdown.ts';
import type { Style } from '../../../terminal/style.ts';
import { aligned } from '../../../terminal/table.ts';
import { print, type Verbs } from '../../../terminal/verb.ts';
import { decisionText } from '../advance/text.ts';
import type { SelectOptions } from './select.ts';

interface Reason {
  reason?: string;
}

function printDecision(decided: Decided): void {
  print(decided, (_, style) => decisionText(decided, style, true));
}

/** A first word that names no node or set is the item's id. */
function splitId(words: readonly string[]): [id: string | undefined, nodes: string[]] {
  const [first = '', ...rest] = words;
  return words.length === 0 || nodeNamed(WORK_ITEM, first) || Object.hasOwn(WORK_ITEM.sets, first)
    ? [undefined, [...words]]
    : [first, rest];
}

function graphText({ nodes, lanes }: Graph, style: Style): string {
  const rows = nodes.map(({ id, who, passes }) => [id, who, passes.replaceAll('`', '')]);
  const choices = Object.entries(lanes).map(([name, { summary }]) => [name, summary]);
  return blocks(
    aligned([['Node', 'Who', 'Passes when'].map(style.bold), ...rows]),
    choices.length > 0 && aligned([['Lane', 'Walks'].map(style.bold), ...choices]),
  );
}

export const DECISION_VERBS = {
  async select(call, options: SelectOptions) {
    const { select } = await import('./select.ts');
    printDecision(await select(call, options));
  },
  async 'request-changes'(call, { message, comment }: { message?: string; comment?: string[] }) {
    const { requestChanges } = await import('./request-changes.ts');
    printDecision(await requestChanges(call, message, comment));
  },
  async waive(call, { reason, row }: Reason & { row?: string }) {
    const { waive } = await import('./waive.ts');
    printDecision(await waive(call, reason, row));
  },
  async pause(call, { reason }: Reason) {
    const { halt } = await import('./halt.ts');
    printDecision(await halt(call, 'pause', reason));
  },
  async abandon(call, { reason }: Reason) {
    const { halt } = await import('./halt.ts');
    printDecision(await halt(call, 'abandon', reason));
  },
  'graph show': (_call, { loop }: { loop: keyof typeof LOOPS }) => print(LOOPS[loop], graphText),
  async 'graph skip'(call, { node = [], reason }: Reason & { node?: string[] }, words) {
    const { skipNodes } = await import('./override.ts');
    const [id, nodes] = splitId(words);
    printDecision(await skipNodes({ ...call, id }, [...nodes, ...node], reason));
  },
  async 'graph force'(call, { to, reason }: Reason & { to?: string }, words) {
    const { forceTo } = await import('./override.ts');
    const [id, [node]] = splitId(words);
    printDecision(await forceTo({ ...call, id }, to ?? node, reason));
  },
} satisfies Verbs;
