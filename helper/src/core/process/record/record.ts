// The entries of `record.jsonl`. Each line is validated against `record-entry.schema.json`, which is made from these
// types and their `@` tags. After changing one, run: npx tsx helper/scripts/record-schema.ts

import type { CarriedName } from '../../documents/handoff/stages.ts';
import type { Challenged } from './challenge.ts';
import type { Previewed } from './preview-entries.ts';
import type { PromiseRef, SealedCriterion, TestLink, RequirementRef } from './promises.ts';
import type { Answered, Comment, Reviewed, SeenVersions, Tried } from './review-entries.ts';

export const RECORD_FORMAT = 2;

/** @asType integer */
type Integer = number;

/** @asType integer @minimum 1 @maximum 5 */
type Tier = number;

/** The number of an issue or a pull request. @asType integer @minimum 1 */
type IssueNumber = number;

/** `owner/name`. @pattern ^[\w-]+/[\w.-]+$ */
type RepositoryName = string;

export interface Person {
  by: string;
  route: 'typed' | 'cli' | 'github';
  /** From GitHub: the comment or review, the key of the request that it answered, and whether it is the agent's own account. */
  source?: string;
  shown?: string;
  sameAccount?: boolean;
}

/** What a decision or a seal binds. */
export interface Content {
  /** Name -> document digest. */
  documents: Record<string, string>;
  diff?: string;
  /** Stands for the documents that land with the diff, such as capability docs and learnings. Format 1 lacks it. */
  beside?: string;
  /** Stands for the agent's proposed lane, where the same reply chooses it. */
  proposal?: string;
}

export interface Origin {
  branch: string;
  baseBranch: string;
  /** HEAD at the start; absent in a repository with no commit. @pattern ^[0-9a-f]+$ */
  commit?: string;
  /** That commit's author time and subject, which find it again after a rebase. */
  mark?: string;
  /** The branch that the person was on, if the helper left it for a new one. */
  from?: string;
}

export interface Started extends Origin {
  type: 'started';
  title: string;
  /** The person's whole words, where they were too long for a title. */
  request?: string;
  /** Its first commits were on the base branch before it began, so its change is measured from `commit` alone. */
  isBackdated?: boolean;
  bug: boolean;
  brainstorm: boolean;
  /** Its graph, unless that is a work item's. */
  loop?: 'pull-request' | 'contribution';
  /** Of an inner loop: its repository's commands, as they were at the start. */
  verify?: string[];
  /** Documents whose front matter read approved when a folder with no record was adopted. */
  adopted?: string[];
  /** The item that it builds on, and that must land first. */
  after?: string;
  /** Its folder is never committed. */
  private?: boolean;
  /** The handoff that the item came from, and the page that carries its files, if one does. */
  handoff?: { source: string; page?: string };
}

export interface Selection {
  lane: string;
  skip: string[];
  with: string[];
  tier?: Tier;
  verify: string[];
}

export interface Selected extends Person, Selection {
  type: 'selected';
  reason?: string;
}

/** The agent's proposal of a lane. It chooses nothing: a person's reply does. */
export interface Proposed {
  type: 'proposed';
  lane: string;
  why: string;
  /** What raised it above the lane that the agent named. */
  raised?: string;
  bug?: boolean;
}

export interface Approved extends Person, Content {
  type: 'approved';
  node: string;
  /** The approved text of each document that no earlier approval holds, for later diffs. */
  texts: Record<string, string>;
  /** The highest `riskTier` in the approved documents. */
  tier?: Tier;
  security?: boolean;
  /** Of an amendment: the tasks that it reopened, the criteria that moved, and the digest of tasks.md then. */
  reopened?: string[];
  renumbered?: Record<string, string>;
  tasks?: string;
  /** Of one that came after some code: the criteria that it reworded, and the changed files as they were. */
  reworded?: string[];
  files?: SeenVersions;
  /** It is of a tweak that was shown and not yet proved, so it holds only if the proof finds nothing new. */
  isEarly?: boolean;
  /** `handoff <source>`, on an approval that was given in a chat and ratified by the selection. */
  via?: string;
  message?: string;
  /** The ids of the requests for changes that it was given in view of. Without this, it saw all that came earlier. */
  saw?: string[];
}

