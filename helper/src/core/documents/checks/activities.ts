import { readActivities } from '../activities.ts';
import type { Finding } from '../finding.ts';
import { unreadFindings } from '../unread/lines.ts';
import { unreadActivities } from '../unread/plan.ts';
import type { CheckInput } from './input.ts';

/** An activity that is not read would never run, and the work would count as proved without it. */
export function activities({ chain, document }: CheckInput): Finding[] {
  return unreadFindings(
    'activity-unread',
    'an activity',
    unreadActivities(document, readActivities(document, chain.rows)),
    'Write it in the list of activities, with an empty box: - [ ] T1 — `the command`.',
  );
}
