import { readAbuseCases } from './abuse-cases.ts';
import { readActivities } from './activities.ts';
import { knownCriteria, readCriteria } from './criteria.ts';
import type { Chain, Document } from './facts.ts';
import { readMatrix } from './matrix.ts';
import { knownIds } from './references.ts';
import { readTasks } from './tasks.ts';

/** The document that says how the work is proved. */
export function planIn(documents: ReadonlyMap<string, Document>): Document | undefined {
  return documents.get('testing-plan.md') ?? documents.get('contribution.md');
}

export function readChain(documents: ReadonlyMap<string, Document>): Chain {
  const requirements = documents.get('requirements.md') ?? documents.get('bugfix.md');
  const plan = planIn(documents);
  const criteria = readCriteria(requirements);
  const rows = readMatrix(plan);
  return {
    documents,
    criteria,
    abuseCases: readAbuseCases(requirements),
    rows,
    activities: readActivities(plan, rows),
    tasks: readTasks(documents.get('tasks.md'), knownCriteria(criteria), knownIds(rows.map(({ id }) => id))),
  };
}
