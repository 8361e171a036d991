import { readChain } from '../../../../core/documents/chain.ts';
import { errorsIn } from '../../../../core/documents/finding.ts';
import { pinOf, type CarriedFile, type Handoff } from '../../../../core/documents/handoff/handoff.ts';
import type { CarriedName } from '../../../../core/documents/handoff/stages.ts';
import { keyOf } from '../../../../core/hash.ts';
import { textKey } from '../../../../core/process/checks/handoff.ts';
import { digestsOf } from '../../../../core/process/content.ts';
import { documentFindings } from '../../../../core/process/graph/judge.ts';
import { declaredRisk } from '../../../../core/process/graph/risk.ts';
import { producerOf } from '../../../../core/process/handoff.ts';
import { readItem } from '../../../../core/process/item.ts';
import type { HandoffFault, HandoffImported } from '../../../../core/process/record/record.ts';
import type { Item, Snapshot } from '../../../../core/process/snapshot.ts';

/** A handoff, and what its carrier delivered. */
export interface Delivery {
  /** The record's URL, or the name of its file. */
  source: string;
  handoff: Handoff;
  files: CarriedFile[];
  /** Why files are absent, where the carrier knows. */
  lost?: string;
  /** The page's block does not match the pin of `spec-artifact`. */
  isPageAltered?: boolean;
}

type Failure = Pick<HandoffFault, 'kind' | 'reason'>;

/** File name -> pin. A file that the record does not pin gets the pin of its text as delivered. */
function pinsOf({ handoff, files }: Delivery): Record<string, string> {
  const given = handoff.artifacts.flatMap(({ name, pin }) => (pin ? [[name, pin] as const] : []));
  return Object.fromEntries([...files.map(({ name, text }) => [name, pinOf(text)] as const), ...given]);
}

/** Equal for the same handoff, whatever its file is called. */
function handoffKey(delivery: Delivery): string {
  const { stage, artifacts, approvedInChat } = delivery.handoff;
  const pins = pinsOf(delivery);
  return keyOf([stage, artifacts.map(({ name }) => [name, pins[name]]), approvedInChat]);
}

/** Whether this is the handoff that was imported, though either copy of it may have been cut short. */
export function isSameHandoff(imported: HandoffImported, delivery: Delivery): boolean {
  const pins = pinsOf(delivery);
  const { stage, artifacts } = delivery.handoff;
  const shared = imported.carried.filter((name) => pins[name] && imported.pins[name]);
  const isWhole = shared.length === artifacts.length;
  if (isWhole) return imported.key === handoffKey(delivery);
  const hasSameFiles = imported.carried.join() === artifacts.map(({ name }) => name).join();
  return stage === imported.stage && hasSameFiles && shared.every((name) => pins[name] === imported.pins[name]);
}

function arrivalFailure(item: Item, delivery: Delivery, name: string): Failure | undefined {
  const text = delivery.files.find((file) => file.name === name)?.text ?? item.documents.get(name)?.text;
  if (text === undefined) return { kind: 'missing', reason: `is missing${delivery.lost ? ` (${delivery.lost})` : ''}` };
  const [pin, found] = [pinsOf(delivery)[name], pinOf(text)];
  if (pin === undefined || pin === found) return undefined;
  return {
    kind: 'altered',
    reason: `was altered: its pin is ${pin.slice(0, 12)}, its text gives ${found.slice(0, 12)}`,
  };
}

function shapeFailure(item: Item, name: string): Failure | undefined {
  const [first] = errorsIn(documentFindings(item, producerOf(item.graph, name)));
  return first && { kind: 'incomplete', reason: `is incomplete (${first.message.replace(/\.$/, '')})` };
}

/**
 * Checks each carried file in chain order: that it is present, matches its pin and passes its checks. The snapshot must
 * hold the files already.
 */
export function checkImport(snapshot: Snapshot, delivery: Delivery): HandoffImported {
  const { stage, enter, artifacts, approvedInChat, from, mirror, confirmation } = delivery.handoff;
  const item = { ...readItem(snapshot, declaredRisk(snapshot)), chain: readChain(snapshot.documents) };
  const carried = artifacts.map(({ name }) => name);
  const arrivals = carried.map((name) => arrivalFailure(item, delivery, name));
  // A file's own pin shows best what was altered. If none does, fail the first file, so that none on the page is
  // trusted.
  if (delivery.isPageAltered && !arrivals.some(Boolean))
    arrivals[0] = { kind: 'altered', reason: 'came from a page that does not match the pin of spec-artifact' };
  const isPartial = stage === 'exploring';
  const faults: HandoffFault[] = [];
  carried.forEach((name, index) => {
    // After one fault, skip the document checks: they judge a document against those before it.
    const failure = arrivals[index] ?? (isPartial || faults.length > 0 ? undefined : shapeFailure(item, name));
    const text = item.documents.get(name)?.text;
    const key = text === undefined ? undefined : textKey(text);
    if (failure) faults.push({ name, node: producerOf(item.graph, name).id, ...failure, key });
  });
  const sound = carried
    .slice(0, faults[0] && carried.indexOf(faults[0].name))
    .flatMap((name) => item.documents.get(name) ?? []);
  const partial = isPartial ? sound[0] : undefined;
  return {
    type: 'handoff-imported',
    source: delivery.source,
    key: handoffKey(delivery),
    stage,
    enter,
    // The handoff's reader has refused every other name.
    carried: carried as CarriedName[],
    pins: pinsOf(delivery),
    digests: digestsOf(sound),
    approvedInChat: approvedInChat.filter((name) => sound.some((document) => document.name === name)),
    faults,
    partial: partial && { name: partial.name, key: textKey(partial.text) },
    from,
    mirror,
    confirmation,
  };
}
