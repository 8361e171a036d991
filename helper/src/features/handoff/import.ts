import { existsSync } from 'node:fs';
import { basename, parse, resolve } from 'node:path';
import { parseDocument } from '../../core/documents/document.ts';
import { warning } from '../../core/documents/finding.ts';
import { MARKER } from '../../core/documents/handoff/blocks.ts';
import { pinOf, type CarriedFile, type Handoff } from '../../core/documents/handoff/handoff.ts';
import { readHandoff, ticketFiles } from '../../core/documents/handoff/read.ts';
import { Failure, misuse, refusal } from '../../core/failure.ts';
import { keyOf } from '../../core/hash.ts';
import type { Found } from '../../core/ports/handoff.ts';
import type { IssueReference } from '../../core/ports/tracker.ts';
import { describeImport, importOf } from '../../core/process/handoff.ts';
import type { Opened } from '../../core/process/opened.ts';
import type { Workspace } from '../../core/process/workspace.ts';
import { oneLine } from '../../core/text/words.ts';
import { port } from '../../repo/ports.ts';
import type { Call } from '../../repo/store/locate.ts';
import { readRecord } from '../../repo/store/record-file.ts';
import { openWorkspace } from '../../repo/store/workspace.ts';
import {
  existingItem,
  readArrival,
  readSaved,
  start,
  startFromIssue,
  type ArrivalOptions,
  type StartOptions,
} from '../item/index.ts';

export interface ImportOptions extends Pick<StartOptions, 'id' | 'here' | 'private'> {
  /** The file that holds the artifact page. `false` says that the page is unavailable. */
  artifact?: string | false;
}

export interface Shown extends Handoff {
  source: string;
  /** For the ticket carrier: whether each file is there as it was pinned. */
  files?: Record<string, 'intact' | 'unpinned' | 'altered' | 'missing'>;
}

function issueNamed({ cwd }: Call, subject: string): IssueReference | undefined {
  return existsSync(resolve(cwd, subject)) ? undefined : port('tracker').parseReference(subject.replace(/^issue-/, ''));
}

function fromFile({ cwd }: Call, file: string): Found & { preface: string } {
  const text = readSaved(cwd, file);
  const read = readHandoff(text, { bundle: true });
  if ('reason' in read) {
    throw refusal(
      `${file} is no handoff: ${read.reason}.`,
      'Mend that in the file, or have the chat write the bundle again.',
    );
  }
  return { source: oneLine(basename(file)), read, later: [], preface: text.slice(0, text.search(MARKER)) };
}

async function fromIssue(call: Call, workspace: Workspace, reference: IssueReference): Promise<Found> {
  const { number } = reference;
  const project = port('tracker').connect(workspace.root, call.env, reference);
  const { found, passedOver } = await project.findHandoff(number, workspace.config);
  if (found) return found;
  const reasons = passedOver.map(({ url, reason }) => `\n  ${url}: ${reason}`).join('');
  throw refusal(
    `Issue ${number} has no handoff record${reasons && ' that counts:'}${reasons || '.'}`,
    `Have an authorized user post one, or start without it: the-loop start ${number}`,
  );
}

/** The title: a heading above the record, or else the first document's, without a prefix such as "Requirements:". */
function titleIn(preface: string, files: readonly CarriedFile[]): string | undefined {
  return [preface, ...files.map(({ text }) => text)]
    .map((text) => parseDocument('', '', text.replace(/^\ufeff/, '')).title?.replace(/^[^:]{1,20}:\s+/, ''))
    .find((title) => /[\p{L}\p{N}]/u.test(title ?? ''));
}

function pageFor(call: Call, { read: { handoff } }: Found, { artifact }: ImportOptions): ArrivalOptions['page'] {
  const isOnPage = handoff.carriedBy.kind === 'artifact';
  if (artifact && !isOnPage) throw misuse('This handoff has no artifact page.', 'Leave out --artifact.');
  if (artifact === undefined && isOnPage && handoff.artifacts.length > 0) {
    throw refusal(
      `The documents are on the page ${handoff.specArtifact?.url}, which the helper cannot fetch.`,
      'Save its HTML outside the repository, and add --artifact FILE. If it is gone, add --no-artifact, and they are written anew.',
    );
  }
  return artifact && readSaved(call.cwd, artifact);
}

