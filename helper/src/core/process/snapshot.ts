import type { Chain, Document } from '../documents/facts.ts';
import type { Finding, Place } from '../documents/finding.ts';
import type { Scenario } from '../documents/scenarios.ts';
import type { Known } from '../secrets/known.ts';
import type { Hunk } from './change/hunks.ts';
import type { ChildItem, ParentItem } from './child-items.ts';
import type { Config } from './config.ts';
import type { Graph, Node, Risk, Skips } from './graph/graph.ts';
import type { Previews } from './record/preview-entries.ts';
import type { Entry } from './record/record.ts';

/** A file's texts over time. Each is undefined where the file is absent, and empty where it is binary or large. */
export interface Versions {
  now: (path: string) => string | undefined;
  atBase: (path: string) => string | undefined;
  /** The text that was kept under a key. Undefined on a machine that did not keep it. */
  read: (key: string) => string | undefined;
}

/** The item that another builds on, as it stands now. */
export interface Parent {
  id: string;
  /** `missing`: this clone has neither its branch nor its landing. */
  state: 'open' | 'abandoned' | 'missing' | 'landed';
  /** Where its work is: on its own branch or, once it has landed, on the base branch. */
  branch: string;
  tip?: string;
}

export interface Change {
  path: string;
  kind: 'added' | 'modified' | 'deleted';
  digest: string;
  /** As format 1 of the record computed it. */
  firstDigest: string;
  /** The id of the git object that holds its content; empty for a deleted file. */
  object: string;
  /** The added and the removed lines of a text file, each after its + or -. */
  lines: () => string[];
  /** Those lines with some context, for a person to read. */
  hunks: () => Hunk[];
}

export interface Evidence {
  /** Everything under `evidence/`, with its text if it has one. Paths are relative to the repository's root. */
  files: { file: string; text?: string }[];
  exists: (file: string) => boolean;
  /** Those of these files that git would leave out of a commit. */
  ignored: (files: readonly string[]) => string[];
}

/** The change that would land: the difference between two trees. */
export interface Diff {
  base: string;
  /** HEAD with the item's uncommitted files, less those of its own folder. */
  tree: string;
  /** Stands for `changes`, wherever they are rebased to. */
  digest: string;
  /** The changes to product files. */
  changes: Change[];
  /** The other files that differ: capability docs, learnings and items' folders. */
  documents: { path: string; isNew: boolean }[];
  describe: (documents: readonly string[]) => Change[];
  /** The uncommitted files that are in the tree: path -> content, or null for a deleted one. */
  uncommitted: Record<string, string | null>;
  /** Uncommitted files that are as someone else left them. They are not in the tree. */
  prior: string[];
  /** New files of secrets, which never are. */
  secret: string[];
  /** Submodules with uncommitted changes of their own, which no tree can hold. */
  unfinished: string[];
}

/** What would reach the base branch with the item, though the item did not make it or its diff does not list it. */
export interface ExtraContent {
  /** Other items whose commits or folders are on this branch. */
  items: () => string[];
  /** An item of this branch that builds on this one, if any. */
  dependent: () => string | undefined;
  /** The subjects of the branch's commits from before the item started. */
  commits: () => string[];
  /** Files of the diff that had uncommitted edits before the item started. */
  edits: () => string[];
  /** Capability docs, learnings and files of the spec folder outside the item's own. */
  documents: () => string[];
  /** New files that neither the agent nor the helper was seen to write. */
  unseen: () => string[];
}

/**
 * Everything that a verdict may depend on, as it was at one moment.
 * Facts that cost a call to git are functions, so that a verdict pays only for what it asks.
 */
export interface Snapshot {
  id: string;
  /** Relative to the repository's root. */
  folder: string;
  graph: Graph;
  /** The checks of the graph that features provide. */
  checks: () => Checks;
  /** One of our commands, as a person types it in the host. */
  slash: (command: string) => string;
  config: Config;
  /** Empty for a folder that is history or a draft. */
  record: Entry[];
  /** What was wrong with the record or the config, short of making them unreadable. */
  warnings: Finding[];
  documents: ReadonlyMap<string, Document>;
  template: (name: string) => string | undefined;
  /** The text of a capability doc, by its path from the root. */
  knowledge: (file: string) => string | undefined;
  versions: Versions;
  /** The secret values of the environment and of the ignored `.env` files. It runs no git. */
  secrets: () => Known;
  hasCapabilityDocs: () => boolean;
  /** The subjects of the base branch's latest commits, which show how this repository writes them. */
  recentSubjects: () => string[];
  /** The hash of a file in the item's folder, whatever its line ends. */
  evidenceDigest: (name: string) => string | undefined;
  evidence: () => Evidence;
  scenariosIn: (paths: readonly string[]) => Scenario[];
  /** The images under `evidence/` that are named for this row, or linked from this evidence file. */
  screenshots: (row: string, evidence: string) => string[];
  /** `evidence/tests.md`, which pairs criteria with tests. No gate approves it. */
  testsList: () => Document | undefined;
  /** The latest previews of another item that started the project's server. */
  lastServed: () => Previews | undefined;
  detectedCommands: () => string[];
  diff: () => Diff;
  /** The digest of the product files that match these globs, or of all of them. */
  tree: (inputs?: readonly string[]) => string;
  matchesNothing: (glob: string) => boolean;
  isLanded: () => boolean;
  /** Whether its work is on the base branch, with or without a valid seal. */
  isMerged: () => boolean;
  extras: ExtraContent;
  /** The item that it builds on, until it has followed that one to the base branch. */
  parent: () => Parent | undefined;
  /** Whether it still builds on commits of a parent that its base branch lacks. */
  isOffItsBase: () => boolean;
  /** One for each other repository that the item declares. */
  childItems: () => ChildItem[];
  /** Set on a child item: what it knows of its parent. */
  outer?: ParentItem;
  /** Whether the checkout is on the item's branch. */
  isOnItsBranch: () => boolean;
  /** The product files that changed while the code was locked. */
  changesWhileLocked: () => string[];
}

/** A snapshot with its risk tier applied: which nodes it skips, and what the other nodes' documents state. */
export interface Item extends Snapshot {
  risk: Risk;
  skips: Skips;
  chain: Chain;
}

/** Checks, by the names that the graphs give them. */
export type Checks = Record<string, (item: Item, node: Node) => Finding[]>;

export function placeIn({ folder }: Snapshot, name = 'record.jsonl'): Place {
  return { file: `${folder}/${name}`, line: 1 };
}
