import { posix } from 'node:path';
import {
  blankCapability,
  nameIn,
  nameKey,
  readNamedTests,
  statementOf,
  type NamedTests,
  findRequirement,
  requirementsOf,
} from '../documents/capabilities/capability.ts';
import { isDelta, readDelta, type Delta } from '../documents/capabilities/delta.ts';
import { changeBetween, partKey, type DocChange } from '../documents/capabilities/doc-changes.ts';
import type { Place } from '../documents/finding.ts';
import { saysTheSame } from '../documents/sameness.ts';
import { readClaims } from '../documents/test-claims.ts';
import { keyOf } from '../hash.ts';
import type { Skips } from './graph/graph.ts';
import { isId } from './ids.ts';
import { CAPABILITIES_DIR, isKnowledge, RECORD, STATE, TICKET } from './layout.ts';
import type { RequirementRef } from './record/promises.ts';
import { entriesOf, startOf, type DeltaBased, type DeltaFolded } from './record/record.ts';
import type { Snapshot } from './snapshot.ts';

// Capability docs are no product files, so they are in no diff. Where they are what an item delivers, this stands in.

export interface EditedDoc extends DocChange {
  file: string;
}

/** A requirement that the item writes, with the tests that it names. */
export interface Mapped {
  id: string;
  area: string;
  name: string;
  text: string;
  tests?: NamedTests;
  at: Place;
}

/** The start of the id of an item that maps existing code. */
const MAP_PREFIX = 'map-';

export function deltasOf({ documents }: Snapshot): Delta[] {
  return [...documents.values()].filter(isDelta).map(readDelta);
}

export function fileOf(capability: string): string {
  return `${CAPABILITIES_DIR}/${capability}.md`;
}

export const areaOf = (file: string): string => posix.basename(file, '.md');

/** A requirement as the list of promises has it. */
export const promiseText = (requirement: string): string => `${nameIn(requirement)}: ${statementOf(requirement)}`;

/** Computes once for each snapshot. Its copies share their documents, so those serve as the key. */
function perSnapshot<Value>(compute: (item: Snapshot) => Value): (item: Snapshot) => Value {
  const held = new WeakMap<object, Value>();
  return (item) => {
    if (!held.has(item.documents)) held.set(item.documents, compute(item));
    return held.get(item.documents) as Value;
  };
}

const isCapabilityFile = (path: string): boolean => path.startsWith(`${CAPABILITIES_DIR}/`);

/** The capability docs that differ from the item's base, whether by its deltas or by direct edits. */
const editedDocs = perSnapshot((item): EditedDoc[] => {
  const folded = entriesOf(item.record, 'delta-folded').map(({ capability }) => capability);
  const files = new Set([...item.extras.documents().filter(isCapabilityFile), ...folded.filter(isId).map(fileOf)]);
  return [...files].sort().flatMap((file) => {
    const before = item.versions.atBase(file)?.replace(/^\ufeff/, '');
    // An image reads as an empty text.
    const now = file.endsWith('.md') ? item.knowledge(file) : item.versions.now(file);
    const capability = folded.find((each) => fileOf(each) === file);
    const blank = capability && now !== undefined ? blankCapability(capability) : '';
    return before === now && now !== '' ? [] : { file, ...changeBetween(before ?? blank, now ?? '') };
  });
});

type Stated = Pick<Mapped, 'text' | 'at' | 'tests'>;

/** A renamed requirement is stated anew if it names its tests, so that its promise goes on under the new name. */
const statedInDeltas = perSnapshot((item): Stated[] =>
  deltasOf(item).flatMap(({ capability, statements }) =>
    statements.flatMap(({ name, renamedTo, text: own, at }) => {
      const renamed =
        renamedTo && textBeforeDelta(item, capability, { name }).replace(/^.*/, () => `### Requirement: ${renamedTo}`);
      const text = own ?? (renamed && readNamedTests(renamed) ? renamed : undefined);
      return text ? { text, at, tests: readNamedTests(text) } : [];
    }),
  ),
);

/** The requirements of which the agent says, at their line, that they stand though their tests changed. */
export const listRestated = perSnapshot((item): (Stated & { reason: string })[] =>
  [...(item.hasCapabilityDocs() ? readClaims(item.testsList()).reasons : [])].flatMap(([place, reason]) => {
    const [file = '', line] = place.split(':');
    const all = isCapabilityFile(file) ? requirementsOf(item.knowledge(file) ?? '') : [];
    const text = all.find((each) => each.line === Number(line))?.text ?? '';
    const tests = readNamedTests(text);
    return tests ? { text, tests, reason, at: { file, line: Number(line) } } : [];
  }),
);

export function lastOf<Entry extends DeltaBased | DeltaFolded>(
  entries: readonly Entry[],
  capability: string,
): Map<string, Entry> {
  const own = entries.filter((entry) => entry.capability === capability);
  return new Map(own.map((entry) => [nameKey(entry.requirement), entry]));
}

/** The text that a statement was written against: as recorded, or else as the capability doc has it now. */
export function textBeforeDelta(item: Snapshot, capability: string, { name }: { name: string }): string {
  const recorded = lastOf(entriesOf(item.record, 'delta-based'), capability).get(nameKey(name))?.text;
  return recorded ?? findRequirement(requirementsOf(item.knowledge(fileOf(capability)) ?? ''), name)?.text ?? '';
}