export interface ChangesRequested extends Person, Content {
  type: 'changes-requested';
  node: string;
  /** Empty where its comments say it all. */
  message: string;
  files?: SeenVersions;
}

export interface Waived extends Person {
  type: 'waived';
  /** Node -> the key of the content that it is waived for. */
  nodes: Record<string, string>;
  reason: string;
}

export interface Halted extends Person {
  type: 'paused' | 'abandoned';
  reason?: string;
}

export interface LandAuthorized extends Person {
  type: 'land-authorized';
  /** As one commit. */
  squash?: boolean;
  /** Where no gate binds it: the digest of the only change that it is for. */
  diff?: string;
}

/** A person brings work that was written before any plan was approved. */
export interface Shipped extends Person {
  type: 'shipped';
  /** The person gave no title, so the plan's heading stands for one. */
  isUnnamed?: boolean;
}

/** A person closes an item whose work reached the base branch before it was approved. */
export interface Closed extends Person {
  type: 'closed';
}

export interface BaseChanged extends Person {
  type: 'base-changed';
  baseBranch: string;
  /** Of an item that had landed: the branch that has a copy of it, and takes it to this base too. */
  port?: Origin;
}

/** A person gives the item another parent or, without `after`, none. */
export interface ParentChanged extends Person {
  type: 'parent-changed';
  after?: string;
}

/** The item builds on this commit from here on, as long as its branch holds it. */
export interface Followed {
  type: 'followed';
  /** @pattern ^[0-9a-f]+$ */
  commit: string;
  mark?: string;
  /** The commit to rebase it from. Without one, the new commit is merged. @pattern ^[0-9a-f]+$ */
  from?: string;
  /** `from` is no part of the new commit, so this counts only once the branch no longer holds it. */
  leaves?: boolean;
  /** The item whose commit it is. Absent for one of the base branch. */
  parent?: string;
}

/** What was decided of the change with the digest `from` holds for the one with `to`. */
export interface Carried {
  type: 'carried';
  /** The digest is computed in a newer way, or a commit hook has changed only the layout. */
  why: 'format' | 'hook';
  from: string;
  to: string;
}

/** A person confirms the split of a request into items. It approves nothing of them. */
export interface Planned extends Person {
  type: 'planned';
  /** What this item must do. */
  part: string;
  request?: string;
  /** All the items, in order. */
  items: string[];
}

export interface TestCounts {
  passed: Integer;
  failed: Integer;
  skipped: Integer;
}

export interface Receipt {
  type: 'receipt';
  activity: string;
  /** Absent for a manual activity. */
  command?: string;
  inputs: string[];
  outcome: 'passed' | 'failed' | 'attested' | 'changed-files' | 'could-not-run';
  /** Set on a run that proves no activity. A red that shows the bug has the outcome `failed`. */
  purpose?: 'red' | 'bring-up' | 'tear-down';
  /** Absent when the count is unknown. */
  tests?: TestCounts;
  /** Name -> hash. */
  screenshots?: Record<string, string>;
  exit?: Integer;
  reason?: string;
  /** The log or the evidence file, relative to the item's folder, and its hash. */
  evidence: string;
  evidenceDigest: string;
  tree: string;
  /** Path -> content id of each file that the run made. */
  outputs?: Record<string, string>;
  /** Files that a run made and the code needs. From here on they are part of the item. */
  kept?: string[];
  /** The command fails on the base too, and in no test that passes there. */
  failedBefore?: boolean;
  /** What could not be found out about a passing run, and why. */
  unchecked?: string;
  /** What to do about `reason`, where the run itself tells. */
  fix?: string;
  /** Those of its screenshots that were taken before the code last changed. */
  oldScreenshots?: string[];
}

export interface Stamp {
  type: 'stamp';
  node: string;
  document: string;
  diff: string;
  /** Path -> a short digest of its change, so that a second review can read only what moved. */
  changes: Record<string, string>;
}

export interface Brief {
  type: 'brief';
  node: string;
  /** The key of the content that was shown. */
  shown: string;
  text: string;
  /** The keys of the notes on the change that it showed. */
  flags?: string[];
  /** Of a brief on the whole result: its digest and its files, from which a tweak is measured. */
  diff?: string;
  beside?: string;
  changes?: Record<string, string>;
  files?: SeenVersions;
}

