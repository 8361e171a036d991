import type { Chain } from '../facts.ts';
import { error, type Finding } from '../finding.ts';
import { MOST_FACTS } from '../limits.ts';
import type { CheckInput } from './input.ts';

const STATED: Record<string, Exclude<keyof Chain, 'documents'>[]> = {
  'requirements.md': ['criteria'],
  'bugfix.md': ['criteria'],
  'testing-plan.md': ['rows', 'activities'],
  'contribution.md': ['activities'],
  'tasks.md': ['tasks'],
};

/** Findings for a document that exceeds a limit. It was not read whole, so its other checks are skipped. */
export function pastLimits({ chain, document }: CheckInput): Finding[] | undefined {
  const tooLarge = document.faults.filter(({ code }) => code === 'document-too-large');
  const tooMany = (STATED[document.name] ?? []).flatMap((kind) => {
    const at = chain[kind][MOST_FACTS]?.at;
    return at
      ? [error('too-many', at, `There are over ${MOST_FACTS} ${kind}.`, 'Split the work into several items.')]
      : [];
  });
  return [tooLarge, tooMany].find((findings) => findings.length > 0);
}
