import { amongItems, DENIAL, hookCall, shell, SILENCE } from '../fixtures.ts';
import type { Case } from '../measure.ts';

const COMMANDS = [
  ['A shell command that reads', 'git log --oneline | head -5 && grep -rn split src', SILENCE],
  ['A shell write, denied', "cat > src/split.js <<'END'\nexport {};\nEND", DENIAL],
] as const;

export function* cases(): Generator<Case> {
  for (const [title, command, prints] of COMMANDS) {
    yield* amongItems(title, 'locked', 1.6, (repo) => hookCall(repo, 'PreToolUse', shell(command), prints));
  }
  // While code is locked such a command also costs a snapshot, which has cases of its own.
  const unknown = shell('npm test 2>&1 | tail -20');
  yield* amongItems('A shell command of unknown effect', 'open', 1.6, (repo) =>
    hookCall(repo, 'PreToolUse', unknown, SILENCE),
  );
}