export interface Sealed extends Content {
  type: 'sealed';
  tree: string;
  tier: Tier;
  /** Node -> who approved or waived it. A landed item is shown from these. */
  notes: Record<string, string>;
  waived: string[];
  /** The commit that the diff was measured from. Seals of the first release lack this and `files`. @pattern ^[0-9a-f]*$ */
  base?: string;
  /** Path -> the start of its object id and of its change's digest, by which a merge is told to hold the sealed content. */
  files?: Record<string, string>;
  /** Seals of the first release lack these. */
  criteria?: SealedCriterion[];
  /** The criteria of landed items whose tests it edits or removes. */
  supersedes?: PromiseRef[];
  /** The requirements that it rewords or removes. */
  rewrites?: RequirementRef[];
  /** The capabilities whose docs it changes. */
  areas?: string[];
  /**
   * The gate that was still open. The seal holds on condition that this content is approved on GitHub, so that nothing
   * need be pushed after the review. It never says that anyone did.
   */
  awaits?: string;
}

/** A person says which tests show a landed criterion from now on. */
export interface Relinked extends Person {
  type: 'relinked';
  criterion: string;
  tests: TestLink[];
}

/** A person says that a landed criterion no longer has to hold. */
export interface Retired extends Person {
  type: 'retired';
  criterion: string;
  reason: string;
}

export interface Linked {
  type: 'linked';
  repository: string;
  host?: string;
  number: IssueNumber;
  url: string;
}

export interface PullRequest {
  type: 'pull-request';
  repository: string;
  number: IssueNumber;
  url: string;
  state: 'open' | 'merged' | 'closed';
  /** It is of the item's own branch. */
  own: boolean;
}

export interface HandoffFault {
  name: string;
  /** The node that produces the file. */
  node: string;
  kind: 'missing' | 'altered' | 'incomplete';
  reason: string;
  /** Stands for the text as it arrived. */
  key?: string;
}

export interface HandoffImported {
  type: 'handoff-imported';
  /** The record's URL, or the name of its file. */
  source: string;
  /** Stands for what was handed off, so that importing it again changes nothing. */
  key: string;
  stage: string;
  enter: string;
  /** In chain order. */
  carried: CarriedName[];
  pins: Record<string, string>;
  /** Of the files before the first fault. */
  digests: Record<string, string>;
  approvedInChat: string[];
  /** The first one demotes the walk. */
  faults: HandoffFault[];
  /** The brainstorm of a handoff that was still exploring. */
  partial?: { name: string; key: string };
  from?: string;
  mirror?: string;
  confirmation?: string;
}

/** A person says that they have read an explainer. It approves nothing. */
export interface Read extends Person, Content {
  type: 'read';
  node: string;
  message?: string;
}

export interface Artifact {
  type: 'artifact';
  /** Absent when the host has no artifact tool. */
  url?: string;
  /** The key of the request that the published page shows. */
  shown: string;
  /** An update of a page that the ticket links already. */
  again?: boolean;
}

/** The text of a requirement when the item first stated a change to it; empty if there was none. */
export interface DeltaBased {
  type: 'delta-based';
  capability: string;
  requirement: string;
  text: string;
}

/** What the delta stated at its last fold, and what the capability doc then got. */
export interface DeltaFolded {
  type: 'delta-folded';
  capability: string;
  requirement: string;
  stated: string;
  result: string;
}

/** What a person wants of a contribution. */
export interface Goal extends Person {
  type: 'goal';
  goal: string;
  criteria: string[];
}

export type Fact =
  | Goal
  | { type: 'repositories'; repositories: RepositoryName[] }
  | DeltaBased
  | DeltaFolded
  | Read
  | Artifact
  | Linked
  | PullRequest
  | Started
  | HandoffImported
  | Proposed
  | Selected
  | Approved
  | ChangesRequested
  | Waived
  | Halted
  | LandAuthorized
  | Closed
  | Shipped
  | BaseChanged
  | ParentChanged
  | Followed
  | Carried
  | Planned
  | Receipt
  | Challenged
  | Comment
  | Answered
  | Reviewed
  | Tried
  | Previewed
  | Stamp
  | Brief
  | Sealed
  | Relinked
  | Retired
  | { type: 'resumed'; edited?: string[] }
  | { type: 'marked-bug' | 'landed' | 'hook-changed' }
  | { type: 'tier-raised'; tier: Tier; reason?: string }
  | { type: 'question' | 'note' | 'run-ended' | 'commit-message'; text: string };

