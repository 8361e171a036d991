import { existsSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import schema from '../../../../schemas/config.schema.json';
import { warning, type Finding } from '../../../core/documents/finding.ts';
import { misuse, refusal } from '../../../core/failure.ts';
import { slashFor } from '../../../core/ports/spelling.ts';
import { WORK_ITEM } from '../../../core/process/graph/loops.ts';
import { CONFIG_FILES } from '../../../core/process/layout.ts';
import type { Workspace } from '../../../core/process/workspace.ts';
import { assertNoSecret } from '../../../core/secrets/redact.ts';
import { readTyped } from '../../../repo/files/disk.ts';
import { CONFIG_LINT_SETTINGS } from '../../../repo/files/lint-settings.ts';
import { editTyped, exemptFromLinters, writeFile } from '../../../repo/files/write.ts';
import { port, slash } from '../../../repo/ports.ts';
import { findMissingProgram } from '../../../repo/processes/installed.ts';
import { searchForSecrets } from '../../../repo/secrets/known-secrets.ts';
import { readActiveId } from '../../../repo/store/active.ts';
import { readConfig, withInstruction, withSetting } from '../../../repo/store/config-file.ts';
import type { Call } from '../../../repo/store/locate.ts';
import { isAgent } from '../../../repo/store/person.ts';
import { findConfigFile, openWorkspace } from '../../../repo/store/workspace.ts';
import { refreshGuardState } from '../../guard/index.ts';
import { describeUnresolved, entryFrom, resolveInstructions } from '../../knowledge/index.ts';
import { withIndex } from './agents-index.ts';
import { findCiSetup } from './ci-setup.ts';
import { detectConventions, detectVerify } from './detect.ts';
import { assertLauncherFits, hasLauncher, isOnPath, launcherPath, writeLauncher } from './launcher.ts';
import { hasGateSettings, WORKFLOW, workflowNote, workflowWith, type GateSettings } from './workflow.ts';

export type Offer = 'agentsMd' | 'workflow' | 'labels' | 'launcher';

/** What was found and is not set up yet. */
export interface Proposal {
  tracker?: 'local' | 'github';
  verify: string[];
  docs: { path: string; notes: string }[];
  offers: Offer[];
}

/** What a person has confirmed. */
export interface Choices extends Partial<Record<Exclude<Offer, 'launcher'>, boolean>>, GateSettings {
  defaults?: boolean;
  tracker?: 'local' | 'github';
  verify?: string[];
  doc?: string[];
  launcher?: boolean | string;
}

export interface Initialised {
  changed: string[];
  /** What is left for the person to do. */
  notes: string[];
  proposal: Proposal;
  findings: Finding[];
}

const SCHEMA = '.the-loop/config.schema.json';
const NEW_CONFIG =
  '# yaml-language-server: $schema=config.schema.json\n# Settings of the-loop. Every key is optional.\n';

function unregistered<Entry extends { path: string }>({ root, config }: Workspace, entries: Entry[]): Entry[] {
  const known = new Set(resolveInstructions(root, config.customInstructions?.docs ?? []).map((doc) => doc.resolved));
  return entries.filter((entry) => {
    const resolved = resolveInstructions(root, [entry])[0]?.resolved ?? null;
    return !known.has(resolved) && known.add(resolved);
  });
}

export function propose(call: Call): Proposal {
  const workspace = openWorkspace(call.cwd, call.specDir);
  const { root, config, specDir } = workspace;
  const tracker = port('tracker');
  const origin = tracker.findOrigin(root, call.env);
  const isOnGitHub = config.tracker === tracker.id || (origin !== undefined && tracker.serves(origin));
  const wanted: Record<Offer, boolean> = {
    agentsMd: !readTyped(join(root, 'AGENTS.md'))?.includes('<!-- the-loop:begin'),
    workflow: isOnGitHub && !existsSync(join(root, WORKFLOW)),
    labels: isOnGitHub && !config.tracker,
    launcher: !hasLauncher(launcherPath()),
  };
  return {
    tracker: config.tracker ? undefined : isOnGitHub ? tracker.id : 'local',
    verify: config.verify ? [] : detectVerify(root).filter((command) => !findMissingProgram(root, command, call.env)),
    docs: unregistered(workspace, detectConventions(root, specDir)),
    offers: (Object.keys(wanted) as Offer[]).filter((offer) => wanted[offer]),
  };
}

function configAfter(workspace: Workspace, before: string, { tracker, verify = [], doc = [] }: Choices): string {
  const { config, root } = workspace;
  const entries = doc.map(entryFrom).map(({ path = '', notes }) => ({ path, notes }));
  const unfit = resolveInstructions(root, entries).find(({ state }) => state !== 'present');
  if (unfit)
    throw misuse(`${describeUnresolved(unfit)} Nothing was written.`, "Give its path from the repository's root.");
  for (const command of verify) assertNoSecret('This command', command, searchForSecrets(workspace));
  let text = before;
  if (tracker && tracker !== config.tracker) text = withSetting(text, 'tracker', tracker);
  if (verify.length > 0 && verify.join('\n') !== config.verify?.join('\n')) text = withSetting(text, 'verify', verify);
  return unregistered(workspace, entries).reduce(withInstruction, text);
}

/** The guard asks a person before the agent edits the config, and `init` must not be a way around that. */
function assertMayWrite(call: Call, workspace: Workspace): void {
  if (isAgent(call) && refreshGuardState(workspace).kind !== 'silent')
    throw refusal(
      'the-loop is guarding this checkout, so the agent cannot change its set-up. Nothing was written.',
      `A person runs this command in a terminal of their own, or first types ${slashFor({ id: readActiveId(workspace), slash }, 'pause')}.`,
    );
}

/** Path -> new text. All of it is worked out before any write, so that a refusal writes nothing. */
function filesFor(workspace: Workspace, choices: Choices): Map<string, string> {
  const { root, specDir } = workspace;
  const file = findConfigFile(root) ?? CONFIG_FILES[0];
  const before = readTyped(join(root, file)) ?? NEW_CONFIG;
  const config = configAfter(workspace, before, choices);
  readConfig(Buffer.from(config), file);
  const files = new Map(config === before ? [] : [[file, config]]);
  if (choices.agentsMd) files.set('AGENTS.md', withIndex(readTyped(join(root, 'AGENTS.md')), specDir));
  if (choices.workflow)
    files.set(
      WORKFLOW,
      workflowWith(readTyped(join(root, WORKFLOW)), choices, workspace.config.setup ?? findCiSetup(root)),
    );
  return files;
}

async function apply(
  call: Call,
  workspace: Workspace,
  choices: Choices,
): Promise<Pick<Initialised, 'changed' | 'notes'>> {
  const { root } = workspace;
  assertMayWrite(call, workspace);
  const files = filesFor(workspace, choices);
  const launcher =
    choices.launcher && launcherPath(choices.launcher === true ? undefined : resolve(call.cwd, choices.launcher));
  if (launcher) assertLauncherFits(launcher, call.env);
  const labels = choices.labels ? await port('tracker').connect(root, call.env).createLabels(WORK_ITEM) : [];
  const changed = [...files].filter(([file, text]) => editTyped(join(root, file), () => text)).map(([file]) => file);
  const wantsSchema = readTyped(join(root, CONFIG_FILES[0]))?.includes('$schema=config.schema.json');
  const isStale = (): boolean =>
    readTyped(join(root, SCHEMA))?.replace(/\s/g, '') !== JSON.stringify(schema).replace(/\s/g, '');
  if (wantsSchema && isStale() && writeFile(join(root, SCHEMA), `${JSON.stringify(schema, null, 2)}\n`))
    changed.push(SCHEMA);
  const folder = dirname(SCHEMA);
  if (changed.some((file) => dirname(file) === folder))
    changed.push(...exemptFromLinters(join(root, folder), CONFIG_LINT_SETTINGS).map((name) => `${folder}/${name}`));
  const workflow = files.get(WORKFLOW);
  const notes = [
    changed.length > 0 && 'Commit these files before you start an item.',
    workflow !== undefined && workflowNote(workflow),
    launcher && !isOnPath(launcher, call.env) && `Add the folder of ${launcher} to your PATH.`,
  ].filter((note) => typeof note === 'string');
  if (launcher && writeLauncher(launcher)) changed.push(launcher);
  return { changed: [...changed, ...labels.map((name) => `the label ${name}`)], notes };
}

/** With no choices it only proposes. `defaults` accepts the proposed tracker and commands, but no document or offer. */
export async function init(call: Call, given: Choices): Promise<Initialised> {
  const workspace = openWorkspace(call.cwd, call.specDir);
  const found = given.defaults ? propose(call) : undefined;
  const choices = {
    ...given,
    workflow: given.workflow || hasGateSettings(given),
    tracker: given.tracker ?? found?.tracker,
    verify: given.verify ?? found?.verify,
  };
  const done = Object.values(choices).some(Boolean)
    ? await apply(call, workspace, choices)
    : { changed: [], notes: [] };
  return { ...done, proposal: propose(call), findings: [...workspace.warnings, ...uninstalled(call)] };
}

/** The commands that were set or found and cannot run here. `init` proposes none of them. */
function uninstalled(call: Call): Finding[] {
  const { root, config } = openWorkspace(call.cwd, call.specDir);
  const at = { file: findConfigFile(root) ?? CONFIG_FILES[0], line: 1 };
  return (config.verify ?? detectVerify(root)).flatMap((command) => {
    const program = findMissingProgram(root, command, call.env);
    const fix = 'Install it and run this again, or name another command with --verify.';
    return program
      ? warning('command-not-installed', at, `${command} cannot run: ${program} is not installed.`, fix)
      : [];
  });
}
