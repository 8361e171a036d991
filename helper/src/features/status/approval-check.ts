// What one approval is worth to the gate of a pull request.
import type { ApprovalVerifier, Verification } from '../../core/ports/tracker.ts';
import type { Config } from '../../core/process/config.ts';
import type { Approved } from '../../core/process/record/record.ts';
import { port } from '../../repo/ports.ts';

export interface ApprovalCheck {
  node: string;
  /** Set for the approval of a child item. */
  repository?: string;
  by?: string;
  source?: string;
  status: 'verified' | 'unverifiable' | 'failed';
  message: string;
  fix?: string;
}

/** `verifier` is lazy, so that GitHub is called only when an approval claims to come from there. */
export interface GateRules {
  config: Config;
  verifier: () => Promise<ApprovalVerifier>;
}

export const APPROVE_AGAIN =
  'Amend what was approved and run the-loop advance, which opens the gate again. Then an authorized user approves on GitHub.';
const WIDEN_TOKEN =
  "Set the secret THE_LOOP_TOKEN to a token that can read that repository's issues, pull requests and collaborators.";

/**
 * A check for a claim that only the record supports. It is merely listed, unless the base branch requires independent
 * approvals, and then it fails.
 */
export function unverifiable(config: Config, node: string, message: string, fix: string): ApprovalCheck {
  return config.approvals === 'independent'
    ? { node, status: 'failed', message: `${message} The base branch has approvals: independent.`, fix }
    : { node, status: 'unverifiable', message };
}

export async function checkApproval(
  rules: GateRules,
  verify: (approval: Approved) => Promise<Verification>,
  approval: Approved,
): Promise<ApprovalCheck> {
  const { node, by, route, source } = approval;
  if (route !== 'github') {
    const message = `${by} approved ${route === 'cli' ? 'in a shell' : `in ${port('host').name}`}, which GitHub cannot confirm.`;
    return { ...unverifiable(rules.config, node, message, APPROVE_AGAIN), by };
  }
  const failed = (fault: string): ApprovalCheck => {
    const message = `The approval by ${by} does not hold: ${fault}.`;
    return { node, by, source, status: 'failed', message, fix: APPROVE_AGAIN };
  };
  const found = await verify(approval);
  if ('fault' in found) return failed(found.fault);
  if ('unreadable' in found) {
    const message = `The token cannot check the approval by ${by}. ${found.unreadable}`;
    return { ...unverifiable(rules.config, node, message, WIDEN_TOKEN), by, source };
  }
  const isSameAccount = port('tracker').isSameAccount(by, found.askedBy);
  if (rules.config.approvals === 'independent') {
    if (await (await rules.verifier()).isAuthor(by))
      return failed('they opened the pull request, and the base branch has approvals: independent');
    if (isSameAccount) return failed('the same account asked for it, and the base branch has approvals: independent');
  }
  const message = `${by} approved on GitHub${isSameAccount ? ' (same account)' : ''}.`;
  return { node, by, source, status: 'verified', message };
}
