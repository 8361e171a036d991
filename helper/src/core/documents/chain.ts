import { readAbuseCases } from './abuse-cases.ts';
import { readActivities } from './activities.ts';
import { knownCriteria, readCriteria } from './criteria.ts';
import type { Chain, Document } from './facts.ts';
import { capped } from './limits.ts';
import { readMatrix } from './matrix.ts';
import { knownIds } from './references.ts';
import { readTasks } from './tasks.ts';

/** The document that says how the work is proved. */
export function planIn(documents: ReadonlyMap<string, Document>): Document | undefined {
  return documents.get('testing-plan.md') ?? documents.get('contribution.md');
}

/**
 * The facts that an item's documents state, such as criteria and tasks. Each kind is read when it is first asked for.
 */
export function readChain(documents: ReadonlyMap<string, Document>): Chain {
  const requirements = documents.get('requirements.md') ?? documents.get('bugfix.md');
  const plan = planIn(documents);
  const known: Partial<Chain> = {};
  return {
    documents,
    get criteria() {
      return (known.criteria ??= capped(readCriteria(requirements)));
    },
    get abuseCases() {
      return (known.abuseCases ??= readAbuseCases(requirements));
    },
    get rows() {
      return (known.rows ??= capped(readMatrix(plan)));
    },
    get activities() {
      return (known.activities ??= readActivities(plan, this.rows));
    },
    get tasks() {
      const read = (): Chain['tasks'] =>
        readTasks(documents.get('tasks.md'), knownCriteria(this.criteria), knownIds(this.rows.map(({ id }) => id)));
      return (known.tasks ??= read());
    },
  };
}
