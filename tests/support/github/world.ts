import { spawnSync } from 'node:child_process';

export const REPOSITORY = 'acme/tab';
export const VIEWER = 'ada';
export const TOKEN = 'made-up-token';
export const SITE = `https://github.com/${REPOSITORY}`;
const PERMISSIONS = { ada: 'write', sam: 'write', reader: 'read', stranger: 'none', 'helper[bot]': 'write' };

/** An answer other than success. */
export class Refusal extends Error {
  constructor(status, message, errors?) {
    super(message);
    Object.assign(this, { status, errors });
  }
}

export function invalid(resource, message) {
  return new Refusal(422, 'Validation Failed', [{ resource, code: 'custom', message }]);
}

export function found(thing) {
  if (thing === undefined) throw new Refusal(404, 'Not Found');
  return thing;
}

/** Everything that the fake knows. A pull request is an issue with a `pull`. Branches live in the bare repository. */
export function createWorld({ bare, env, others, repository = REPOSITORY }) {
  return {
    repository,
    bare,
    env,
    now: Math.floor(Date.now() / 1000) * 1000,
    others,
    // A node's id is unique across repositories.
    lastId: 1000 + others.size * 100_000,
    issues: [],
    comments: [],
    reviews: [],
    labels: [],
    checks: [],
    ruleset: {},
    classic: null,
    statuses: new Map(),
    permissions: { ...PERMISSIONS },
    settings: { allow_merge_commit: true, allow_squash_merge: true, allow_rebase_merge: false, drafts: true },
  };
}

/** Moves the clock by a second, and marks the issue as changed. */
export function tick(world, issue?) {
  const time = new Date((world.now += 1000)).toISOString().replace('.000', '');
  if (issue) issue.updated_at = time;
  return time;
}

/** Git's output in the bare repository, or nothing when it fails. */
export function git({ bare, env }, args, encoding = 'utf8') {
  const { status, stdout } = spawnSync('git', args, { cwd: bare, env, encoding, maxBuffer: 2 ** 26 });
  return status === 0 ? (encoding === 'utf8' ? stdout.trimEnd() : stdout) : undefined;
}

export function resolveCommit(world, ref) {
  return git(world, ['rev-parse', '--verify', '--quiet', '--end-of-options', `${ref}^{commit}`]);
}

export function issueOf(world, number) {
  return found(world.issues[Number(number) - 1]);
}

export function pullOf(world, number) {
  const issue = issueOf(world, number);
  found(issue.pull);
  return issue;
}

export function commentOf(world, id) {
  return found(world.comments.find((comment) => comment.id === Number(id)));
}

/** Whether the ruleset or the classic protection of the base branches has this. */
export function hasRule({ ruleset, classic }, name) {
  return Boolean(ruleset[name] ?? classic?.[name]);
}

/** A push dismisses approvals if it changes the pull request's diff, or brings in commits of the base. */
function dismissStale(world, { number, pull }, pushed) {
  const stateAt = (sha) =>
    git(world, ['merge-base', pull.base, sha]) + git(world, ['diff', '--full-index', `${pull.base}...${sha}`]);
  if (!hasRule(world, 'dismissStale') || stateAt(pull.sha) === stateAt(pushed)) return;
  for (const review of world.reviews)
    if (review.number === number && review.state === 'APPROVED') review.state = 'DISMISSED';
}

/** The fake learns of a push when it is next asked for the head. */
export function headOf(world, issue) {
  const { state, pull } = issue;
  if (state !== 'open') return pull.sha;
  if (pull.forkBare) git(world, ['fetch', pull.forkBare, `+${pull.head}:refs/forks/${pull.head}`]);
  const sha = resolveCommit(world, `refs/${pull.forkBare ? 'forks' : 'heads'}/${pull.head}`) ?? pull.sha;
  if (pull.sha && sha !== pull.sha) dismissStale(world, issue, sha);
  return (pull.sha = sha);
}
