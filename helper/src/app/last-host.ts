import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { claudeCode } from '../adapters/claude-code/host.ts';
import { hostAround } from '../adapters/codex-copilot/host.ts';
import type { Host } from '../core/ports/host.ts';
import { RUN_DIR } from '../core/process/layout.ts';
import { readText, unlessUnreadable } from '../repo/files/disk.ts';
import { writeFile } from '../repo/files/write.ts';
import { checkoutsAround } from '../repo/git/checkout.ts';
import type { Invocation } from '../repo/processes/invocation.ts';
import { hostNamed, hostOf } from './hosts.ts';

/**
 * The host for a call of the CLI. An agent's shell tells it. A person's terminal takes that of the agent which last
 * called here, so that its messages name commands which they can type.
 */
export function hostOfCall({ cwd, env }: Invocation): Host {
  const id = hostAround(env);
  const root = unlessUnreadable(() => checkoutsAround(resolve(cwd)).next().value?.root);
  const file = root && existsSync(join(root, RUN_DIR)) ? join(root, RUN_DIR, 'host') : undefined;
  const last = file ? hostNamed(unlessUnreadable(() => readText(file))) : undefined;
  if (!id && !claudeCode.isAgentShell(env)) return hostOf(last);
  if (file && id !== last) unlessUnreadable(() => writeFile(file, id ?? ''));
  return hostOf(id);
}
