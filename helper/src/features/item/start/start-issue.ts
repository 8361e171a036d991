import { warning } from '../../../core/documents/finding.ts';
import { misuse } from '../../../core/failure.ts';
import type { Search } from '../../../core/ports/handoff.ts';
import type { IssueReference, Project } from '../../../core/ports/tracker.ts';
import type { Opened } from '../../../core/process/opened.ts';
import type { Workspace } from '../../../core/process/workspace.ts';
import { port } from '../../../repo/ports.ts';
import type { Call } from '../../../repo/store/locate.ts';
import { isPrivate } from '../../../repo/store/workspace.ts';
import { isAskedPrivate } from '../kinds/choose-parent.ts';
import { existingItem, start, type StartOptions } from './start.ts';

/** What a handoff record on the issue adds to the options, and the records that do not count. */
export type HandoffLookup = (project: Project, id: string) => Promise<Search & { options?: StartOptions }>;

export async function startFromIssue(
  call: Call,
  workspace: Workspace,
  reference: IssueReference,
  options: StartOptions,
  lookUpHandoff?: HandoffLookup,
): Promise<Opened> {
  const { number } = reference;
  const id = options.id ?? `issue-${number}`;
  const existing = existingItem(workspace, id);
  if (existing?.isLinked) return start(call, id, { ...options, id });

  const project = port('tracker').connect(workspace.root, call.env, reference);
  const { link, title, isBug, isPullRequest, describe } = await project.readIssue(number);
  if (isPullRequest) throw misuse(`${link.url} is a pull request.`, 'Start from its issue, or from a title.');
  const { found, passedOver = [], options: handedOff } = (await lookUpHandoff?.(project, id)) ?? {};
  // A private item reads its issue, and posts nothing there.
  const isHidden = isPrivate(workspace, id) || isAskedPrivate(workspace, options);
  const opened = await start(call, title, {
    ...options,
    bug: options.bug ?? isBug,
    ...handedOff,
    id,
    link: isHidden ? undefined : link,
  });
  const ignored = passedOver.map(({ url, reason }) =>
    warning(
      'handoff-ignored',
      { file: opened.folder, line: 1 },
      `The handoff record ${url} does not count: ${reason}.`,
      found
        ? 'An older one was taken.'
        : `Once an authorized user has posted a sound one: the-loop handoff import ${number}`,
    ),
  );
  const described = await describe(workspace.config);
  return { ...opened, findings: [...opened.findings, ...ignored], remarks: [described, ...(opened.remarks ?? [])] };
}
