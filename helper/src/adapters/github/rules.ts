import { call, listAll, unlessStatus, type Pull } from './api.ts';
import type { Connection } from './request.ts';

export interface Rule {
  type: string;
  parameters?: {
    allowed_merge_methods?: string[];
    dismiss_stale_reviews_on_push?: boolean;
    require_last_push_approval?: boolean;
    required_status_checks?: { context: string }[];
  };
}

interface Branch {
  protection?: { enabled?: boolean; required_status_checks?: { enforcement_level?: string; contexts: string[] } };
}

/** The rules of the rulesets that apply to a branch. A plan or a server without rulesets refuses the request. */
export async function readRules(github: Connection, branch: string): Promise<Rule[]> {
  return (await unlessStatus([403, 404], listAll<Rule>(github, `/rules/branches/${encodeURIComponent(branch)}`))) ?? [];
}

async function readProtection(github: Connection, branch: string): Promise<Branch['protection']> {
  const found = await unlessStatus([403, 404], call<Branch>(github, 'GET', `/branches/${encodeURIComponent(branch)}`));
  return found?.protection;
}

/**
 * Whether the pull request can be merged as it is, and a push could cost its approvals. Only an admin can read what a
 * classic protection does to them, so any is taken to dismiss them.
 */
export async function isBestUnpushed(github: Connection, { base, mergeable_state: state }: Pull): Promise<boolean> {
  if (state === 'behind' || state === 'dirty') return false;
  const rules = (await readRules(github, base.ref)).map(({ parameters }) => parameters);
  return (
    rules.some((rule) => rule?.dismiss_stale_reviews_on_push || rule?.require_last_push_approval) ||
    Boolean((await readProtection(github, base.ref))?.enabled)
  );
}

/** The names of the checks that a ruleset or the classic protection requires. */
export async function readRequiredChecks(github: Connection, branch: string): Promise<string[]> {
  const rules = await readRules(github, branch);
  const classic = (await readProtection(github, branch))?.required_status_checks;
  return [
    ...new Set([
      ...rules.flatMap(({ parameters }) => parameters?.required_status_checks ?? []).map(({ context }) => context),
      ...(classic && classic.enforcement_level !== 'off' ? classic.contexts : []),
    ]),
  ];
}
