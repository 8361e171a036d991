import { artifactPin } from '../../core/documents/handoff/artifact.ts';
import { buildHandoff, type Carrier, type Handoff } from '../../core/documents/handoff/handoff.ts';
import { readHandoff, readPart } from '../../core/documents/handoff/read.ts';
import { writeComments } from '../../core/documents/handoff/write.ts';
import { explain, Failure, refusal } from '../../core/failure.ts';
import type { HandoffPlan, OnTracker, Posted } from '../../core/ports/handoff.ts';
import type { HandedOff } from '../../core/ports/tracker.ts';
import { slugOf } from '../../core/process/ids.ts';
import { ARMED_LABEL, ARMING_REPLY, BRANCH_PREFIX } from '../../core/process/layout.ts';
import { pushSpecBranch } from '../../features/handoff/send/spec-branch.ts';
import { issueBodyOf, stageLine } from '../../features/handoff/send/summary.ts';
import { port, slash } from '../../repo/ports.ts';
import { isConventional } from '../../repo/store/commit-work.ts';
import {
  call,
  createOnce,
  isSameLogin,
  listComments,
  markerOf,
  openIssue,
  openPull,
  type Comment,
  type Issue,
  pageOf,
} from './api.ts';
import { GitHubFailure, type Connection } from './request.ts';

interface Sending {
  github: Connection;
  plan: HandoffPlan;
  to: OnTracker;
  /** Only the branch carrier needs one. */
  checkout?: { root: string; specDir: string };
}

/**
 * The comments by the issue's author, which is our `gh` account. Others' comments must not pass for our earlier work.
 */
async function ownComments(github: Connection, issue: Issue): Promise<Comment[]> {
  return (await listComments(github, issue.number)).filter(({ user }) => isSameLogin(user?.login, issue.user?.login));
}

function commentOnce(
  github: Connection,
  issue: Issue,
  body: string,
  isIt: (comment: Comment) => boolean,
): Promise<Comment> {
  return createOnce(
    async () => (await ownComments(github, issue)).find(isIt),
    () => call<Comment>(github, 'POST', `/issues/${issue.number}/comments`, { body }),
  );
}

/** The comment's handoff, if it is a record of these very documents. */
function recordIn({ body = '' }: Comment, { handoff }: HandoffPlan): Handoff | undefined {
  const read = readHandoff(body);
  const pins = ({ artifacts }: Handoff): string => artifacts.map(({ pin }) => pin).join();
  return 'reason' in read || pins(read.handoff) !== pins(handoff) ? undefined : read.handoff;
}

async function carry({ github, plan, to, checkout }: Sending, issue: Issue): Promise<Carrier> {
  if (to.carrier === 'artifact') return { kind: 'artifact' };
  if (to.carrier === 'ticket' || !checkout) return { kind: 'ticket' };
  const id = `issue-${issue.number}`;
  const branch = `${BRANCH_PREFIX}${id}-${slugOf(/[\p{L}\p{N}]/u.test(plan.title) ? plan.title : 'spec')}`;
  const { default_branch: base } = await call<{ default_branch: string }>(github, 'GET', '');
  const folder = `${checkout.specDir}/${id}`;
  const message = `${isConventional(checkout.root) ? 'docs: add' : 'Add'} the spec of ${id}`;
  pushSpecBranch(checkout.root, { branch, base, folder, files: plan.files, message });
  const body = `The documents that were handed off for #${issue.number}. ${stageLine(plan)}`;
  const pull = await openPull(github, { title: issue.title, body, head: branch, base, draft: true });
  return { kind: 'branch', branch, pull: pull.number };
}

function handoffFor({ plan, to }: Sending, carriedBy: Carrier, mirror?: string): Handoff {
  const specArtifact = to.artifactUrl === undefined ? undefined : { url: to.artifactUrl, pin: artifactPin(plan.files) };
  return buildHandoff({ ...plan.handoff, files: plan.files, carriedBy, specArtifact, mirror });
}

async function postRecord({ github, plan }: Sending, issue: Issue, handoff: Handoff): Promise<Comment> {
  const [first = '', ...parts] = writeComments(handoff, plan.files);
  const record = await commentOnce(github, issue, first, (comment) => recordIn(comment, plan) !== undefined);
  for (const [index, text] of parts.entries())
    await commentOnce(github, issue, text, ({ id, body = '' }) => id > record.id && readPart(body)?.n === index + 1);
  return record;
}

