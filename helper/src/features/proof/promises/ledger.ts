import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { requirementsOf } from '../../../core/documents/capabilities/capability.ts';
import { readChain } from '../../../core/documents/chain.ts';
import { once } from '../../../core/once.ts';
import { areaOf, promiseText, listMapped, listRewritten } from '../../../core/process/capabilities.ts';
import type { Position } from '../../../core/process/evaluate.ts';
import { CAPABILITIES_DIR } from '../../../core/process/layout.ts';
import {
  refText,
  type Promised,
  type PromiseRef,
  type SealedCriterion,
  type TestLink,
  type RequirementRef,
  isRequirement,
} from '../../../core/process/record/promises.ts';
import { entriesOf, type Sealed } from '../../../core/process/record/record.ts';
import type { Workspace } from '../../../core/process/workspace.ts';
import { unlessAbsent, unlessUnreadable, readTyped } from '../../../repo/files/disk.ts';
import { describeFate } from '../../../repo/store/fates.ts';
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

export interface StatedRequirement extends RequirementRef {
  text: string;
}

/** The requirements of all the capability docs. */
export function readRequirements({ root }: Workspace): StatedRequirement[] {
  const names = unlessAbsent(() => readdirSync(join(root, CAPABILITIES_DIR))) ?? [];
  return names
    .filter((name) => name.endsWith('.md'))
    .flatMap((file) =>
      requirementsOf(unlessUnreadable(() => readTyped(join(root, CAPABILITIES_DIR, file))) ?? '').map(
        ({ name, text }) => ({
          area: areaOf(file),
          name,
          text: promiseText(text),
        }),
      ),
    );
}

/** Seals of earlier releases do not say which doc a requirement is in. */
function asWritten(criterion: SealedCriterion, written: () => StatedRequirement[]): SealedCriterion {
  if (criterion.area ?? !/^M\d+$/.test(criterion.id)) return criterion;
  const named = written().filter(({ name }) => isRequirement(criterion, name));
  return { ...criterion, area: (named.find(({ text }) => text === criterion.text) ?? named[0])?.area };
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
  const standing = all.filter(({ fate }) => fate?.kind !== 'reverted');
  const endings = new Map(standing.flatMap((item) => (item.seal.supersedes ?? []).map((ref) => [refText(ref), item])));
  const rewrites = standing.flatMap((item) => (item.seal.rewrites ?? []).map((ref) => ({ ...ref, item })));
  const written = once(() => readRequirements(workspace));
  return items.flatMap((item) =>
    criteriaOf(workspace, item).map((criterion): Promised => {
      const promise = { workItem: item.id, ...asWritten(criterion, written) };
      if (item.fate) return { ...promise, superseded: describeFate(item.fate) };
      const word = entriesOf(item.later, 'relinked', 'retired').findLast((entry) => entry.criterion === criterion.id);
      const isIt = ({ area, name }: RequirementRef): boolean =>
        isRequirement(criterion, name) && area === (promise.area ?? area);
      const by =
        endings.get(refText(promise)) ?? rewrites.find((each) => each.item.seal.at > item.seal.at && isIt(each))?.item;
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
export function promisesToSeal(position: Position): Pick<Sealed, 'criteria' | 'supersedes' | 'rewrites'> {
  const { item } = position;
  const judgements = judgementsAt(position);
  const criteria = listSubjects(item).map(({ id, text }): SealedCriterion => {
    const { proof, reason, shownBy, tests = [] } = judgements.get(id) ?? {};
    const passed = tests.filter(({ now, isCommand }) => now === 'passed' && !isCommand).map(linkOf);
    const area = listMapped(item).find((each) => each.id === id)?.area;
    const why =
      proof === 'attested' ? `it was checked by ${shownBy ?? 'hand'}` : (reason ?? 'its runner named no test');
    return passed.length > 0 ? { id, text, area, tests: passed } : { id, text, area, tests: [], reason: why };
  });
  // A merge of the base can bring in a criterion that the approval's brief did not quote.
  const approval = entriesOf(item.record, 'approved').findLast(({ diff }) => diff === item.diff().digest);
  const shown = entriesOf(item.record, 'challenged').findLast(({ at, tree }) =>
    approval ? at < approval.at : tree === item.tree(),
  );
  const isCurrent = (ref: PromiseRef): boolean => touchedPromises(item).some((each) => refText(each) === refText(ref));
  const rewrites = [
    ...new Map(listRewritten(item).map(({ area, name }) => [`${area} ${name}`, { area, name }])).values(),
  ];
  return {
    criteria,
    supersedes: shown?.promises?.filter(isCurrent).map(({ workItem, id }) => ({ workItem, id })),
    rewrites: rewrites.length > 0 ? rewrites : undefined,
  };
}