/** What every entry has besides its fact. */
export interface Envelope {
  /** The record's format. @asType integer @minimum 1 @maximum 2 */
  v: number;
  /** @minLength 1 */
  id: string;
  /** @pattern ^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d\.\d{3}Z$ */
  at: string;
}

export type Entry = Fact & Envelope;
export type EntryOf<Type extends Entry['type']> = Entry & { type: Type };

export function entriesOf<Type extends Entry['type']>(record: readonly Entry[], ...types: Type[]): EntryOf<Type>[] {
  return record.filter((entry): entry is EntryOf<Type> => types.includes(entry.type as Type));
}

export function latest<Type extends Entry['type']>(
  record: readonly Entry[],
  ...types: Type[]
): EntryOf<Type> | undefined {
  return record.findLast((entry): entry is EntryOf<Type> => types.includes(entry.type as Type));
}

export function latestPort(record: readonly Entry[]): EntryOf<'base-changed'> | undefined {
  return entriesOf(record, 'base-changed').findLast(({ port }) => port);
}

/** How the item began, with the base branch and the parent that it has now. */
export function startOf(record: readonly Entry[]): EntryOf<'started'> | undefined {
  const [started] = entriesOf(record, 'started');
  const baseBranch = latest(record, 'base-changed')?.baseBranch;
  const port = latestPort(record)?.port;
  const moved = latest(record, 'parent-changed');
  const based = started && baseBranch ? { ...started, ...port, baseBranch } : started;
  return based && moved ? { ...based, after: moved.after } : based;
}

/** The last seal, unless a later decision undid it. */
export function standingSeal(record: readonly Entry[]): EntryOf<'sealed'> | undefined {
  const seal = latest(record, 'sealed');
  if (!seal || haltOf(record)?.type === 'abandoned') return undefined;
  const later = record.slice(record.indexOf(seal) + 1);
  const verdict = latest(later, 'changes-requested', 'approved');
  const isSentBack = verdict && (verdict.type !== 'approved' || verdict.diff !== seal.diff);
  // The first release did not seal again after a selection, and what it landed stays complete.
  const isReplanned = seal.files && latest(later, 'selected', 'base-changed');
  // GitHub cannot show a decision that was made elsewhere, so that needs a seal of its own.
  const isDecidedHere = seal.awaits && entriesOf(later, 'approved', 'waived').some(({ route }) => route !== 'github');
  return isSentBack || isReplanned || isDecidedHere ? undefined : seal;
}

/** Whether the seal is conditional, and the record has no approval after it. */
export function awaitsReview(record: readonly Entry[]): boolean {
  const seal = standingSeal(record);
  return seal?.awaits !== undefined && latest(record, 'sealed', 'approved') === seal;
}

/** The pause or abandonment that is in force. */
export function haltOf(record: readonly Entry[]): EntryOf<'paused' | 'abandoned'> | undefined {
  const last = latest(record, 'paused', 'abandoned', 'resumed');
  return last?.type === 'resumed' ? undefined : last;
}

export function isDecision(entry: Entry): entry is Entry & Person {
  return 'route' in entry;
}

/** A person who sends the work back or halts it takes back the authority to land it. So does a hook that changes it. */
export function landingAuthority(record: readonly Entry[]): EntryOf<'land-authorized'> | undefined {
  const last = latest(
    record,
    'land-authorized',
    'changes-requested',
    'paused',
    'abandoned',
    'base-changed',
    'hook-changed',
    'shipped',
  );
  return last?.type === 'land-authorized' ? last : undefined;
}

/** The agent's proposal, until a person has chosen a lane. */
export function openProposal(record: readonly Entry[]): EntryOf<'proposed'> | undefined {
  return latest(record, 'selected') ? undefined : latest(record, 'proposed');
}
