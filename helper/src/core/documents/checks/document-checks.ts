import type { Finding } from '../finding.ts';
import { abuseCases } from './abuse-cases.ts';
import { activities } from './activities.ts';
import { criteria } from './criteria.ts';
import { explainer } from './explainer.ts';
import { frontMatter } from './front-matter.ts';
import type { CheckInput } from './input.ts';
import { reviewCycles } from './review-cycles.ts';
import { secrets } from './secrets.ts';
import { sections } from './sections.ts';
import { securityOutcome } from './security-outcome.ts';
import { taskDag } from './task-dag.ts';
import { testMatrix } from './test-matrix.ts';
import { traceability } from './traceability.ts';

/** The checks of documents, under the names that a graph's nodes list in `checks`. */
export const DOCUMENT_CHECKS: Record<string, (input: CheckInput) => Finding[]> = {
  'front-matter': frontMatter,
  sections,
  criteria,
  explainer,
  'abuse-cases': abuseCases,
  'test-matrix': testMatrix,
  activities,
  secrets,
  'task-dag': taskDag,
  traceability,
  'review-cycles': reviewCycles,
  'security-outcome': securityOutcome,
};
