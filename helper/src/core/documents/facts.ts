import type { Finding, Place } from './finding.ts';
import type { Block } from './markdown/blocks.ts';

/** What the rest of the helper reads from front matter. None of it opens a gate. */
export interface FrontMatter {
  status?: 'draft' | 'in-review' | 'approved';
  /** Names without `@` or a bracketed note. */
  approvedBy: string[];
  approvedSha256?: string;
  riskTier?: number;
}

export interface Document {
  /** Relative to the item's folder: `design.md`, `evidence/self-review.md`. */
  name: string;
  /** Relative to the repository's root. */
  file: string;
  /** The text as it was saved, with its line ends and without a byte order mark. */
  text: string;
  /** The first top-level heading. */
  title?: string;
  frontMatter: FrontMatter;
  hasFrontMatter: boolean;
  /** The front matter that an approval binds: all but the lock keys. */
  head: Record<string, unknown>;
  blocks: Block[];
  /** SHA-256 of what the document says, which is what an approval binds. */
  digest: string;
  /** Why it could not be read in full: malformed front matter, nesting too deep. */
  faults: Finding[];
}

export interface Criterion {
  id: string;
  /** With white space folded, so that re-wrapping is no change. */
  text: string;
  at: Place;
}

export interface AbuseCase {
  id: string;
  /** True when it has no id of its own, and is numbered by its place in a list. */
  implied?: boolean;
  text: string;
  at: Place;
}

export interface Row {
  id: string;
  type: string;
  applies: boolean;
  /** Whether the row says yes or n/a at all. */
  decided: boolean;
  /** Why it does not apply; empty when it does. */
  reason: string;
  scope: string;
  /** How many ids share its line of the table, as in `T3–T11`. */
  shared: number;
  at: Place;
}

export interface Activity {
  /** Unique in the plan: its rows joined by `+`, with `-2`, `-3` when several activities name the same rows. */
  id: string;
  rows: string[];
  /** The commands that prove it. An activity with none is manual. */
  commands: string[];
  /** Globs of the files that its result depends on. None means every product file. */
  inputs: string[];
  text: string;
  ticked: boolean;
  at: Place;
}

export interface Task {
  id: string;
  title: string;
  done: boolean;
  /** Ranges, `all` and whole requirements are expanded. Unknown ids are kept as written. */
  dependsOn: string[];
  requirements: string[];
  rows: string[];
  /** The line of its checkbox, which for a task with a heading is not its own. */
  tickLine?: number;
  /** The line of the open step that keeps a ticked task from being done. */
  openLine?: number;
  at: Place;
}

/** An item's documents, and the facts that they state. */
export interface Chain {
  documents: ReadonlyMap<string, Document>;
  criteria: Criterion[];
  abuseCases: AbuseCase[];
  rows: Row[];
  activities: Activity[];
  tasks: Task[];
}
