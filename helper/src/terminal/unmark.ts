import { printable } from './wrap.ts';

/** A brief for a place that does not render Markdown: its fences, emphasis and escapes are taken out. */
export function unmarked(markdown: string): string {
  const pattern = /^(`{3,})\w*\n([^]*?)\n\1$|\\([\\`*_[\]<>|])|(`+) ?(.*?) ?\4(?!`)|\*\*/gm;
  return printable(
    markdown.replace(
      pattern,
      (_, _fence, block?: string, escaped?: string, _ticks?: string, span?: string) => block ?? escaped ?? span ?? '',
    ),
  );
}
