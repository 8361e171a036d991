import { errorsIn } from '../documents/finding.ts';
import { closeTicket, fetchBranch, followRemoteBase, isTrailing, mergePull, pushBranch } from '../landing/github.ts';
import type { Journal } from '../landing/journal.ts';
import { evaluate } from '../process/evaluate.ts';
import { explain, Failure, refusal } from '../process/failure.ts';
import { latest, type Linked } from '../process/record.ts';
import { ownPullRequest, pullRequestsOf, readinessFindings } from '../process/shipping.ts';
import { list } from '../process/words.ts';
import { connect } from '../trackers/github/connect.ts';
import { getPull, readinessOf } from '../trackers/github/pulls.ts';
import { commitOf, git } from '../workspace/git.ts';
import { loadSnapshot } from '../workspace/load.ts';
import { isAgent } from '../workspace/person.ts';
import { pushedCommit } from '../workspace/pushed.ts';
import { scan } from '../workspace/scan.ts';
import { openWorkspace } from '../workspace/workspace.ts';
import { withItem, type Call } from './call.ts';
import { openOwnPull } from './pull-request.ts';
import { tellTicket } from './ticket.ts';

export { fetchBranch, isTrailing };

/** Pushes, and merges the pull request once its checks are green and its threads resolved. Gives what it waits for, if anything. */
export function mergeOnGitHub(call: Call, journal: Journal): Promise<string | undefined> {
  return withItem(call, async (held) => {
    const position = evaluate(held.load());
    const { record } = position.item;
    const github = connect(journal.root, call.env, latest(record, 'linked'));
    const before = pushedCommit(held.workspace, position.item);
    const head = commitOf(journal.root, 'HEAD') ?? '';
    if (before !== head) pushBranch(journal);
    const known = ownPullRequest(record);
    const pull = known?.state === 'open' ? known : await openOwnPull(held);
    if (!(await getPull(github, pull)).merged_at) {
      const readiness = await readinessOf(github, pull.number, head);
      // Checks take a moment to appear on a commit that was just pushed.
      if (
        readiness.checks === 0 &&
        before &&
        before !== head &&
        (await readinessOf(github, pull.number, before)).checks > 0
      ) {
        readiness.pending.push('not started yet');
      }
      // What GitHub cannot tell is the person's to judge, and their own `land` is that judgement.
      const [first] = errorsIn(readinessFindings(position, pull.url, readiness)).filter(
        ({ remedy }) => remedy !== 'ask' || isAgent(call),
      );
      if (first?.remedy === 'wait') return `${first.message} Run the-loop land when they have ended.`;
      if (first) throw refusal(first.message, first.fix);
      await mergePull(github, pull, head);
    }
    fetchBranch(journal.root, journal.base);
    return undefined;
  });
}

/** After a merge on GitHub, by whoever: posts what is left, and lets go of the entries that came after the seal. */
export function catchUp(call: Call, journal: Journal): Promise<void> {
  return withItem(call, async (held) => {
    const { root, specDir, id } = journal;
    const trailing = [...scan(root, (path) => isTrailing(`${specDir}/${id}`, path)).dirty].filter(
      ([, { inHead }]) => inHead,
    );
    const isPosted = (await tellTicket(held)) === '';
    if (isPosted && trailing.length > 0)
      git(root, ['restore', '--source=HEAD', '--staged', '--worktree', '--', ...trailing.map(([path]) => path)]);
    followRemoteBase(journal);
  });
}

export interface Closing {
  closed: boolean;
  summary: string;
}

/** Reads the record now, and closes later: by then the item's checkout may be gone. */
export function closerOf(call: Call, id: string, link: Linked): (home: string) => Promise<Closing> {
  const listed = pullRequestsOf(loadSnapshot(openWorkspace(call.cwd, call.specDir), id).record);
  return async (home) => {
    const later = `the-loop finish ${id}`;
    try {
      const open = await closeTicket(connect(home, call.env, link), link, listed);
      if (open.length === 0) return { closed: true, summary: `${link.url} is closed.` };
      return {
        closed: false,
        summary: `The ticket stays open for ${list(open)}. When each is merged or closed, run: ${later}`,
      };
    } catch (thrown) {
      if (!(thrown instanceof Failure)) throw thrown;
      return { closed: false, summary: `The ticket is not closed yet; run ${later} again. ${explain(thrown)}` };
    }
  };
}
