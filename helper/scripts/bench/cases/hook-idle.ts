import { amongItems, edit, hookCall, shell, SILENCE } from '../fixtures.ts';
import type { Case } from '../measure.ts';

export function* cases(): Generator<Case> {
  yield* amongItems('No active item: an edit', 'idle', 1.15, (repo) =>
    hookCall(repo, 'PreToolUse', edit(repo), SILENCE),
  );
  yield* amongItems('No active item: a shell command', 'idle', 1.15, (repo) =>
    hookCall(repo, 'PreToolUse', shell('npm test'), SILENCE),
  );
}
