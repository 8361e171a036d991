import { amongItems, DENIAL, edit, hookCall, SILENCE } from '../fixtures.ts';
import type { Case } from '../measure.ts';

export function* cases(): Generator<Case> {
  yield* amongItems('An edit, allowed', 'open', 1.35, (repo) => hookCall(repo, 'PreToolUse', edit(repo), SILENCE));
  yield* amongItems('An edit, denied', 'locked', 1.35, (repo) => hookCall(repo, 'PreToolUse', edit(repo), DENIAL));
}