/** The issue of a handoff from a file: the one that its branch is named after, or else a new one, opened only once. */
async function issueFor(call: Call, { root }: Workspace, title: string, { read }: Found): Promise<IssueReference> {
  const { carriedBy } = read.handoff;
  const number = carriedBy.kind === 'branch' && /\/issue-(\d+)(-|$)/.exec(carriedBy.branch)?.[1];
  if (number) return { number: Number(number) };
  const body = 'A work item of the-loop, from a handoff. Its briefs and decisions follow here.';
  return port('tracker')
    .connect(root, call.env)
    .openIssue(title, body, `imported ${keyOf([title, read])}`);
}

/** As with `start`, the ticket is local while the tracker cannot be reached. */
async function startTracked(
  call: Call,
  workspace: Workspace,
  title: string,
  found: Found,
  options: StartOptions,
): Promise<Opened> {
  const issue = await issueFor(call, workspace, title, found).catch((thrown: unknown) => {
    if (thrown instanceof Failure) return thrown;
    throw thrown;
  });
  if (!(issue instanceof Failure)) return startFromIssue(call, workspace, issue, options);
  const opened = await start(call, title, options);
  const fix = `The ticket is local for now. To open the issue later: the-loop start ${opened.workItem}`;
  const at = { file: opened.folder, line: 1 };
  return {
    ...opened,
    findings: [...opened.findings, warning('tracker-unreachable', at, `No issue was opened. ${issue.message}`, fix)],
  };
}

async function open(call: Call, workspace: Workspace, subject: string, options: ImportOptions): Promise<Opened> {
  const { id, here } = options;
  const reference = issueNamed(call, subject);
  if (reference) {
    const found = await fromIssue(call, workspace, reference);
    const given = { id: id ?? `issue-${reference.number}`, here, page: pageFor(call, found, options) };
    return startFromIssue(call, workspace, reference, { here, ...readArrival(workspace, found, given).options });
  }
  const found = fromFile(call, subject);
  const arrival = readArrival(workspace, found, { id, here, page: pageFor(call, found, options) });
  const title = titleIn(found.preface, arrival.files) ?? arrival.options.id ?? parse(subject).name;
  const given = { here, private: options.private, ...arrival.options };
  const { tracker } = workspace.config;
  const isHidden = options.private ?? workspace.config.private;
  const isTracked = tracker === port('tracker').id && !isHidden && !existingItem(workspace, title, given);
  return isTracked ? startTracked(call, workspace, title, found, given) : start(call, title, given);
}

/** Opens the item from a bundle, a saved record or an issue's record. The same handoff again only resumes it. */
export async function importHandoff(
  call: Call,
  subject: string,
  options: ImportOptions = {},
): Promise<Opened & { handoff?: string }> {
  const workspace = openWorkspace(call.cwd, call.specDir);
  const opened = await open(call, workspace, subject, options);
  const imported = importOf({ record: readRecord(workspace, opened.workItem).entries });
  return { ...opened, handoff: imported && describeImport(imported) };
}

/** Reads a record and writes nothing. A file needs no repository. */
export async function showHandoff(call: Call, subject: string): Promise<Shown> {
  const reference = issueNamed(call, subject);
  const { source, read, later } = reference
    ? await fromIssue(call, openWorkspace(call.cwd, call.specDir), reference)
    : fromFile(call, subject);
  const { handoff } = read;
  if (handoff.carriedBy.kind !== 'ticket') return { source, ...handoff };
  const files = ticketFiles(read, later);
  const states = handoff.artifacts.map(({ name, pin }) => {
    const text = 'reason' in files ? undefined : files.find((file) => file.name === name)?.text;
    if (text === undefined) return [name, 'missing'] as const;
    return [name, !pin ? 'unpinned' : pin === pinOf(text) ? 'intact' : 'altered'] as const;
  });
  return { source, ...handoff, files: Object.fromEntries(states) };
}
