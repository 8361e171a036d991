import { readChain } from '../../../core/documents/chain.ts';
import type { Position } from '../../../core/process/evaluate.ts';
import {
  refText,
  type Promised,
  type PromiseRef,
  type SealedCriterion,
  type TestLink,
} from '../../../core/process/record/promises.ts';
import { entriesOf, type Sealed } from '../../../core/process/record/record.ts';
import type { Workspace } from '../../../core/process/workspace.ts';
import { readDocument } from '../../../repo/store/item-files.ts';
import type { SealedItem } from '../../../repo/store/sealed-items.ts';
import { listSubjects, touchedPromises } from '../criteria/judge.ts';
import { judgementsAt } from '../trace.ts';

/** A seal of the first release has no criteria, and linked none to a test. */
function criteriaOf(workspace: Workspace, { id, seal }: SealedItem): SealedCriterion[] {
  if (seal.criteria) return seal.criteria;
  const name = ['requirements.md', 'bugfix.md'].find((each) => each in seal.documents);
  const document = name === undefined ? undefined : readDocument(workspace, id, name);
  const { criteria, abuseCases } = readChain(new Map(document && [[document.name, document]]));
  const reason = 'it landed before criteria named their tests';
  return [...criteria, ...abuseCases].map(({ id: own, text }) => ({ id: own, text, tests: [], reason }));
}

/**
 * The criteria of these items as they stand now. `all` are the items that may have superseded one. A later item can end a
 * criterion, and a person can retire it or link it anew: whichever of these came last decides.
 */
export function listPromises(
  workspace: Workspace,
  items: readonly SealedItem[],
  all: readonly SealedItem[],
): Promised[] {
  const endings = new Map(all.flatMap((item) => (item.seal.supersedes ?? []).map((ref) => [refText(ref), item])));
  return items.flatMap((item) =>
    criteriaOf(workspace, item).map((criterion): Promised => {
      const promise = { workItem: item.id, ...criterion };
      const word = entriesOf(item.later, 'relinked', 'retired').findLast((entry) => entry.criterion === criterion.id);
      const by = endings.get(refText(promise));
      const linked = word?.type === 'relinked' ? { ...promise, tests: word.tests, reason: undefined } : promise;
      if (by && by.seal.at > (word?.at ?? '')) return { ...linked, superseded: `superseded by ${by.id}` };
      return word?.type === 'retired' ? { ...linked, superseded: `retired by ${word.by}: ${word.reason}` } : linked;
    }),
  );
}

export function linkOf({ name, file, command }: Omit<TestLink, 'file'> & { file?: string | null }): TestLink {
  return { name, file: file ?? undefined, command };
}

/** What a seal keeps of the item's criteria, and of the landed ones that it ends. */
export function promisesToSeal(position: Position): Pick<Sealed, 'criteria' | 'supersedes'> {
  const { item } = position;
  const judgements = judgementsAt(position);
  const criteria = listSubjects(item).map(({ id, text }): SealedCriterion => {
    const { proof, reason, tests = [] } = judgements.get(id) ?? {};
    const passed = tests.filter(({ now, isCommand }) => now === 'passed' && !isCommand).map(linkOf);
    const why = proof === 'attested' ? 'it was checked by hand' : (reason ?? 'its runner named no test');
    return passed.length > 0 ? { id, text, tests: passed } : { id, text, tests: [], reason: why };
  });
  // A merge of the base can bring in a criterion that the approval's brief did not quote.
  const approval = entriesOf(item.record, 'approved').findLast(({ diff }) => diff === item.diff().digest);
  const shown = entriesOf(item.record, 'challenged').findLast(({ at, tree }) =>
    approval ? at < approval.at : tree === item.tree(),
  );
  const isCurrent = (ref: PromiseRef): boolean => touchedPromises(item).some((each) => refText(each) === refText(ref));
  return { criteria, supersedes: shown?.promises?.filter(isCurrent).map(({ workItem, id }) => ({ workItem, id })) };
}