/**
 * Adds the label and the start comment. The comment speaks for the person, so it has no agent marker. Returns false if
 * GitHub drops the label.
 */
async function arm(github: Connection, issue: Issue): Promise<boolean> {
  const path = `/issues/${issue.number}`;
  const labels = await createOnce(
    async () => {
      const current = (await call<Issue>(github, 'GET', path)).labels;
      return current.some(({ name }) => name === ARMED_LABEL) ? current : undefined;
    },
    () => call<Issue['labels']>(github, 'POST', `${path}/labels`, { labels: [ARMED_LABEL] }),
  );
  if (!labels.some(({ name }) => name === ARMED_LABEL)) return false;
  await commentOnce(github, issue, ARMING_REPLY, ({ body }) => body?.trim() === ARMING_REPLY);
  return true;
}

async function fill(sending: Sending, issue: Issue): Promise<Posted> {
  const { github, plan, to } = sending;
  const warnings: string[] = [];
  // Reuse a record that was posted before: the parts must fit it, even if the date or the confirmation differs now.
  const earlier = (await ownComments(github, issue)).map((comment) => recordIn(comment, plan)).find(Boolean);
  if (earlier) warnings.push('The record was posted before, and stands as it was. Only what was missing was added.');
  let mirror = earlier?.mirror;
  if (to.jira && !mirror) {
    const copy = { project: to.jira, title: plan.title, url: issue.html_url, lines: [stageLine(plan)], key: plan.key };
    mirror = await port('mirror')
      .copy(github.env, copy)
      .catch((thrown: unknown) => {
        warnings.push(`The Jira copy failed. ${explain(thrown)}`);
        return undefined;
      });
  }
  const handoff = earlier ?? handoffFor(sending, await carry(sending, issue), mirror);
  const record = await postRecord(sending, issue, handoff);
  const armed = Boolean(to.arm) && (await arm(github, issue));
  if (to.arm && !armed)
    warnings.push('The item is not armed: GitHub dropped the label, as it does without push access.');
  return {
    workItem: `issue-${issue.number}`,
    issue: issue.html_url,
    record: record.html_url,
    carriedBy: handoff.carriedBy,
    mirror,
    armed,
    warnings,
    next: `In ${port('host').name}, in a checkout: ${slash('work-on')} ${issue.html_url}`,
  };
}

function interrupted(thrown: unknown, issue?: Issue): never {
  if (!(thrown instanceof Failure)) throw thrown;
  // A temporary failure's own advice is to run `advance`, which does not finish a handoff, so it is left out.
  const advice = thrown instanceof GitHubFailure && thrown.fix.includes('the-loop advance') ? '' : `${thrown.fix}\n`;
  throw new Failure(
    `${thrown.message}${issue ? `\nThe handoff is unfinished at ${issue.html_url}` : ''}`,
    `${advice}Run the same handoff again, with the same title and documents: it posts nothing twice.`,
    thrown.exitCode,
  );
}

/** Posts, in order: the issue, the Jira copy, the branch and its pull request, the record and its parts, the arming. */
export async function sendToGitHub(sending: Sending): Promise<Posted> {
  const { github, plan, to } = sending;
  // A dry run, so that a record which cannot be written is refused before anything is posted.
  writeComments(handoffFor(sending, { kind: to.carrier === 'artifact' ? 'artifact' : 'ticket' }), plan.files);
  const marker = markerOf(`handed-off ${plan.key}`);
  const issue = await openIssue(github, plan.title, issueBodyOf(plan), marker).catch(interrupted);
  if (issue.state !== 'open')
    throw refusal(
      `This handoff was posted as ${issue.html_url}, which is closed.`,
      'Reopen it, or give another title.',
    );
  return fill(sending, issue).catch((thrown: unknown) => interrupted(thrown, issue));
}

/** An item that is under way gives its issue the label of its phase. */
export async function handedOffIssues(github: Connection): Promise<HandedOff[]> {
  const issues = await call<Issue[]>(github, 'GET', pageOf('/issues?state=open&sort=created&direction=desc', 1));
  return issues
    .filter(
      ({ body, labels, pull_request: pull }) =>
        !pull && body?.includes('<!-- the-loop:handed-off ') && !labels.some(({ name }) => name.startsWith('loop:')),
    )
    .map(({ number, title, user }) => ({ number, title, by: user?.login ?? null }));
}
