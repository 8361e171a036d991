import { existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { misuse, refusal } from '../../core/failure.ts';
import type { IssueFacts, IssueReference, PullRequestFacts } from '../../core/ports/tracker.ts';
import { BRANCH_PREFIX, CONTRIBUTIONS_DIR, RECORD } from '../../core/process/layout.ts';
import type { Opened } from '../../core/process/opened.ts';
import { pullRequestEntry, type Remark } from '../../core/process/pull-requests.ts';
import { haltOf, startOf, type Fact, type Origin } from '../../core/process/record/record.ts';
import type { Workspace } from '../../core/process/workspace.ts';
import { bullets, plain } from '../../core/text/markdown.ts';
import { oneLine } from '../../core/text/words.ts';
import { ensureIgnoredFolder } from '../../repo/files/write.ts';
import { originHere } from '../../repo/git/base.ts';
import { switchBranch } from '../../repo/git/branches.ts';
import { readBranch } from '../../repo/git/checkout.ts';
import { port, slash } from '../../repo/ports.ts';
import { titleFrom } from '../../repo/secrets/known-secrets.ts';
import { markActive } from '../../repo/store/active.ts';
import { editDocument, scaffold } from '../../repo/store/item-files.ts';
import { loadSnapshot } from '../../repo/store/load.ts';
import { lockItem, type Call } from '../../repo/store/locate.ts';
import { personBehind } from '../../repo/store/person.ts';
import { saveBaseline } from '../../repo/store/run/ownership.ts';
import { itemRunFolder } from '../../repo/store/run/run-files.ts';
import { assertMayLeave, enterBranch } from '../../repo/store/switch-item.ts';
import { itemFolder, itemPath, openWorkspace } from '../../repo/store/workspace.ts';
import { syncedStep } from '../item/index.ts';

export interface Statement {
  goal?: string;
  criteria?: string[];
}

const PLAN = 'contribution.md';
const usage = (): string => `Type: ${slash('contribute-to')} 42 Goal: WHAT IT IS FOR Success criteria: ONE; ANOTHER`;

/** Reads the goal and the success criteria from the prose typed after the command. */
export function readStatement(text: string): Statement {
  const [goal = '', ...rest] = text.split(/\bsuccess criteri(?:a|on)\s*[:：]/i);
  const criteria = rest.join(' ').split(/[;；\n]/);
  return {
    goal: goal.replace(/^\s*goal\s*[:：]/i, ''),
    criteria: criteria.map((line) => line.replace(/^\s*(?:[-*+]|\d+[.)])\s+(?:\[.\]\s*)?/, '')),
  };
}

/** Puts a contribution to an issue on a new branch. One to a pull request must be on that pull request's branch. */
function originFor(call: Call, workspace: Workspace, id: string, pull: PullRequestFacts | undefined): Origin {
  const leaving = assertMayLeave(call, { ...workspace, specDir: openWorkspace(workspace.root).specDir }, id);
  if (!pull) return enterBranch(workspace, id, { here: readBranch(workspace) === BRANCH_PREFIX + id }, leaving).origin;
  if (readBranch(workspace) === pull.branch) return originHere(workspace.root, pull.branch, pull.baseBranch);
  throw refusal(`${pull.url} is on the branch ${pull.branch}.`, `Run gh pr checkout ${pull.number}, and try again.`);
}

async function openingFacts(
  call: Call,
  workspace: Workspace,
  id: string,
  reference: IssueReference,
): Promise<{ facts: Fact[]; issue: IssueFacts; described: Remark }> {
  const tracker = port('tracker');
  const place = reference.repository ? reference : tracker.findUpstream(workspace.root, call.env);
  const project = tracker.connect(workspace.root, call.env, place);
  const issue = await project.readIssue(reference.number);
  if (!issue.isOpen) throw refusal(`${issue.link.url} is closed.`, 'Name an open issue or pull request.');
  const pull = issue.isPullRequest ? await project.readPullRequest(issue.link) : undefined;
  const origin = originFor(call, workspace, id, pull);
  const facts: Fact[] = [
    { ...origin, type: 'started', loop: 'contribution', title: oneLine(issue.title), bug: false, brainstorm: false },
    issue.link,
    ...(pull ? [pullRequestEntry(pull, true)] : []),
  ];
  return { facts, issue, described: await issue.describe(workspace.config) };
}

/** Joins an issue or a pull request that someone else runs, or resumes that work. Git ignores the item's folder. */
export async function contributeTo(given: Call, thread: string, statement: Statement): Promise<Opened> {
  const call = { ...given, specDir: CONTRIBUTIONS_DIR };
  const workspace = openWorkspace(call.cwd, call.specDir);
  const { root } = workspace;
  const person = personBehind(call, root, 'contribute-to');
  const reference = port('tracker').parseReference(thread);
  if (!reference) throw misuse(`"${thread}" names no issue or pull request.`, usage());
  const id = `contribution-${reference.number}`;
  const found = existsSync(itemPath(workspace, id, RECORD)) ? loadSnapshot(workspace, id) : undefined;
  const started = found && startOf(found.record);
  const [goal, criteria] = [oneLine(statement.goal ?? ''), (statement.criteria ?? []).map(oneLine).filter(Boolean)];
  const isStated = goal !== '' && criteria.length > 0;
  if (!isStated && (!started || goal !== '' || criteria.length > 0))
    throw misuse('A contribution needs a goal and success criteria, from you. Nothing was opened.', usage());
  if (started && found.isLanded())
    throw refusal(`${id} is finished.`, `To contribute there again, delete ${itemFolder(workspace, id)}.`);
  const { facts = [], issue, described } = started ? {} : await openingFacts(call, workspace, id, reference);
  if (started && started.branch !== readBranch(workspace)) switchBranch(root, [started.branch]);
  ensureIgnoredFolder(join(root, CONTRIBUTIONS_DIR));
  if (issue) rmSync(itemRunFolder(root, id), { recursive: true, force: true });
  const action = await lockItem(call, workspace, id, (locked) => {
    locked.record(...facts, ...(isStated ? [{ type: 'goal', ...person, goal, criteria } as const] : []));
    if (haltOf(locked.load().record)) locked.record({ type: 'resumed' });
    markActive(workspace, id, readBranch(workspace));
    if (issue) {
      saveBaseline(workspace, id);
      scaffold(workspace, id, PLAN, titleFrom(workspace, issue.title));
      editDocument(workspace, id, PLAN, ({ text }) =>
        text.replace(/<the goal.*>/, () => plain(goal)).replace(/<the criteria.*>/, () => bullets(criteria.map(plain))),
      );
    }
    return syncedStep(locked);
  });
  const remarks = [described ?? [], action.remarks ?? []].flat();
  return {
    ...action,
    remarks,
    how: started ? 'resumed' : 'opened',
    branch: readBranch(workspace),
    folder: itemFolder(workspace, id),
  };
}
