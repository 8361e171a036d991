import { errorsIn, type Finding } from '../../documents/finding.ts';

export type Status = 'pass' | 'block' | 'wait' | 'skipped' | 'waived' | 'pending';

export interface Verdict {
  node: string;
  status: Status;
  findings: Finding[];
  /** Who approved, skipped or waived it. */
  note?: string;
}

export function isMet({ status }: Verdict): boolean {
  return status === 'pass' || status === 'skipped' || status === 'waived';
}

export function verdictFrom(node: string, findings: Finding[], note?: string): Verdict {
  const errors = errorsIn(findings);
  const waits = errors.every(({ remedy }) => remedy === 'ask' || remedy === 'wait');
  return { node, status: errors.length === 0 ? 'pass' : waits ? 'wait' : 'block', findings, note };
}
