import type { Finding } from '../../core/documents/finding.ts';
import { blocks, bullets } from '../../core/text/markdown.ts';
import { list } from '../../core/text/words.ts';
import { slash } from '../../repo/ports.ts';
import { print, type Verbs } from '../../terminal/verb.ts';
import { printable } from '../../terminal/wrap.ts';
import type { Imported } from './import.ts';

/** One line for each kind of gap in a file: `check` has them all. */
function needsText(findings: readonly Finding[]): string {
  const groups = new Map<string, Finding[]>();
  for (const finding of findings) {
    const key = `${finding.file} ${finding.code.startsWith('section') ? finding.message : finding.code}`;
    groups.set(key, [...(groups.get(key) ?? []), finding]);
  }
  const lines = [...groups.values()].map(([first, ...rest]) =>
    printable(
      `${first?.file}:${first?.line}: ${first?.message}${rest.length > 0 ? ` (and ${rest.length} more like it)` : ''}`,
    ),
  );
  return lines.length > 0 ? `The gates still need:\n${bullets(lines)}` : 'Its documents pass their checks.';
}

function importedText({ workItem, format, folder, files, capabilities, skipped, leftOut, findings }: Imported): string {
  const lines = leftOut.map(({ file, line, text, why }) => printable(`${file}:${line} ${why}: ${text.slice(0, 60)}`));
  return blocks(
    format === 'the-loop'
      ? `Adopted ${folder} in place. One approval pins what was approved before.`
      : printable(
          `Imported from ${format} into ${folder}: ${list(files)}. Nothing is approved, and the source is as it was.`,
        ),
    capabilities.length > 0 && `The specs that it changes came along as ${list(capabilities)}.`,
    skipped.length > 0 && printable(`Links were not followed: ${list(skipped)}.`),
    lines.length > 0 && `Not carried:\n${bullets(lines)}`,
    needsText(findings),
    `Next: ${slash('work-on')} ${workItem}`,
  );
}

export const IMPORT_VERBS = {
  async import(call, { id }: { id?: string }, [path = '']) {
    const { importSpec } = await import('./import.ts');
    print(await importSpec({ ...call, id }, path), importedText);
  },
} satisfies Verbs;
