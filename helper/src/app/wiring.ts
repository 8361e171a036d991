import { claudeCodeProgram } from '../adapters/claude-code/program.ts';
import { github } from '../adapters/github/tracker.ts';
import { jira } from '../adapters/jira/mirror.ts';
import { writeTicket } from '../adapters/local-ticket/ticket.ts';
import { CONTRIBUTION_CHECKS } from '../features/contribution/goal.ts';
import { REPOSITORY_CHECKS } from '../features/item/kinds/checks.ts';
import { KNOWLEDGE_CHECKS } from '../features/knowledge/apply-deltas.ts';
import { LANDING_CHECKS } from '../features/landing/checks.ts';
import { PROOF_CHECKS } from '../features/proof/checks/all.ts';
import { REVIEW_CHECKS } from '../features/review/stamp.ts';
import { wire } from '../repo/ports.ts';
import { wireHost } from './hosts.ts';

/** Hands the adapters to the features, and the features' checks to the evaluator. */
export function wireAll(): void {
  wireHost();
  wire({
    hostProgram: claudeCodeProgram,
    tracker: github,
    mirror: jira,
    writeLocalTicket: writeTicket,
    checks: {
      ...PROOF_CHECKS,
      ...REVIEW_CHECKS,
      ...LANDING_CHECKS,
      ...KNOWLEDGE_CHECKS,
      ...REPOSITORY_CHECKS,
      ...CONTRIBUTION_CHECKS,
    },
  });
}
