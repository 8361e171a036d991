import { structuredPatch } from 'diff';
import { readCriteria } from '../../documents/criteria.ts';
import { pinnedText } from '../../documents/digest.ts';
import { parseDocument } from '../../documents/document.ts';
import type { Criterion, Document, Task } from '../../documents/facts.ts';
import { warning, type Finding } from '../../documents/finding.ts';
import { differsOnlyInLayout } from '../../documents/sameness.ts';
import { withPresentValues } from '../../secrets/lines.ts';
import { hasHidden } from '../../secrets/redact.ts';
import { list } from '../../text/words.ts';
import { approvedText } from '../approvals.ts';
import { entriesOf, latest, type Entry } from '../record/record.ts';
import type { Item } from '../snapshot.ts';

/** The approved document, if the present one differs from it. Its hidden values are taken to be the present ones. */
function asApproved(record: readonly Entry[], { name, file, text, digest }: Document): Document | undefined {
  const stored = approvedText(record, name);
  if (stored === undefined) return undefined;
  const approval = entriesOf(record, 'approved').findLast(({ texts }) => name in texts);
  return approval?.documents[name] === digest ? undefined : parseDocument(name, file, withPresentValues(stored, text));
}

/** The lines of a unified diff from the approved text to the present one; none if it is unchanged or was never approved. */
export function diffSinceApproval(record: readonly Entry[], document: Document): string[] {
  const before = asApproved(record, document);
  if (!before) return [];
  const isPartlyHidden = hasHidden(approvedText(record, document.name) ?? '');
  if (before.digest === document.digest) return isPartlyHidden ? ['@@ a hidden value changed'] : [];
  const patch = structuredPatch('', '', pinnedText(before), pinnedText(document), '', '', {
    context: 1,
    maxEditLength: 2000,
  });
  const changes = patch?.hunks.flatMap(({ lines }) => ['@@', ...lines]) ?? ['@@ rewritten throughout'];
  return isPartlyHidden ? [...changes, '@@ hidden values were not compared'] : changes;
}

/** Whether the document differs from its approved text, and only as a formatter would make it. */
export function isReformatted(record: readonly Entry[], document: Document): boolean {
  const before = asApproved(record, document);
  if (!before || before.digest === document.digest) return false;
  return differsOnlyInLayout(pinnedText(before), pinnedText(document));
}

export interface Amendment {
  /** Done tasks that cite a criterion whose text is new. */
  reopened: Task[];
  /** The criteria that keep their id, and say something else. */
  reworded: string[];
  /** Old id -> new id, of criteria that only moved. */
  renumbered: Record<string, string>;
}

function movesBetween(before: readonly Criterion[], now: readonly Criterion[]): Record<string, string> {
  const texts = new Map(now.map(({ id, text }) => [id, text]));
  const ids = new Map(now.map(({ id, text }) => [text, id]));
  return Object.fromEntries(
    before
      .filter(({ id, text }) => texts.get(id) !== text && ids.has(text))
      .map(({ id, text }) => [id, ids.get(text) ?? id]),
  );
}

/** What the requirements' change since their approval means for the tasks. */
export function amendmentOf({ chain, record }: Item): Amendment {
  const document = chain.documents.get('requirements.md') ?? chain.documents.get('bugfix.md');
  const approved = document && asApproved(record, document);
  if (!approved || approved.digest === document.digest) return { reopened: [], reworded: [], renumbered: {} };
  const before = readCriteria(approved);
  const renumbered = movesBetween(before, chain.criteria);
  const oldTexts = new Set(before.map(({ text }) => text));
  // A task that cites an id which moved away means the criterion that moved, not the one now in its place.
  const changed = new Set(
    chain.criteria.filter(({ id, text }) => !oldTexts.has(text) && !(id in renumbered)).map(({ id }) => id),
  );
  return {
    reopened: chain.tasks.filter(({ done, requirements }) => done && requirements.some((id) => changed.has(id))),
    reworded: before.flatMap(({ id }) => (changed.has(id) ? id : [])),
    renumbered,
  };
}

export function describeMoves(renumbered: Record<string, string>): string {
  return list(Object.entries(renumbered).map(([from, to]) => `${from} is now ${to}`));
}

/** Warns of renumbered criteria, from the amendment until tasks.md is next edited or the work is proved. */
export function renumberingWarnings(item: Item): Finding[] {
  const tasks = item.chain.documents.get('tasks.md');
  if (!tasks) return [];
  const last = latest(item.record, 'approved', 'receipt');
  const unmended = last?.type === 'approved' && last.tasks === tasks.digest ? last.renumbered : undefined;
  const moves = describeMoves({ ...unmended, ...amendmentOf(item).renumbered });
  const fix = 'Make sure that the tasks, the design and the testing plan cite the new ids.';
  return moves
    ? [warning('criteria-renumbered', { file: tasks.file, line: 1 }, `Criteria were renumbered: ${moves}.`, fix)]
    : [];
}
