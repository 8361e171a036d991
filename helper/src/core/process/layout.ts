/** Where things are in a user's repository. Paths are relative to its root, with forward slashes. */
export const DEFAULT_SPEC_DIR = 'docs/specs';
/** For a repository whose `docs/` is built into a site. */
export const HIDDEN_SPEC_DIR = '.the-loop/specs';
export const CONFIG_FILES = ['.the-loop/config.yaml', '.the-loop/harness-config.yaml'] as const;
export const RUN_DIR = '.the-loop/run';
/** Added to the main checkout's own path, so the worktrees of `shop` are beside it, in `shop.the-loop/worktrees`. */
export const WORKTREES_SUFFIX = '.the-loop/worktrees';
export const CONTRIBUTIONS_DIR = '.the-loop/contributions';
export const PRIVATE_DIR = '.the-loop/private';
export const PENDING_DIR = '.the-loop/learnings-pending';
export const CAPABILITIES_DIR = 'docs/capabilities';
export const LEARNINGS_DIR = 'docs/learnings';
export const CAPABILITY_INDEX = `${CAPABILITIES_DIR}/capabilities.md`;
export const LEARNINGS_INDEX = `${LEARNINGS_DIR}/learnings.md`;
export const RECORD = 'record.jsonl';
export const STATE = 'work-item-state.json';
export const EXPLAINERS = 'explainer.html';
export const TICKET = 'ticket.md';
export const ARMED_LABEL = 'the-loop: auto-execute';
export const ARMING_REPLY = 'the-loop start';
export const BRANCH_PREFIX = 'the-loop/';
export const DRAFT_PREFIX = 'draft-';

/** The folder that holds a child item's `pr-<n>/`, which is `pr-0/` until its pull request is opened. */
export function childItemsDir(repository: string): string {
  return `pr-loops/${repository.replace('/', '__')}`;
}

export function isKnowledge(path: string): boolean {
  return path.startsWith(`${CAPABILITIES_DIR}/`) || path.startsWith(`${LEARNINGS_DIR}/`);
}

export function isProductPath(path: string, specDir: string): boolean {
  return !path.startsWith(`${specDir}/`) && !isKnowledge(path) && !path.startsWith(`${RUN_DIR}/`);
}

/**
 * Where the common test runners look. A name that products use too, such as `features/`, counts only with the layout
 * that its runner expects.
 */
const TEST_PATHS = [
  /(^|\/)(tests?|__tests__|spec|e2e|testdata|__fixtures__|__snapshots__|__mocks__|cypress|test_driver)\//i,
  /(^|\/)(unit|integration|functional|acceptance|e2e)[_-]?tests?\//i,
  /(^|\/)features\/(step_definitions\/|steps\/.*\.py$|support\/.*\.rb$|environment\.py$)/,
  // Gradle's source sets, and the test projects of .NET and Xcode.
  /(^|\/)((android|common|jvm|js|ios|native)\w*Test|testFixtures|[A-Z][^/]*(Tests|\.Test|\.Specs))\//,
  /[._-](test|spec)s?\.[^/]+$|(^|\/)(test_[^/]*|conftest\.py|tests?\.[^/]+)$|(^|\/)setupTests\.\w+$/,
  /\.(cy|e2e|steps|test-d|spec-d)\.[cm]?[jt]sx?$|(^|\/)test-[^/]*\.([cm]?js|[rR])$/,
  /\.(feature|bats|robot|phpt|snap|tftest\.hcl|Tests\.ps1)$|(^|\/)x?t\/.*\.t$|_(unittest\.\w+|SUITE\.erl)$/,
  /[a-z\d](IT|ITCase|TestCase)\.(java|kt)$|[a-z\d](Spec|Suite)\.(scala|groovy|kt|hs|swift)$|[a-z\d]Cest\.php$/,
  /(^|\/)Test[A-Z]\w*\.java$|\wTests?\.(java|kt|cs|php|swift|scala|groovy|m|cc|cpp)$/,
];

export function isTestFile(path: string): boolean {
  return !/(^|\/)src\/main\//.test(path) && TEST_PATHS.some((pattern) => pattern.test(path));
}

/** Where a run's uncut log is kept, outside git. */
export const wholeLogPath = (id: string, evidence: string): string =>
  `${RUN_DIR}/logs/${id}/${evidence.split('/').at(-1)}`;
