import { formsOf } from './digest.ts';
import { parseBody } from './markdown/blocks.ts';

// A formatter's work is kept, so the helper compares Markdown by what it says before it writes over it.

/** All that a text says, ticks and results included, however it is wrapped, escaped or aligned. */
export function meaningOf(text: string): string {
  const { blocks, references } = parseBody(text.replace(/\r\n?/g, '\n'));
  return JSON.stringify([formsOf(blocks, references), references, text.match(/\[[ x]\](?=\s)/gi)]);
}

const lettersOf = (text: string): string => text.replace(/\P{L}+/gu, '');

/** Whether two Markdown texts differ only in formatting. Comparing their letters first spares most of them a parse. */
export function saysTheSame(a: string, b: string): boolean {
  return a === b || (lettersOf(a) === lettersOf(b) && meaningOf(a) === meaningOf(b));
}

/**
 * A looser `saysTheSame`, since a formatter also rewrites code blocks, and breaks lines in languages that have no
 * spaces.
 */
export function differsOnlyInLayout(a: string, b: string): boolean {
  const [one, other] = [a, b].map((text) => {
    const { blocks, references } = parseBody(text);
    const forms = formsOf(blocks, references, (code) => code.replace(/[;,()'"]/g, ''));
    return JSON.stringify([forms, references], (_, value: unknown) =>
      typeof value === 'string' ? value.replace(/\s/g, '') : value,
    );
  });
  return one === other;
}
