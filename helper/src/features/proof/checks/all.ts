import type { Checks } from '../../../core/process/snapshot.ts';
import { previewsTaken } from '../previews/judge.ts';
import { criteriaShown } from './criteria.ts';
import { evidenceKept } from './evidence.ts';
import { receipts, redFirst } from './receipts.ts';

export const PROOF_CHECKS: Checks = {
  'red-first': redFirst,
  receipts: (item) => receipts(item),
  'previews-taken': previewsTaken,
  'criteria-shown': criteriaShown,
  'evidence-kept': evidenceKept,
};
