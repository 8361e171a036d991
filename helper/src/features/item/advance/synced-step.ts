import { errorsIn, warning, type Finding } from '../../../core/documents/finding.ts';
import { messageOf } from '../../../core/failure.ts';
import { DEFAULT_TARGET, type Action } from '../../../core/process/coordinator.ts';
import { evaluate, type Position } from '../../../core/process/evaluate.ts';
import { isSealed } from '../../../core/process/graph/targets.ts';
import { pullRequestFindings, hasOption } from '../../../core/process/pull-requests.ts';
import { freshPreviews } from '../../../core/process/record/previews.ts';
import { placeIn } from '../../../core/process/snapshot.ts';
import { port } from '../../../repo/ports.ts';
import type { LockedItem } from '../../../repo/store/locate.ts';
import { artifactFindings, pagedRequest, pageFile, ARTIFACT } from '../../review/index.ts';
import { readReplies } from '../decide/replies.ts';
import { followParent } from '../kinds/follow-parent.ts';
import { reconcile } from './reconcile.ts';
import { step } from './step.ts';
import { openTicket } from './ticket.ts';

/** Writes the review page that the brief names. A gate can be answered without it, so a failure is only a warning. */
export async function writePage(locked: LockedItem): Promise<Finding[]> {
  const position = evaluate(locked.load());
  const file = pageFile(position.item);
  try {
    const { writeExplainers, writeItemPage } = await import('../../page/index.ts');
    writeItemPage(locked.workspace, position, file);
    if (position.current.gate?.approves === 'reading' && !hasOption(position.item.record, ARTIFACT))
      writeExplainers(locked.workspace, position);
    return [];
  } catch (thrown) {
    return [
      warning(
        'page-unwritten',
        { file, line: 1 },
        `The page was not written: ${messageOf(thrown)}`,
        'Read the files themselves.',
      ),
    ];
  }
}

/** An agent whose hooks do not run would work unguarded, and nobody would know. */
function sessionWarnings({ env }: LockedItem, { item }: Position): Finding[] {
  const faults =
    port('host')
      .examineSession?.(env, undefined)
      .filter(({ status }) => status === 'fault') ?? [];
  return faults.map(({ message, fix = '' }) =>
    warning('hooks-off', placeIn(item), message, `Tell the person now. ${fix}`),
  );
}

/** Runs `step`, reading the ticket's replies before it and publishing to the ticket after it. */
export async function syncedStep(locked: LockedItem, target: string = DEFAULT_TARGET): Promise<Action> {
  const ticket = openTicket(locked);
  const remarks = ticket.isRemote ? await readReplies(locked, ticket) : [];
  const ofParent = followParent(locked);
  const obstacles = errorsIn(ofParent);
  const position = reconcile(locked);
  const pullRequestStatus = await ticket.ask((tracker) => tracker.pullRequestStatus(position));
  const toPublish = [
    ...artifactFindings(position),
    ...(pullRequestStatus ? pullRequestFindings(position, pullRequestStatus) : []),
  ];
  const action = await step(locked, position, target, obstacles.length > 0 ? obstacles : toPublish);
  const notes = ofParent.filter(({ code }) => !action.findings.some((finding) => finding.code === code));
  if (ticket.isRemote) await ticket.ask((tracker) => tracker.publish(evaluate(locked.load())));
  const isAsking = action.action === 'ASK_USER' || action.findings[0]?.code === 'artifact-due';
  const ofPage =
    isAsking && (pagedRequest(position) ?? (isSealed(position) && freshPreviews(position.item)))
      ? await writePage(locked)
      : [];
  return {
    ...action,
    findings: [...action.findings, ...notes, ...ticket.warnings, ...sessionWarnings(locked, position), ...ofPage],
    remarks: remarks.length > 0 ? remarks : undefined,
  };
}
