import { hostAround } from '../adapters/codex-copilot/host.ts';
import { port } from '../repo/ports.ts';
import { currentEnv, currentFolder } from '../repo/processes/invocation.ts';
import type { Call } from '../repo/store/locate.ts';

export { explain } from '../core/failure.ts';
export { why } from '../features/drift/why.ts';
export { handOffText } from '../features/handoff/send/post.ts';
export { advance } from '../features/item/advance/advance.ts';
export { templates } from '../features/item/advance/templates.ts';
export { wholeBoard } from '../features/status/board.ts';
export { check, checkAll, status, trace } from '../features/status/read.ts';
export { currentEnv };

export function makeCall({ id, cwd }: { id?: string; cwd?: string }): Call {
  // No hook marks the server's environment, and the lack of that mark must not be taken for hooks that are off.
  const env = { ...currentEnv(), THE_LOOP_HOST: hostAround(currentEnv()) };
  return { id, cwd: cwd ?? port('host').projectFolder(env) ?? currentFolder(), route: 'cli', env };
}
