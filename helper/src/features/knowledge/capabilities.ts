// The index and each doc's history are derived, because a stored list is one place at which every item would write.

import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { closest } from 'fastest-levenshtein';
import { withAllSpacers } from '../../core/documents/capabilities/additions.ts';
import { nameIn, nameKey, purposeOf, requirementsIn } from '../../core/documents/capabilities/capability.ts';
import type { Statement } from '../../core/documents/capabilities/delta.ts';
import { parseDocument } from '../../core/documents/document.ts';
import { readable } from '../../core/documents/markdown/inline.ts';
import { misuse } from '../../core/failure.ts';
import { fileOf, lastOf } from '../../core/process/capabilities.ts';
import { CAPABILITIES_DIR, CAPABILITY_INDEX } from '../../core/process/layout.ts';
import { entriesOf, latest, standingSeal, startOf, type Entry } from '../../core/process/record/record.ts';
import type { Workspace } from '../../core/process/workspace.ts';
import { readTyped, unlessAbsent, unlessUnreadable } from '../../repo/files/disk.ts';
import { editTyped } from '../../repo/files/write.ts';
import { slash } from '../../repo/ports.ts';
import type { Call } from '../../repo/store/locate.ts';
import { readRecord } from '../../repo/store/record-file.ts';
import { findCheckout, itemFolder, itemIds, openWorkspace } from '../../repo/store/workspace.ts';

export interface CapabilityChange {
  workItem: string;
  title: string;
  /** When it was sealed. */
  at: string;
  folder: string;
  /** Empty where the item edited the doc itself. */
  changes: { kind: Statement['kind']; requirement: string }[];
}

export interface Capability {
  name: string;
  file: string;
  purpose: string;
  requirements: string[];
  /** Oldest first. */
  history: CapabilityChange[];
}

function changesTo(capability: string, record: readonly Entry[]): CapabilityChange['changes'] {
  const bases = lastOf(entriesOf(record, 'delta-based'), capability);
  return [...lastOf(entriesOf(record, 'delta-folded'), capability)].flatMap(([key, { requirement, stated }]) => {
    const base = bases.get(key)?.text ?? '';
    const kind = !base ? 'added' : !stated ? 'removed' : nameKey(nameIn(stated)) === key ? 'modified' : 'renamed';
    return stated === base ? [] : ({ kind, requirement } as const);
  });
}

/** The file of a capability doc -> the sealed items of this checkout that changed it. */
function readHistories(workspace: Workspace): Map<string, CapabilityChange[]> {
  const histories = new Map<string, CapabilityChange[]>();
  for (const workItem of itemIds(workspace)) {
    const record = unlessUnreadable(() => readRecord(workspace, workItem).entries) ?? [];
    const seal = standingSeal(record) ?? latest(record, 'closed');
    if (!seal) continue;
    const item = {
      workItem,
      title: startOf(record)?.title ?? workItem,
      at: seal.at,
      folder: itemFolder(workspace, workItem),
    };
    const own = new Map<string, CapabilityChange['changes']>(
      Object.keys('documents' in seal ? seal.documents : {}).map((file) => [file, []]),
    );
    for (const { capability } of entriesOf(record, 'delta-folded')) {
      const changes = changesTo(capability, record);
      if (changes.length > 0) own.set(fileOf(capability), changes);
    }
    for (const [file, changes] of own) {
      if (!histories.has(file)) histories.set(file, []);
      histories.get(file)?.push({ ...item, changes });
    }
  }
  return histories;
}

export function listCapabilities(call: Call): Capability[] {
  const workspace = openWorkspace(call.cwd, call.specDir);
  const folder = join(workspace.root, CAPABILITIES_DIR);
  const names = (unlessAbsent(() => readdirSync(folder, { withFileTypes: true })) ?? [])
    .flatMap((entry) => (entry.isFile() && entry.name.endsWith('.md') ? entry.name.slice(0, -'.md'.length) : []))
    .filter((name) => fileOf(name) !== CAPABILITY_INDEX && name.toLowerCase() !== 'readme');
  const histories = readHistories(workspace);
  return names.sort().map((name) => {
    const file = fileOf(name);
    const document = parseDocument(name, file, readTyped(join(workspace.root, file)) ?? '');
    return {
      name,
      file,
      purpose: readable(purposeOf(document)?.split('\n\n')[0] ?? ''),
      requirements: requirementsIn(document).map((each) => each.name),
      history: (histories.get(file) ?? []).toSorted((a, b) => (a.at < b.at ? -1 : 1)),
    };
  });
}

/** Returns the files that it changed. */
export function addSpacers(call: Call, name: string | undefined): string[] {
  const { root } = findCheckout(call.cwd);
  const docs = name === undefined ? listCapabilities(call) : [findCapability(call, name)];
  return docs.flatMap(({ file }) => (editTyped(join(root, file), (text = '') => withAllSpacers(text)) ? file : []));
}

export function findCapability(call: Call, given: string): Capability {
  const all = listCapabilities(call);
  const found = all.find(({ name, file }) => [name, `${name}.md`, file].includes(given));
  if (found) return found;
  const names = all.map(({ name }) => name);
  throw misuse(
    `${CAPABILITIES_DIR} has no capability "${given}".`,
    names.length > 0 ? `Did you mean ${closest(given, names)}?` : `Draft one with ${slash('map')} AREA.`,
  );
}
