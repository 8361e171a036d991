import { readdirSync } from 'node:fs';
import { join, posix } from 'node:path';
import { requirementsOf } from '../../../core/documents/capabilities/capability.ts';
import { readChain } from '../../../core/documents/chain.ts';
import { once, onceEach } from '../../../core/once.ts';
import {
  areaOf,
  promiseText,
  listMapped,
  listRewritten,
  fileOf,
  editedAreas,
} from '../../../core/process/capabilities.ts';
import type { Position } from '../../../core/process/evaluate.ts';
import { CAPABILITIES_DIR } from '../../../core/process/layout.ts';
import {
  refText,
  type Promised,
  type PromiseRef,
  type SealedCriterion,
  type TestLink,
  type RequirementRef,
  isMapped,
  isRequirement,
} from '../../../core/process/record/promises.ts';
import { entriesOf, type Sealed } from '../../../core/process/record/record.ts';
import type { Workspace } from '../../../core/process/workspace.ts';
import { standsFor } from '../../../core/secrets/redact.ts';
import { escapePattern } from '../../../core/text/words.ts';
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

/** The requirement that a criterion is today. Its doc may have been renamed, and an early seal does not name it. */
function statedAs(criterion: SealedCriterion, written: () => StatedRequirement[]): StatedRequirement | undefined {
  const named = isMapped(criterion) ? written().filter(({ name }) => isRequirement(criterion, name)) : [];
  return (
    named.find(({ area }) => area === criterion.area) ??
    named.find(({ text }) => text === criterion.text) ??
    (criterion.area ? undefined : named[0])
  );
}

/**
 * The criteria of these items as they stand now. `all` are the items that may have superseded one. A later item can end a
 * criterion, and a person can retire it or link it anew: whichever of these came last decides. A requirement
 * also ends when its doc says something else, unless the list is wanted as it was before such edits.
 */
export function listPromises(
  workspace: Workspace,
  items: readonly SealedItem[],
  all: readonly SealedItem[],
  { beforeEdits = false } = {},
): Promised[] {
  const standing = all.filter(({ fate }) => fate?.kind !== 'reverted');
  const endings = new Map(standing.flatMap((item) => (item.seal.supersedes ?? []).map((ref) => [refText(ref), item])));
  const rewrites = standing.flatMap((item) => (item.seal.rewrites ?? []).map((ref) => ({ ...ref, item })));
  const written = once(() => readRequirements(workspace));
  return items.flatMap((item) =>
    criteriaOf(workspace, item).map((criterion): Promised => {
      const stated = statedAs(criterion, written);
      const promise = { workItem: item.id, ...criterion, ...(stated && { area: stated.area }) };
      // A requirement outlives the folder of the item that mapped it.
      if (item.fate && !(item.fate.kind === 'deleted' && stated))
        return { ...promise, superseded: describeFate(item.fate) };
      const word = entriesOf(item.later, 'relinked', 'retired').findLast((entry) => entry.criterion === criterion.id);
      const isIt = ({ area, name }: RequirementRef): boolean =>
        isRequirement(criterion, name) && area === (promise.area ?? area);
      const by =
        endings.get(refText(promise)) ?? rewrites.find((each) => each.item.seal.at > item.seal.at && isIt(each))?.item;
      const linked = word?.type === 'relinked' ? { ...promise, tests: word.tests, reason: undefined } : promise;
      if (by && by.seal.at > (word?.at ?? '')) return { ...linked, superseded: `superseded by ${by.id}` };
      if (stated && !beforeEdits && !standsFor(criterion.text, stated.text))
        return { ...linked, superseded: `reworded in ${fileOf(stated.area)}` };
      return word?.type === 'retired' ? { ...linked, superseded: `retired by ${word.by}: ${word.reason}` } : linked;
    }),
  );
}

export function linkOf({ name, file, command }: Omit<TestLink, 'file'> & { file?: string | null }): TestLink {
  return { name, file: file ?? undefined, command };
}

/** What a seal keeps of the item's criteria, and of the landed ones that it ends. */
export function promisesToSeal(position: Position): Pick<Sealed, 'criteria' | 'supersedes' | 'rewrites' | 'areas'> {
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
  const areas = editedAreas(item);
  return {
    criteria,
    supersedes: shown?.promises?.filter(isCurrent).map(({ workItem, id }) => ({ workItem, id })),
    rewrites: rewrites.length > 0 ? rewrites : undefined,
    areas: areas.length > 0 ? areas : undefined,
  };
}

/** A map changes no file, so a requirement is of the source files that its tests name. */
export function makeIsTestedBy(
  root: string,
  path: string,
): (promise: Pick<Promised, 'area'> & { tests: { file?: string | null }[] }) => boolean {
  const name = new RegExp(`(?<![\\w-])${escapePattern(posix.parse(path).name)}(?=['"./]| import)`);
  const names = onceEach((file) => name.test(unlessUnreadable(() => readTyped(join(root, file))) ?? ''));
  return ({ area, tests }) => Boolean(area) && tests.some(({ file }) => file && names(file));
}
