import { descendants, markdown, type Block } from './blocks.ts';

export interface Link {
  target: string;
  line: number;
}

/** The links and images of these blocks, as written, less any `#fragment`. */
export function linksIn(blocks: readonly Block[]): Link[] {
  return descendants(blocks)
    .filter(({ kind, text }) => kind !== 'code' && text.includes(']('))
    .flatMap(({ text, line }) =>
      (markdown.parseInline(text, {})[0]?.children ?? []).flatMap((token) => {
        const target = String(token.attrGet('href') ?? token.attrGet('src') ?? '').replace(/[#?].*/, '');
        return target ? [{ target: markdown.utils.lib.mdurl.decode(target), line }] : [];
      }),
    );
}
