import { mkdtempSync, rmSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { errorsIn, warning, type Finding } from '../../../core/documents/finding.ts';
import { artifactPage, artifactPin } from '../../../core/documents/handoff/artifact.ts';
import type { CarriedFile, Carrier, Handoff } from '../../../core/documents/handoff/handoff.ts';
import { RECORD_MARKER, writeBundle, writeRecord } from '../../../core/documents/handoff/write.ts';
import { misuse, refusal } from '../../../core/failure.ts';
import type { HandoffPlan, Posted } from '../../../core/ports/handoff.ts';
import { assertRepository } from '../../../core/process/ids.ts';
import type { Opened } from '../../../core/process/opened.ts';
import type { Workspace } from '../../../core/process/workspace.ts';
import { knownFrom, type Known } from '../../../core/secrets/known.ts';
import { plain } from '../../../core/text/markdown.ts';
import { list } from '../../../core/text/words.ts';
import { readText } from '../../../repo/files/disk.ts';
import { readTemplate } from '../../../repo/files/plugin.ts';
import { writeFile } from '../../../repo/files/write.ts';
import { checkoutsAround } from '../../../repo/git/checkout.ts';
import { port, slash } from '../../../repo/ports.ts';
import { tempFolder } from '../../../repo/processes/invocation.ts';
import { searchForSecrets } from '../../../repo/secrets/known-secrets.ts';
import type { Call } from '../../../repo/store/locate.ts';
import { openWorkspace } from '../../../repo/store/workspace.ts';
import { importHandoff } from '../import.ts';
import { listUncarried, PAGE, putDraftAway, readFolder } from './folder.ts';
import { assertSound, planHandoff, type Wish } from './plan.ts';
import { summaryOf, type Destination } from './summary.ts';

export interface SendOptions extends Wish {
  /** `owner/name`. */
  repo?: string;
  carrier?: Carrier['kind'];
  artifactUrl?: string;
  jira?: string;
  arm?: boolean;
}

export interface Built {
  ok: boolean;
  title: string;
  summary: string;
  findings: Finding[];
  record: string;
  /** The file that was written: the artifact page, or the bundle. */
  wrote?: string;
}

interface Prepared {
  plan: HandoffPlan;
  to: Destination;
  workspace?: Workspace;
  folder?: string;
  /** The draft is private, and so is the item that it becomes. */
  isHidden?: boolean;
}

function assertAttended({ THE_LOOP_WORK_ITEM }: NodeJS.ProcessEnv): void {
  if (!THE_LOOP_WORK_ITEM) return;
  throw refusal(
    "A handoff needs a person's yes, and this is an unattended run. Nothing was posted.",
    'Leave the idea in a note on the current item, for a person to hand off.',
  );
}

function assertConfirmed(confirmation: string | undefined): void {
  if (confirmation?.trim()) return;
  throw refusal(
    "Nothing is posted before the person's yes.",
    'Show them the summary, and give their reply as the confirmation.',
  );
}

function needsTracker({ arm, jira, artifactUrl, carrier = 'ticket' }: SendOptions): boolean {
  return Boolean(arm || jira || artifactUrl) || carrier !== 'ticket';
}

/** A private draft becomes a local item, whatever the tracker is. */
function keepLocal(folder: string | undefined, options: SendOptions): Destination {
  if (options.repo === undefined && !needsTracker(options)) return { kind: 'local' };
  throw refusal(
    `${folder} is private, so it is posted nowhere.`,
    'Leave out --repo, --arm, --jira and the carrier. To publish it after all, move it into the spec folder first.',
  );
}

function chooseDestination(
  env: NodeJS.ProcessEnv,
  workspace: Workspace | undefined,
  plan: HandoffPlan,
  options: SendOptions,
): Destination {
  const { repo, arm, artifactUrl } = options;
  if (repo === undefined && workspace?.config.tracker !== port('tracker').id) {
    if (!needsTracker(options)) return { kind: workspace ? 'local' : 'bundle' };
    throw misuse(
      'Arming, a Jira copy and the branch and artifact carriers need GitHub.',
      'Name the repository as owner/name, or set tracker: github in .the-loop/config.yaml.',
    );
  }
  const origin = workspace && port('tracker').findOrigin(workspace.root, env);
  const isOrigin = repo === undefined || repo.toLowerCase() === origin?.repository.toLowerCase();
  const place = isOrigin ? origin : { repository: assertRepository(repo) };
  if (!place) throw misuse('The remote origin is no GitHub repository.', 'Name one with --repo owner/name.');
  const usual = isOrigin && plan.files.length > 0 ? 'branch' : 'ticket';
  const carrier = options.carrier ?? (artifactUrl ? 'artifact' : usual);
  if (carrier !== 'ticket' && plan.files.length === 0)
    throw misuse(`There is no document for the ${carrier} to carry.`, 'Use the ticket carrier.');
  if (carrier === 'branch' && !isOrigin)
    throw misuse(`The branch carrier needs a checkout whose origin is ${repo}.`, 'Use the ticket carrier.');
  if (carrier !== 'artifact' && artifactUrl)
    throw misuse(`An artifact's URL does not go with the ${carrier} carrier.`, 'Keep one of them.');
  const jira = options.jira === undefined ? undefined : port('mirror').assertProject(options.jira);
  return { kind: 'tracker', place, carrier, artifactUrl, jira, arm };
}

function makePlan(
  surface: string,
  source: { files: readonly CarriedFile[]; folder?: string; secrets: Known },
  wish: Wish,
): HandoffPlan {
  return planHandoff(
    { ...source, from: `${surface} · ${new Date().toISOString().slice(0, 10)}`, template: readTemplate },
    wish,
  );
}

function prepare({ cwd, env, specDir }: Call, named: string | undefined, options: SendOptions): Prepared {
  assertAttended(env);
  const workspace = checkoutsAround(cwd).next().value ? openWorkspace(cwd, specDir) : undefined;
  const source =
    named === undefined ? { files: [], folder: undefined, isHidden: false } : readFolder(cwd, workspace, named);
  const secrets = workspace ? searchForSecrets(workspace) : knownFrom(env);
  const plan = makePlan(
    port('host').isAgentShell(env) ? port('host').name : 'terminal',
    { ...source, secrets },
    options,
  );
  const { folder, isHidden } = source;
  const to = isHidden ? keepLocal(folder, options) : chooseDestination(env, workspace, plan, options);
  const leftOut = folder === undefined ? [] : listUncarried(resolve(cwd, folder), plan.files);
  return { plan: { ...plan, leftOut }, to, workspace, folder, isHidden };
}

/** The record as it will be, with stand-ins for what only posting can tell. */
function previewOf({ handoff, files }: HandoffPlan, to: Destination): Handoff {
  if (to.kind !== 'tracker' || to.carrier === 'ticket') return handoff;
  if (to.carrier === 'branch') return { ...handoff, carriedBy: { kind: 'branch', branch: 'the-loop/<id>-<slug>' } };
  const specArtifact = { url: to.artifactUrl ?? '<url>', pin: artifactPin(files) };
  return { ...handoff, carriedBy: { kind: 'artifact' }, specArtifact };
}

function describe({ plan, to }: Prepared): Built {
  const { title, findings } = plan;
  const record = writeRecord(previewOf(plan, to));
  return { ok: errorsIn(findings).length === 0, title, summary: summaryOf(plan, to), findings, record };
}

/** The import takes the item's title from the heading. */
function bundleOf({ title, handoff, files }: HandoffPlan): string {
  return `# Handoff: ${plain(title)}\n\n${writeBundle(handoff, files)}`;
}

function pageOf({ plan, to }: Prepared): string | undefined {
  return to.kind === 'tracker' && to.carrier === 'artifact' ? artifactPage(plan.title, plan.files) : undefined;
}

async function send({ plan, to, workspace }: Prepared, env: NodeJS.ProcessEnv): Promise<Posted | { bundle: string }> {
  assertConfirmed(plan.handoff.confirmation);
  assertSound(plan);
  if (to.kind !== 'tracker') return { bundle: bundleOf(plan) };
  if (to.carrier === 'artifact' && !to.artifactUrl)
    throw misuse(
      "The artifact carrier needs the page's URL.",
      'Publish the page that came with the summary, and give its URL.',
    );
  return port('tracker').connect(workspace?.root, env, to.place).postHandoff(plan, to, workspace);
}

/** Checks the documents and says what a yes would do. It posts nothing. */
export function buildFromFolder(call: Call, named: string | undefined, options: SendOptions & { out?: string }): Built {
  const prepared = prepare(call, named, options);
  const [built, page] = [describe(prepared), pageOf(prepared)];
  const wrote = options.out ?? (page && `${prepared.folder}/${PAGE}`);
  if (!built.ok || !wrote) return built;
  const path = resolve(call.cwd, wrote);
  const existing = readText(path);
  if (existing && !existing.includes(RECORD_MARKER) && !existing.includes('id="the-loop-spec-files"'))
    throw refusal(`${wrote} exists, and is no earlier bundle or page.`, 'Name another file with --out.');
  writeFile(path, page ?? bundleOf(prepared.plan));
  return { ...built, wrote };
}

/** Posts to GitHub, or opens a local item by importing a bundle, so that both ways run the same checks. */
export async function postFromFolder(
  call: Call,
  named: string | undefined,
  options: SendOptions,
): Promise<Posted | Opened> {
  const prepared = prepare(call, named, options);
  if (prepared.to.kind === 'bundle')
    throw misuse(
      `${call.cwd} is not in a git repository.`,
      'Add --repo owner/name, or write a bundle with handoff build --out FILE.',
    );
  const sent = await send(prepared, call.env);
  const result = 'bundle' in sent ? await openLocally(call, sent.bundle, prepared) : sent;
  const { workspace, folder, plan } = prepared;
  const kept = folder && putDraftAway(call.cwd, workspace, folder);
  if (!kept || plan.leftOut.length === 0) return result;
  const message = `Not handed off, and kept in ${kept}/: ${list(plan.leftOut, 12)}.`;
  const fix = 'Copy from there what the item needs.';
  return 'issue' in result
    ? { ...result, warnings: [...result.warnings, `${message} ${fix}`] }
    : { ...result, findings: [...result.findings, warning('handoff-left-out', { file: kept, line: 1 }, message, fix)] };
}

async function openLocally(call: Call, bundle: string, { isHidden }: Prepared): Promise<Opened> {
  const folder = mkdtempSync(join(tempFolder(), 'the-loop-'));
  try {
    writeFile(join(folder, 'handoff.md'), bundle);
    return await importHandoff(call, join(folder, 'handoff.md'), { private: isHidden || undefined });
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

/**
 * Hands off documents given as text, for a client with no checkout. With no confirmation it only returns the summary.
 */
export async function handOffText(
  env: NodeJS.ProcessEnv,
  given: readonly CarriedFile[],
  options: SendOptions,
): Promise<(Built & { page?: string; next: string }) | Posted | { bundle: string; next: string }> {
  assertAttended(env);
  const files = given.map(({ name, text }) => ({ name, text: text.replace(/^\ufeff/, '') }));
  const plan = makePlan('chat', { files, secrets: knownFrom(env) }, options);
  const prepared = { plan, to: chooseDestination(env, undefined, plan, options) };
  if (options.confirmation === undefined) {
    const built = describe(prepared);
    const next = built.ok
      ? 'Nothing was posted. Show the summary. After a yes, call again with the reply as confirmation.'
      : 'Nothing was posted. Mend the findings, and call again.';
    return { ...built, page: built.ok ? pageOf(prepared) : undefined, next };
  }
  const sent = await send(prepared, env);
  const next = `Give the bundle, unchanged, as handoff.md. In ${port('host').name}, in the repository: ${slash('handoff')} handoff.md`;
  return 'bundle' in sent ? { ...sent, next } : sent;
}
