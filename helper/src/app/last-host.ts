import { claudeCode } from '../adapters/claude-code/host.ts';
import { hostAround } from '../adapters/codex-copilot/host.ts';
import type { Host } from '../core/ports/host.ts';
import type { Invocation } from '../repo/processes/invocation.ts';
import { readLastHost, rememberHost } from '../repo/store/run/last-host.ts';
import { hostNamed, hostOf } from './hosts.ts';

/**
 * The host for a call of the CLI. An agent's shell tells it. A person's terminal takes that of the agent which last
 * called here, so that its messages name commands which they can type.
 */
export function hostOfCall({ cwd, env }: Invocation): Host {
  const id = hostAround(env);
  if (!id && !claudeCode.isAgentShell(env)) return hostOf(hostNamed(readLastHost(cwd)));
  rememberHost(cwd, id);
  return hostOf(id);
}
