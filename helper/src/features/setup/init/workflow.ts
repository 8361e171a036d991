import { realpathSync } from 'node:fs';
import { misuse, refusal } from '../../../core/failure.ts';
import { REPOSITORY } from '../../../core/process/ids.ts';
import { PLUGIN_ROOT, requireTemplate } from '../../../repo/files/plugin.ts';
import { askGit } from '../../../repo/git/git.ts';
import { checkoutAt } from '../../../repo/kinds/linked-checkouts.ts';
import { port } from '../../../repo/ports.ts';

export const WORKFLOW = '.github/workflows/the-loop-gate.yml';

/** The gate's settings. They are written into its file, since no repository variable reaches a pull request from a fork. */
export interface GateSettings {
  /** `owner/name@commit`. */
  pin?: string;
  requireItem?: boolean;
  drift?: boolean;
  setup?: string;
}

const PIN = new RegExp(`^(${REPOSITORY})@([0-9a-f]{40})$`);
const HOW_TO_PIN = 'the-loop init --workflow --pin OWNER/NAME@COMMIT';
const REPLACE = `Delete it, and run: ${HOW_TO_PIN}`;

function lineOf(name: string): RegExp {
  return new RegExp(`^(  THE_LOOP_${name}:).*`, 'm');
}

export function hasGateSettings({ pin, requireItem, drift, setup }: GateSettings): boolean {
  return (pin ?? requireItem ?? drift ?? setup) !== undefined;
}

/** The commit that is running, if the plugin is a clone whose remote has it. */
function findOwnPin(): string | undefined {
  const root = checkoutAt(realpathSync.native(PLUGIN_ROOT))?.root;
  const origin = root ? port('tracker').findOrigin(root, {}) : undefined;
  if (!root || !origin || !port('tracker').serves(origin)) return undefined;
  const isPushed = askGit(root, 'for-each-ref', '--count=1', '--contains', 'HEAD', 'refs/remotes/origin');
  return isPushed ? `${origin.repository}@${askGit(root, 'rev-parse', 'HEAD')}` : undefined;
}

/** A new workflow, or the existing one with only the given settings changed. `setup` is the project's own. */
export function workflowWith(existing: string | undefined, given: GateSettings, setup: string | undefined): string {
  const settings =
    existing === undefined ? { ...given, pin: given.pin ?? findOwnPin(), setup: given.setup ?? setup } : given;
  const [, repository, commit] = PIN.exec(settings.pin ?? '') ?? [];
  if (given.pin !== undefined && !commit)
    throw misuse(
      `"${given.pin}" is no pin. Nothing was written.`,
      "Give the-loop's repository and the full hash of a commit, as OWNER/NAME@COMMIT.",
    );
  const values = {
    REPOSITORY: repository,
    COMMIT: commit,
    REQUIRE_ITEM: settings.requireItem,
    DRIFT: settings.drift,
    SETUP: settings.setup,
  };
  let text = existing ?? requireTemplate('workflows/the-loop-gate.yml');
  for (const [name, value] of Object.entries(values)) {
    if (value === undefined) continue;
    if (!lineOf(name).test(text))
      throw refusal(`${WORKFLOW} has no line for THE_LOOP_${name}. Nothing was written.`, REPLACE);
    // Actions would evaluate an expression in the value.
    const quoted = JSON.stringify(String(value).replaceAll('${{', () => "${{ '${{' }}"));
    text = text.replace(lineOf(name), (_, key: string) => `${key} ${quoted}`);
  }
  return text;
}

/** What still keeps the workflow from passing. */
export function workflowNote(text: string): string | false {
  if (text.includes('vars.THE_LOOP_'))
    return `${WORKFLOW} reads repository variables, so it fails every pull request from a fork. ${REPLACE}`;
  if (!text.includes('pull_request_review'))
    return `${WORKFLOW} does not run on a review, so an approval leaves it red until it is run again. ${REPLACE}`;
  return /^ {2}THE_LOOP_COMMIT: (''|"")/m.test(text) && `The gate fails until you pin the-loop: ${HOW_TO_PIN}`;
}
