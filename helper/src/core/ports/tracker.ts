import type { Config } from '../process/config.ts';
import type { Position } from '../process/evaluate.ts';
import type { Graph } from '../process/graph/graph.ts';
import type { PullRequestStatus, Readiness, Remark } from '../process/pull-requests.ts';
import type { Approved, Content, Fact, Linked, Person, PullRequest, Selection } from '../process/record/record.ts';
import type { Comment } from '../process/record/review-entries.ts';
import type { Item } from '../process/snapshot.ts';
import type { Workspace } from '../process/workspace.ts';
import type { HandoffPlan, OnTracker, Posted, Remote, Search } from './handoff.ts';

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
  /** New entries for the record, such as that a pull request was merged. */
  facts: Fact[];
  /** The review threads that authorized people have opened, and that the record lacks. */
  threads?: Pick<Comment, 'where' | 'text' | 'author' | 'thread' | 'url'>[];
}

/** An item's ticket on the tracker. Any call may fail, and a later call catches up on what it missed. */
export interface Ticket {
  /** What people have said since the last call. */
  readReplies: (position: Position) => Promise<Replies>;
  /** Brings the ticket up to date with the record. */
  publish: (position: Position) => Promise<void>;
  /** How the item's pull request stands, where the tracker has such things. */
  pullRequestStatus: (position: Position) => Promise<PullRequestStatus | undefined>;
}

/**
 * Why an approval does not hold, and whether it once did; or the account that asked for it, and the commit that was
 * reviewed; or why its repository cannot be read.
 */
export type Verification =
  { fault: string; hasLapsed?: boolean } | { askedBy: string; commit?: string } | { unreadable: string };

export interface ItemVerifier {
  verify: (approval: Approved) => Promise<Verification>;
  /** The replies to this gate's brief that approve or were dismissed, as entries. None is verified yet. */
  listReplies: (node: string, content: Content) => Promise<Approved[]>;
}

/** An issue or a pull request, as a person names it. With no repository, it is in the checkout's own. */
export interface IssueReference extends Partial<Remote> {
  number: number;
}

export interface IssueFacts {
  link: Linked;
  title: string;
  isOpen: boolean;
  isBug: boolean;
  isPullRequest: boolean;
  /** Its title and body, with whether their author is authorized. */
  describe: (config: Config) => Promise<Remark>;
}

export interface PullRequestFacts extends Pick<PullRequest, 'repository' | 'number' | 'url' | 'state'> {
  branch: string;
  commit: string;
  baseBranch: string;
}

export interface NewPullRequest {
  title: string;
  body: string;
  head: string;
  /** The repository that the branch was pushed to, which may be the project itself. */
  fork?: string;
  base: string;
  draft?: boolean;
}

/** Checks the approvals that records claim against the tracker. */
export interface ApprovalVerifier {
  forItem: (item: Pick<Item, 'id' | 'record'>) => ItemVerifier;
  /** Whether this account opened a pull request of the commit that is being checked. */
  isAuthor: (account: string) => Promise<boolean>;
  /** The same for a child item, whose ticket is this pull request of another repository. */
  forPullRequest: (pull: Pick<PullRequest, 'repository' | 'number'>) => ApprovalVerifier;
}

/** One repository on the tracker. A call that fails throws a `Failure`, and may be made again. */
export interface Project {
  repository: string;
  readIssue: (number: number) => Promise<IssueFacts>;
  /** Opens an issue, unless one with this key was opened before. */
  openIssue: (title: string, body: string, key: string) => Promise<Linked>;
  /** Closes the issue if every listed pull request is merged or closed. Gives the URLs of those still open. */
  closeIssue: (link: Linked, pulls: readonly PullRequest[]) => Promise<string[]>;
  readPullRequest: (pull: Pick<PullRequest, 'repository' | 'number'>) => Promise<PullRequestFacts>;
  openPullRequest: (pull: NewPullRequest) => Promise<PullRequestFacts>;
  /** Makes it go into another branch. */
  retarget: (pull: PullRequest, base: string) => Promise<void>;
  readReadiness: (number: number, commit: string, base: string) => Promise<Readiness>;
  isQueued: (number: number) => Promise<boolean>;
  /** Whether it can be merged as it is, and a push could cost its approvals. */
  isBestUnpushed: (pull: PullRequest) => Promise<boolean>;
  /** Merges this very commit, or hands it to the base's merge queue. With `squashAs`, as one commit with that message. */
  merge: (pull: PullRequest, commit: string, squashAs?: string) => Promise<'merged' | 'queued'>;
  /** The issues that may run unattended or, given a CI job's event, the one that it wakes. */
  listArmed: (config: Config, event?: object) => Promise<number[]>;
  /** The newest open issues that hold a handoff, and that no item has taken up. */
  listHandedOff: () => Promise<HandedOff[]>;
  /** Returns the labels that it created. */
  createLabels: (graph: Graph) => Promise<string[]>;
  findHandoff: (number: number, config: Config) => Promise<Search>;
  postHandoff: (plan: HandoffPlan, to: OnTracker, checkout?: Workspace) => Promise<Posted>;
}

/** The service on which issues and pull requests live. */
export interface Tracker {
  /** The value of the config key `tracker` that selects this tracker. */
  id: NonNullable<Config['tracker']>;
  parseReference: (text: string) => IssueReference | undefined;
  /** The repository that this checkout's `origin` is, or that the environment names. */
  findOrigin: (root: string, env: NodeJS.ProcessEnv) => Remote | undefined;
  /** The repository that this checkout contributes to. In a fork, that is not its `origin`. */
  findUpstream: (root: string, env: NodeJS.ProcessEnv) => Remote | undefined;
  /** Whether a remote looks like one of this tracker's, so that `init` may propose it. */
  serves: (remote: Remote) => boolean;
  /** Whether the environment names a repository, as a CI job's does. */
  isNamedBy: (env: NodeJS.ProcessEnv) => boolean;
  isPullRequestJob: (env: NodeJS.ProcessEnv) => boolean;
  isSameAccount: (a: string, b: string) => boolean;
  /** With no repository in `remote`, connects to the checkout's origin. With no `root`, nothing is cached. */
  connect: (root: string | undefined, env: NodeJS.ProcessEnv, remote?: Partial<Remote>) => Project;
  openTicket: (workspace: Workspace, env: NodeJS.ProcessEnv, id: string, link: Linked) => Promise<Ticket>;
  /** `config` is the base branch's. */
  openVerifier: (root: string, env: NodeJS.ProcessEnv, config: Config) => Promise<ApprovalVerifier>;
}

export interface HandedOff {
  number: number;
  title: string;
  by: string | null;
}
