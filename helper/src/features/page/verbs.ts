import type { Command } from 'commander';
import { makeCall, print, verb } from '../../terminal/verb.ts';
import { assertOneScope } from '../status/index.ts';
import type { PageOptions, Written } from './write-page.ts';

function writtenText({ file, opened }: Written): string {
  return `Wrote ${file}${opened === false ? '\nNo browser could be started. Open the file yourself.' : ''}`;
}

export function addPageVerb(program: Command): void {
  verb(program, 'page [id]', 'one HTML file to review an item by', [
    'page --open',
    'page csv-export --out review.html',
    'page --all',
  ])
    .option('--all', 'a board of every item')
    .option('--out <file>', 'where to write it (default: under .the-loop/run/pages)')
    .option('--open', 'show it in your browser')
    .action(async (id: string | undefined, options: PageOptions, command: Command) => {
      assertOneScope(id, options.all);
      const { page } = await import('./write-page.ts');
      print(command, await page(makeCall(command, id), options), writtenText);
    });
}
