/** The only files that a handoff may carry, in chain order. */
export const CARRIED_NAMES = ['brainstorm.md', 'requirements.md', 'bugfix.md', 'design.md', 'testing-plan.md'] as const;
export const STAGES = ['exploring', 'brainstorm-settled', 'requirements-settled', 'design-settled'] as const;

export type CarriedName = (typeof CARRIED_NAMES)[number];
export type Stage = (typeof STAGES)[number];

interface Row {
  stage: Stage;
  /** `bugfix.md` may stand for `requirements.md`. A brainstorm that is not listed is optional. */
  needs: CarriedName[];
  enter: string;
}

const STAGE_TABLE: readonly Row[] = [
  { stage: 'exploring', needs: [], enter: 'brainstorming' },
  { stage: 'brainstorm-settled', needs: ['brainstorm.md'], enter: 'brainstorm-approval' },
  { stage: 'requirements-settled', needs: ['requirements.md'], enter: 'requirements-approval' },
  { stage: 'design-settled', needs: ['requirements.md', 'design.md'], enter: 'test-planning' },
  { stage: 'design-settled', needs: ['requirements.md', 'design.md', 'testing-plan.md'], enter: 'design-approval' },
];

export function isCarriedName(name: string): name is CarriedName {
  return CARRIED_NAMES.some((known) => known === name);
}

export function inChainOrder<Named extends { name: string }>(files: readonly Named[]): Named[] {
  return CARRIED_NAMES.flatMap((name) => files.filter((file) => file.name === name));
}

/** The rows that these files fit, the furthest last. */
export function rowsFor(names: readonly string[]): Row[] {
  const carried = names.map((name) => (name === 'bugfix.md' ? 'requirements.md' : name));
  return STAGE_TABLE.filter(
    ({ needs }) =>
      needs.every((name) => carried.includes(name)) &&
      carried.every((name) => name === 'brainstorm.md' || needs.some((needed) => needed === name)),
  );
}
