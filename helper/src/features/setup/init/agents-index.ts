import { unformatted } from '../../../core/documents/directives.ts';
import { misuse } from '../../../core/failure.ts';
import { CAPABILITIES_DIR, CONFIG_FILES, LEARNINGS_DIR } from '../../../core/process/layout.ts';
import { blocks, bullets, code } from '../../../core/text/markdown.ts';

const [BEGIN, END] = ['<!-- the-loop:begin -->', '<!-- the-loop:end -->'];

/**
 * Adds or updates our section of AGENTS.md, a list of pointers between two markers. The rest of the file is untouched.
 */
export function withIndex(text: string | undefined, specDir: string): string {
  const pointers = bullets([
    'Where the work stands: `the-loop status`. The next step: `the-loop advance`',
    `Each item's documents and proof: ${code(`${specDir}/<id>/`)}`,
    `How the product behaves now: ${code(`${CAPABILITIES_DIR}/`)}`,
    `What earlier work taught: ${code(`${LEARNINGS_DIR}/`)}`,
    "The team's instruction docs: `the-loop instructions`",
    `Settings: ${code(CONFIG_FILES[0])}`,
  ]);
  const section = unformatted(`## the-loop\n\n${pointers}`);
  const index = blocks(
    BEGIN,
    '<!-- markdownlint-capture -->\n<!-- markdownlint-disable -->',
    section,
    '<!-- markdownlint-restore -->',
    END,
  );
  const [from, to] = [text?.indexOf(BEGIN) ?? -1, text?.indexOf(END) ?? -1];
  if (!text?.trim()) return `${index}\n`;
  if (from < 0 && to < 0) return `${text}${text.endsWith('\n') ? '' : '\n'}\n${index}\n`;
  if (from < 0 || to < from)
    throw misuse(
      `AGENTS.md has ${from < 0 ? `no ${BEGIN}` : `no ${END} after its ${BEGIN}`}.`,
      'Restore the marker, or delete the other.',
    );
  return text.slice(0, from) + index + text.slice(to + END.length);
}
