import type { Position } from '../process/evaluate.ts';
import type { Fact, Person, Selection } from '../process/record.ts';
import type { Remark, PullRequestStatus } from '../process/pull-requests.ts';

/** A decision that a person made on the ticket, about the request with the key `person.shown`. */
export interface Answer {
  kind: 'approve' | 'request-changes' | 'select';
  person: Person;
  message?: string;
  security?: boolean;
  choice?: Partial<Selection>;
}

export interface Replies {
  answers: Answer[];
  remarks: Remark[];
  /** Such as a pull request that was merged. */
  facts: Fact[];
}

/** Where an item's ticket lives. Every call may fail, and a later one makes up for it. */
export interface Tracker {
  /** What people have said since the last call. */
  readReplies: (position: Position) => Promise<Replies>;
  /** Brings the ticket up to date with the record. */
  publish: (position: Position) => Promise<void>;
  /** How the item's pull request stands, where the tracker has such things. */
  pullRequestStatus: (position: Position) => Promise<PullRequestStatus | undefined>;
}