/** The requirements that the item rewords or removes, by a delta or in the doc itself, as they were. */
export const listRewritten = perSnapshot((item): (RequirementRef & { text: string })[] => {
  if (!item.hasCapabilityDocs() || !startOf(item.record) || startOf(item.record)?.loop) return [];
  const stated = deltasOf(item).flatMap(({ capability: area, statements }) =>
    statements.flatMap(({ kind, name }) =>
      kind === 'added' ? [] : { area, name, text: textBeforeDelta(item, area, { name }) },
    ),
  );
  return [
    ...stated,
    ...editedDocs(item).flatMap(({ file, dropped, written }) =>
      dropped.flatMap(({ requirement: name, text }) =>
        name && !written.some((part) => saysTheSame(part.text, text)) ? { area: areaOf(file), name, text } : [],
      ),
    ),
  ];
});

const rewritesPromise = (item: Snapshot): boolean =>
  !item.isLanded() && (listRestated(item).length > 0 || listRewritten(item).some(({ text }) => readNamedTests(text)));

export const editedAreas = (item: Snapshot): string[] =>
  item.hasCapabilityDocs() ? editedDocs(item).map(({ file }) => areaOf(file)) : [];

/** Whether capability docs are all that the item changes. */
export function changesOnlyDocs(item: Snapshot): boolean {
  if (!startOf(item.record) || startOf(item.record)?.loop || item.isLanded()) return false;
  if (item.diff().changes.length > 0 || item.childItems().length > 0) return false;
  return [...item.documents.values()].some(isDelta) || editedDocs(item).length > 0;
}

/**
 * Whether a person must approve the item's capability docs, in any lane. Once they have, that holds for good: adding
 * code afterwards does not take the gate away.
 */
export function needsDocsApproval(item: Snapshot): boolean {
  const decided = entriesOf(item.record, 'approved', 'changes-requested', 'sealed');
  if (decided.some(({ documents }) => Object.keys(documents).some(isCapabilityFile))) return true;
  return (
    !item.isLanded() &&
    (statedInDeltas(item).some(({ tests }) => tests) || changesOnlyDocs(item) || rewritesPromise(item))
  );
}

/** The changes to capability docs that the last gate shows and binds. */
export function docsToApprove(item: Snapshot): EditedDoc[] {
  return !item.isLanded() && needsDocsApproval(item) ? editedDocs(item) : [];
}

/**
 * File -> a digest of what the item changes in it. It survives a formatter, and a merge that brings changes to other
 * parts of the doc. Each has the names of all the files, so that taking one edit back changes the others.
 */
export function docDigests(item: Snapshot): Record<string, string> {
  const docs = docsToApprove(item);
  const files = docs.map(({ file }) => file);
  return Object.fromEntries(
    docs.map(({ file, written, dropped }) => [
      file,
      keyOf([files, written.map(partKey).sort(), dropped.map(partKey).sort()]),
    ]),
  );
}

/** The helper goes on writing these after an approval, in another item's folder too. */
const HELPERS_OWN = new Set([RECORD, STATE, TICKET]);

/** What a formatter changes, in a document's code too. The text may be JSON. */
function withoutLayout(text: string): string {
  return text.replace(/\\[nrt]|[\s;'"\\]/g, '');
}

/** A digest of the documents that land beside the code and the item's folder. It survives a merge, as `docDigests` does. */
export const digestBeside = perSnapshot((item): string | undefined => {
  const others = item.extras.documents().filter((path) => isKnowledge(path) || !HELPERS_OWN.has(posix.basename(path)));
  const isReadByPart = (path: string): boolean => isCapabilityFile(path) && path.endsWith('.md');
  const byPart = editedDocs(item)
    .filter(({ file }) => isReadByPart(file))
    .map(({ file, written, dropped }) => {
      const [fresh = [], old = []] = [written, dropped].map((parts) =>
        parts.map((part) => withoutLayout(partKey(part))).sort(),
      );
      return [file, fresh.filter((key) => !old.includes(key)), old.filter((key) => !fresh.includes(key))];
    });
  const described = item.diff().describe(others.filter((path) => !isReadByPart(path)));
  const byLine = described.map(({ path, object, lines }) => [path, withoutLayout(lines().join('')) || object]);
  return byPart.length + byLine.length > 0 ? keyOf([byPart, byLine]) : undefined;
});

/** The skips, less the last gate where that must approve capability docs. */
export function withDocsGate(item: Snapshot, skips: Skips): Skips {
  const gate = item.graph.nodes.find((node) => node.gate?.approves === 'result')?.id ?? '';
  return skips.has(gate) && needsDocsApproval(item) ? new Map([...skips].filter(([id]) => id !== gate)) : skips;
}

/** The requirements that the item wrote in the docs themselves, and not through a delta. */
function writtenDirectly(item: Snapshot): Stated[] {
  const isFolded = (file: string, name: string): boolean =>
    entriesOf(item.record, 'delta-folded').some(
      ({ capability, result }) => fileOf(capability) === file && nameKey(nameIn(result)) === nameKey(name),
    );
  return docsToApprove(item).flatMap(({ file, written }) =>
    written.flatMap(({ text, line, requirement }) =>
      requirement && !isFolded(file, requirement) ? { text, at: { file, line }, tests: readNamedTests(text) } : [],
    ),
  );
}

/** Every requirement that the item writes, if it is a map, or any of them has or had a `Tests:` line. */
export const listMapped = perSnapshot((item): Mapped[] => {
  const written = [...statedInDeltas(item), ...writtenDirectly(item)];
  const all = [
    ...written,
    ...listRestated(item).filter(({ text }) => !written.some((each) => nameIn(each.text) === nameIn(text))),
  ];
  if (all.length === 0) return [];
  if (
    !all.some(({ tests }) => tests) &&
    !rewritesPromise(item) &&
    !(item.id.startsWith(MAP_PREFIX) && changesOnlyDocs(item))
  )
    return [];
  return all.map(({ text, at, tests }, index) => ({
    id: `M${index + 1}`,
    area: areaOf(at.file),
    name: nameIn(text),
    text: promiseText(text),
    tests,
    at,
  }));
});
