import { error, type Finding } from '../finding.ts';
import { abuseCases } from './abuse-cases.ts';
import { activities } from './activities.ts';
import { criteria } from './criteria.ts';
import { explainer } from './explainer.ts';
import type { CheckInput } from './input.ts';
import { reviewCycles } from './review-cycles.ts';
import { secrets } from './secrets.ts';
import { sections } from './sections.ts';
import { securityOutcome } from './security-outcome.ts';
import { taskDag } from './task-dag.ts';
import { testMatrix } from './test-matrix.ts';
import { traceability } from './traceability.ts';

export function frontMatter({ document }: CheckInput): Finding[] {
  if (document.hasFrontMatter) return [];
  const fix = `Open the file with these lines: ---, type: ${document.name.replace('.md', '')}, status: draft, approvedBy: [], ---`;
  return [
    error('front-matter-missing', { file: document.file, line: 1 }, `${document.name} has no front matter.`, fix),
  ];
}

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
