import type { Chain } from '../documents/facts.ts';
import type { Finding } from '../documents/finding.ts';
import type { CarriedFile, Carrier, Handoff } from '../documents/handoff/handoff.ts';
import type { Part, Read } from '../documents/handoff/read.ts';

/** A repository on the tracker. With no `host`, it is on the tracker's default host. */
export interface Remote {
  repository: string;
  host?: string;
}

/** A handoff record, and the later comments that hold its remaining parts. */
export interface Found {
  source: string;
  read: Read;
  later: Part[];
}

export interface Search {
  found?: Found;
  /** The records newer than `found`, or all of them if none was found, and why each does not count. */
  passedOver: { url: string; reason: string }[];
}

export interface HandoffPlan {
  title: string;
  /** Names the ticket carrier for now. Posting replaces that with the real one. */
  handoff: Handoff;
  files: CarriedFile[];
  /** Documents that are written, but belong to a later stage than the one handed off. */
  leftOut: string[];
  chain: Chain;
  findings: Finding[];
  /** Identifies the handoff, wherever and whenever it is sent, so that an interrupted one can be resumed. */
  key: string;
}

export interface OnTracker {
  kind: 'tracker';
  place: Remote;
  carrier: Carrier['kind'];
  artifactUrl?: string;
  /** A Jira project's key. */
  jira?: string;
  arm?: boolean;
}

export interface Posted {
  workItem: string;
  issue: string;
  record: string;
  carriedBy: Carrier;
  mirror?: string;
  armed: boolean;
  warnings: string[];
  next: string;
}

export interface Copy {
  /** The project's key. */
  project: string;
  title: string;
  /** The GitHub issue, which stays the ticket. */
  url: string;
  lines: readonly string[];
  /** Jira has no idempotency key, so an existing copy is found by a label made from this. */
  key: string;
}

/** A second tracker that gets a copy of a handed-off issue. */
export interface Mirror {
  /** Refuses a project key that is malformed, and gives it back otherwise. */
  assertProject: (key: string) => string;
  /** Makes the copy unless it exists, and gives the handoff record's `mirror` value. */
  copy: (env: NodeJS.ProcessEnv, copy: Copy) => Promise<string>;
}
