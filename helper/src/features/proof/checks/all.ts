import type { Checks } from '../../../core/process/snapshot.ts';
import { previewsTaken } from '../previews/judge.ts';
import { promisesKept } from '../promises/kept.ts';
import { criteriaShown } from './criteria.ts';
import { evidenceKept } from './evidence.ts';
import { receipts, redFirst } from './receipts.ts';

export const PROOF_CHECKS: Checks = {
  'red-first': redFirst,
  receipts: (item) => receipts(item),
  'previews-taken': previewsTaken,
  'criteria-shown': criteriaShown,
  'promises-kept': promisesKept,
  'evidence-kept': evidenceKept,
};
