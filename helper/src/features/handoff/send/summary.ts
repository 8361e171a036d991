import { parseDocument } from '../../../core/documents/document.ts';
import { gistText } from '../../../core/documents/gist.ts';
import type { HandoffPlan, OnTracker } from '../../../core/ports/handoff.ts';
import { ARMED_LABEL } from '../../../core/process/layout.ts';
import { blocks, bullets, code, plain } from '../../../core/text/markdown.ts';
import { count, list } from '../../../core/text/words.ts';
import { port, slash } from '../../../repo/ports.ts';

export type Destination = OnTracker | { kind: 'local' } | { kind: 'bundle' };

const CARRIED_BY = {
  ticket: 'the documents in comments on it',
  branch: 'the documents on a pushed branch with a draft pull request',
  artifact: 'the documents on a published artifact page',
};

function documentLines({ files, handoff, chain }: HandoffPlan): string[] {
  return files.map(({ name }) => {
    const criteria = /^(requirements|bugfix)/.test(name) && count(chain.criteria.length, 'criterion', 'criteria');
    const open = handoff.stage === 'exploring' ? 'still open' : 'waits for its gate';
    const state = handoff.approvedInChat.includes(name) ? 'approved in chat' : open;
    return `${code(name)}${criteria ? `, ${criteria}` : ''}: ${state}`;
  });
}

export function stageLine({ handoff: { stage, enter } }: HandoffPlan): string {
  return `The conversation reached ${stage}, so once a lane is chosen the item carries on from ${enter}.`;
}

function effectsOf(to: Destination, { files }: HandoffPlan): string[] {
  if (to.kind === 'local') return ['open a local item on a branch of its own; nothing leaves this machine'];
  if (to.kind === 'bundle') return ['give you one file to import in your repository; nothing is posted'];
  const { host, repository } = to.place;
  return [
    `open an issue in ${host ? `${host}/` : ''}${repository}${files.length > 0 ? `, with ${CARRIED_BY[to.carrier]}` : ''}`,
    ...(to.jira ? [`copy the issue to the Jira project ${to.jira}`] : []),
    'post the handoff record, which quotes your reply',
    ...(to.arm
      ? [`arm the item in your name, with the label ${code(ARMED_LABEL)} and a ${code('the-loop start')} comment`]
      : []),
  ];
}

/** The summary that the person confirms. It must list everything that their yes will cause. */
export function summaryOf(plan: HandoffPlan, to: Destination): string {
  return blocks(
    `Handoff: ${plain(plan.title)}`,
    stageLine(plan),
    bullets(documentLines(plan)),
    gistText(plan.files.map(({ name, text }) => parseDocument(name, name, text))),
    plan.leftOut.length > 0 &&
      `Left out, as beyond this stage or no document that a handoff carries: ${list(plan.leftOut, 12)}.`,
    `A yes will:\n${bullets(effectsOf(to, plan))}`,
  );
}

export function issueBodyOf(plan: HandoffPlan): string {
  return blocks(
    `Handed to the-loop from a conversation. ${stageLine(plan)}`,
    bullets(documentLines(plan)),
    `The handoff record below pins what was carried. To take the item up, type ${code(`${slash('work-on')}`)} with this issue's URL in ${port('host').name}.`,
  );
}
