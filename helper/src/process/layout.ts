/** Where things are in a user's repository. Paths are relative to its root, with forward slashes. */
export const DEFAULT_SPEC_DIR = 'docs/specs';
export const CONFIG_FILES = ['.the-loop/config.yaml', '.the-loop/harness-config.yaml'] as const;
export const RUN_DIR = '.the-loop/run';
export const WORKTREES_DIR = '.the-loop/worktrees';
export const CONTRIBUTIONS_DIR = '.the-loop/contributions';
export const PENDING_DIR = '.the-loop/learnings-pending';
export const CAPABILITIES_DIR = 'docs/capabilities';
export const LEARNINGS_DIR = 'docs/learnings';
export const CAPABILITY_INDEX = `${CAPABILITIES_DIR}/capabilities.md`;
export const LEARNINGS_INDEX = `${LEARNINGS_DIR}/learnings.md`;
export const RECORD = 'record.jsonl';
export const STATE = 'work-item-state.json';
export const TICKET = 'ticket.md';
export const ARMED_LABEL = 'the-loop: auto-execute';
export const ARMING_REPLY = 'the-loop start';
export const BRANCH_PREFIX = 'the-loop/';
export const DRAFT_PREFIX = 'draft-';

/** Holds `pr-<n>/`, an inner loop's folder. That is `pr-0/` until its pull request is opened. */
export function innerLoopsDir(repository: string): string {
  return `pr-loops/${repository.replace('/', '__')}`;
}

export function isKnowledge(path: string): boolean {
  return path.startsWith(`${CAPABILITIES_DIR}/`) || path.startsWith(`${LEARNINGS_DIR}/`);
}

export function isProductPath(path: string, specDir: string): boolean {
  return !path.startsWith(`${specDir}/`) && !isKnowledge(path) && !path.startsWith(`${RUN_DIR}/`);
}

const TEST_FOLDER = /(^|\/)(tests?|__tests__|spec|e2e|testdata|__fixtures__|__snapshots__)\//i;
const TEST_FILE = /[._-](test|spec)s?\.[^/]+$|(^|\/)(test_[^/]*|conftest\.py|tests?\.[^/]+)$|[a-z]Tests?\.\w+$/;

export function isTestFile(path: string): boolean {
  return TEST_FOLDER.test(path) || TEST_FILE.test(path);
}
