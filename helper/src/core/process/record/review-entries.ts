// The record's entries for comments and reviews. `record.ts` says how their schema is made.

/** @asType integer */
type Integer = number;

/** What someone looked at: path -> the key under which this machine keeps the text that the file had then. */
export type SeenVersions = Record<string, string>;

/** A remark about one place, which the agent must answer. */
export interface Comment {
  type: 'comment';
  /** C1, C2 and so on. */
  ref: string;
  where: string;
  text: string;
  author: string;
  origin: 'person' | 'reviewer' | 'thread';
  /** The node that does not pass until it is answered. */
  node: string;
  /** The file of a place that is a line or a whole file, and the key of its text then. */
  file?: string;
  line?: Integer;
  lastLine?: Integer;
  version?: string;
  /** A hash of the criterion or the section then. */
  was?: string;
  /** The start of the text that the page showed there. */
  quote?: string;
  /** A reviewer's test, which should fail for as long as its finding holds. */
  test?: FindingTest;
  /** The tracker's id of the thread, and its address. */
  thread?: Integer;
  url?: string;
}

export interface Answered {
  type: 'answered';
  /** Set where a person answered, and not the agent. */
  author?: string;
  ref: string;
  /** The id of the comment's entry, since a merge can change its number. Answers of the first release lack it. */
  comment?: string;
  text: string;
}

/** A round of review that the helper witnessed: it briefed the reviewer, and took the report from the host. */
export interface Reviewed {
  type: 'reviewed';
  node: string;
  reviewer: string;
  /** The host's id of the subagent. */
  agent: string;
  model?: string;
  /** The digest of the review's record, with this round written in it. */
  document: string;
  files: SeenVersions;
  /** The refs of its findings. */
  findings: string[];
  breaks?: CriterionBreak[];
}

export interface FindingTest {
  /** A new file, from the repository's root. */
  file: string;
  content: string;
}

/** The smallest edit that makes one criterion false. */
export interface CriterionBreak {
  criterion: string;
  file: string;
  old: string;
  new: string;
}

/** What became of a finding's test. Once it has failed, it keeps its state. */
export interface TriedFinding {
  state: 'regression' | 'confirmed' | 'not-reproduced' | 'not-tried';
  /** How the test failed, or why it was not tried. */
  detail?: string;
  /** It failed before, and passes now. */
  isFixed?: boolean;
}

export interface TriedBreak extends CriterionBreak {
  line: Integer;
  result: 'caught' | 'survived' | 'not-tried';
  why?: string;
}

/** The reviewers' experiments, as the helper ran them on one content. */
export interface Tried {
  type: 'tried';
  /** Stands for that content, and for the experiments. */
  key: string;
  /** By the id of each finding's entry. */
  findings: Record<string, TriedFinding>;
  breaks: TriedBreak[];
}
