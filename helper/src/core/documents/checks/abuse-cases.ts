import { descendants } from '../blocks.ts';
import { error, warning, type Finding } from '../finding.ts';
import { bare } from '../inline.ts';
import { knownIds, readReferences } from '../references.ts';
import { pinnedSection } from '../sections.ts';
import { placeOf, type CheckInput } from './input.ts';

/** Checks that the design names every abuse case, since one that it never names has no defence. */
export function abuseCases({ chain, document }: CheckInput): Finding[] {
  const texts = descendants(pinnedSection(document, 'Security design')?.blocks ?? []).map(({ text }) => bare(text));
  const mentions = texts.join(' ').match(/(?<![A-Za-z\d])A\d+(?:[-–]A?\d+)?(?![A-Za-z\d])/g) ?? [];
  const named = new Set(readReferences(mentions.join(), knownIds(chain.abuseCases.map(({ id }) => id))));
  return chain.abuseCases
    .filter(({ id }) => !named.has(id))
    .map(({ id, at, implied }) =>
      (implied ? warning : error)(
        'abuse-case-unanswered',
        placeOf(document, 'Security design'),
        `Security design does not name ${id} (${at.file}:${at.line}).`,
        `Add "${id}:" with the control that stops it, and where it is enforced.`,
      ),
    );
}
