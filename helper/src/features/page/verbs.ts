import { print, type Verbs } from '../../terminal/verb.ts';
import { assertOneScope } from '../status/index.ts';
import type { PageOptions, Written } from './write-page.ts';

function writtenText({ file, opened }: Written): string {
  return `Wrote ${file}${opened === false ? '\nNo browser could be started. Open the file yourself.' : ''}`;
}

export const PAGE_VERBS = {
  async page(call, options: PageOptions) {
    assertOneScope(call.id, options.all);
    const { page } = await import('./write-page.ts');
    print(await page(call, options), writtenText);
  },
} satisfies Verbs;
