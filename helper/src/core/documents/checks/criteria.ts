import { error, warning, type Finding } from '../finding.ts';
import { unreadAbuseCases } from '../unread/abuse-cases.ts';
import { unreadCriteria } from '../unread/criteria.ts';
import { unreadFindings } from '../unread/findings.ts';
import { duplicateIds, placeOf, type CheckInput } from './input.ts';

const EARS = /\b(shall|when|while|where|if)\b/i;
const OTHER_SCRIPT = /[\u0370-\u1dff\u3040-\ud7a3]{2}/;

/** Specs come in every language, so a criterion with no EARS keyword is only a warning, and none in another script. */
export function criteria({ chain, document }: CheckInput): Finding[] {
  if (chain.criteria.length === 0) {
    const fix = 'Under "### Requirement 1 — ...", add a numbered list: 1. WHEN ... THEN the system SHALL ...';
    return [
      error(
        'criteria-missing',
        placeOf(document, 'Requirements'),
        `${document.name} has no acceptance criterion.`,
        fix,
      ),
    ];
  }
  const loose = chain.criteria
    .filter(({ id, text }) => !id.startsWith('NFR') && !EARS.test(text) && !OTHER_SCRIPT.test(text))
    .map(({ id, at }) =>
      warning(
        'criterion-not-ears',
        at,
        `${id} has no EARS keyword.`,
        'Say when it applies and what the system SHALL do.',
      ),
    );
  return [
    ...duplicateIds('criterion', chain.criteria),
    ...loose,
    ...unreadFindings(
      'criterion-unread',
      'a criterion',
      unreadCriteria(document, chain.criteria),
      'Make it an item of the numbered list under a heading such as "### Requirement 1".',
    ),
    ...unreadFindings(
      'abuse-case-unread',
      'an abuse case',
      unreadAbuseCases(document, chain.abuseCases),
      'Under Security considerations, give it a bullet and an id of its own: "- **A2** — what they try".',
    ),
  ];
}
