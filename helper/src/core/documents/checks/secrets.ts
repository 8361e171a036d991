import type { Known } from '../../secrets/known.ts';
import { findSecrets } from '../../secrets/redact.ts';
import { error, type Finding } from '../finding.ts';
import { linesOf } from '../markdown/sections.ts';
import type { CheckInput } from './input.ts';

/** The finding never repeats the secret. A value that `accepted` has too is passed over: a person has approved that. */
export function secretsIn({ file, text }: { file: string; text: string }, known: Known, accepted = ''): Finding[] {
  return findSecrets(text, known)
    .filter(({ start, end }) => !accepted.includes(text.slice(start, end)))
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

/** Approved text is never reopened, whatever has become known since. */
export function secrets({ document, known, approved }: CheckInput): Finding[] {
  if (approved === document.text) return [];
  return secretsIn(document, known?.() ?? new Map(), approved).map((finding) => ({
    ...finding,
    fix: `${finding.fix} If it must stay, a person waives this.`,
  }));
}
