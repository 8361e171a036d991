import { nodeNamed } from '../../core/process/graph/graph.ts';
import { WORK_ITEM } from '../../core/process/graph/loops.ts';
import { isId } from '../../core/process/ids.ts';
import {
  awaitsReview,
  haltOf,
  isDecision,
  latest,
  standingSeal,
  startOf,
  type Entry,
} from '../../core/process/record/record.ts';
import type { ItemStatus, Overlap } from '../../core/process/status.ts';
import { oneLine, shortened } from '../../core/text/words.ts';
import type { Fate } from '../../repo/store/fates.ts';

/** An item that is not judged, because its files are not in this checkout or cannot be read. */
export type Unjudged = Pick<ItemStatus, 'workItem' | 'title' | 'branch' | 'after' | 'next'> & {
  /** For an item on someone else's branch, what its record says. */
  state: Exclude<ItemStatus['state'], 'draft' | 'history'> | 'asleep' | 'unreadable' | Fate['kind'] | 'handed-off';
  currentNode: null;
  phase: null;
  lane: string | null;
  tier: null;
  codeLocked: false;
};

/** What the board adds to an item's status. */
export interface Turn {
  /** Who has it. */
  owner: string | null;
  /** The branch that it was read from, where that is not the checkout. */
  ref: string | null;
  /** Null for an item that is finished or cannot be read. `other` is a pull request or another repository. */
  waitsFor: 'person' | 'agent' | 'parent' | 'other' | null;
  /** Whether it is ready to start: work on it has not begun, and it waits for no other item. */
  ready: boolean;
}

export type BoardItem = (ItemStatus | Unjudged) & Turn & { overlaps: Overlap[]; isUnapproved?: boolean };

/** An item as it was found, before its parent is looked at. */
export interface Found extends Pick<Turn, 'owner' | 'ref'> {
  status: ItemStatus | Unjudged;
  record: readonly Entry[];
}

const LONGEST_TEXT = 200;

/** Text from someone else's branch, fit for one line of the board. */
export function foreignText(text: string): string {
  return shortened(oneLine(text.replace(/[\u202a-\u202e\u2066-\u2069]/g, '')), LONGEST_TEXT);
}

export function isFinished({ state }: Pick<BoardItem, 'state'>): boolean {
  return ['complete', 'history', 'abandoned', 'reverted', 'deleted'].includes(state);
}

export function unjudged(
  workItem: string,
  state: Unjudged['state'],
  next: string,
  record: readonly Entry[] = [],
): Unjudged {
  const { title = workItem, branch, after } = startOf(record) ?? {};
  const lane = latest(record, 'selected')?.lane ?? '';
  return {
    workItem,
    title: foreignText(title),
    state,
    branch: branch === undefined ? null : foreignText(branch),
    after: after === undefined ? null : foreignText(after),
    currentNode: null,
    phase: null,
    lane: Object.hasOwn(WORK_ITEM.lanes, lane) ? lane : null,
    tier: null,
    codeLocked: false,
    next,
  };
}

/** What a person was last asked, unless something has happened since. It quotes nothing from the record. */
function openQuestion(record: readonly Entry[]): string | undefined {
  const last = record.findLast(
    (entry) =>
      isDecision(entry) || ['brief', 'question', 'proposed', 'receipt', 'note', 'answered'].includes(entry.type),
  );
  if (last?.type === 'question') return "answer the agent's question";
  if (last?.type !== 'brief') return undefined;
  return nodeNamed(WORK_ITEM, last.node) ? `decide at ${last.node}` : 'decide';
}

function isSealedItem({ status, record }: Found): boolean {
  const isAtTheEnd = status.currentNode === null || status.currentNode === WORK_ITEM.nodes.at(-1)?.id;
  return isAtTheEnd && standingSeal(record) !== undefined && !awaitsReview(record);
}

function waitForParent(after: string, parent: Found | undefined, until: string): string {
  const id = isId(after) ? after : 'its parent';
  if (!parent) return `It waits for ${id}, which is on no branch here. Try git fetch.`;
  return parent.status.state === 'abandoned'
    ? `It waits for ${id}, which was abandoned.`
    : `It waits for ${id} to ${until}.`;
}

/** Whose turn it is and, where the item's own status does not say so, a sentence that does. */
export function turnOf(found: Found, parent: Found | undefined): Pick<Turn, 'waitsFor' | 'ready'> & { says?: string } {
  const { status, record } = found;
  const { after } = status;
  if (isFinished(status) || !startOf(record)) return { waitsFor: null, ready: false };
  const isJudged = status.currentNode !== null;
  const person = (what: string): ReturnType<typeof turnOf> => ({
    waitsFor: 'person',
    ready: false,
    says: isJudged ? undefined : `It waits for a person to ${what}.`,
  });
  if (haltOf(record)) return person('resume it');
  const isParentLanded = after === null || parent?.status.state === 'complete';
  const forParent = (until: string): ReturnType<typeof turnOf> => ({
    waitsFor: 'parent',
    ready: false,
    says: waitForParent(after ?? '', parent, until),
  });
  if (!latest(record, 'selected', 'proposed')) {
    if (!isParentLanded && !(parent && isSealedItem(parent))) return forParent('be sealed');
    return { waitsFor: 'person', ready: true, says: 'It is ready to start.' };
  }
  if (isSealedItem(found) && !isParentLanded)
    return isJudged ? { waitsFor: 'parent', ready: false } : forParent('land');
  if (status.currentNode !== null) {
    const waitsFor = status.action === 'ASK_USER' ? 'person' : status.action === 'WAIT' ? 'other' : 'agent';
    return { waitsFor, ready: false };
  }
  const asked = isSealedItem(found)
    ? 'land it'
    : awaitsReview(record)
      ? 'review its pull request'
      : openQuestion(record);
  return asked ? person(asked) : { waitsFor: 'agent', ready: false, says: 'The agent has work to do.' };
}
