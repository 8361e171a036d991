import { call, listAll, unlessStatus } from './api.ts';
import type { Connection } from './request.ts';

export interface Rule {
  type: string;
  parameters?: { allowed_merge_methods?: string[]; required_status_checks?: { context: string }[] };
}

interface Branch {
  protection?: { required_status_checks?: { enforcement_level?: string; contexts: string[] } };
}

/** The rules of the rulesets that apply to a branch. A plan or a server without rulesets refuses the request. */
export async function readRules(github: Connection, branch: string): Promise<Rule[]> {
  return (await unlessStatus([403, 404], listAll<Rule>(github, `/rules/branches/${encodeURIComponent(branch)}`))) ?? [];
}

/** The names of the checks that a ruleset or the classic protection requires. */
export async function readRequiredChecks(github: Connection, branch: string): Promise<string[]> {
  const rules = await readRules(github, branch);
  const found = await unlessStatus([403, 404], call<Branch>(github, 'GET', `/branches/${encodeURIComponent(branch)}`));
  const classic = found?.protection?.required_status_checks;
  return [
    ...new Set([
      ...rules.flatMap(({ parameters }) => parameters?.required_status_checks ?? []).map(({ context }) => context),
      ...(classic && classic.enforcement_level !== 'off' ? classic.contexts : []),
    ]),
  ];
}
