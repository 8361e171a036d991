import { error, type Finding } from '../finding.ts';
import { findSecrets } from '../secrets.ts';
import { linesOf } from '../sections.ts';

/** The finding never repeats the secret. */
export function secrets({ document: { file, text } }: { document: { file: string; text: string } }): Finding[] {
  return findSecrets(text)
    .slice(0, 20)
    .map(({ start, kind }) =>
      error(
        'secret-literal',
        { file, line: linesOf(text.slice(0, start)).length },
        `This looks like a literal secret (${kind}).`,
        'Name it by its variable, as in $API_TOKEN. If it is real, rotate it: removing it is not enough.',
      ),
    );
}
