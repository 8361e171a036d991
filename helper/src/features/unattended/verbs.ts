import { blocks } from '../../core/text/markdown.ts';
import { PLAIN, type Style } from '../../terminal/style.ts';
import { print, printNote, type Verbs } from '../../terminal/verb.ts';
import { printable } from '../../terminal/wrap.ts';
import { actionText } from '../item/index.ts';
import type { Ran } from './run-item.ts';
import type { RunOptions } from './run.ts';

function ranText(runs: readonly Ran[], style: Style): string {
  const told = runs.map(({ workItem, ok, summary, brief }) =>
    blocks(`${(ok ? style.green : style.red)(workItem)}: ${summary}`, runs.length === 1 && brief),
  );
  return told.join('\n') || 'No item is ready or armed.';
}

function say(item: string, text: string): void {
  for (const line of text.split('\n')) printNote(`${item}: ${printable(line)}`);
}

export const UNATTENDED_VERBS = {
  async run(call, options: RunOptions) {
    const { run } = await import('./run.ts');
    const runs = await run(call, { ...options, promptFor: (action) => actionText(action, PLAIN), say });
    const isOk = runs.every(({ ok }) => ok);
    print(options.all ? runs : runs[0], (_, style) => ranText(runs, style), isOk);
  },
  async armed(call, { event }: { event?: string }) {
    const { armed } = await import('./armed.ts');
    print(await armed(call, event), (numbers) => numbers.join('\n'));
  },
} satisfies Verbs;
