import { claudeCode } from '../adapters/claude-code/host.ts';
import { hostAround, OTHER_HOSTS, type HostId } from '../adapters/codex-copilot/host.ts';
import type { Host } from '../core/ports/host.ts';
import { wire } from '../repo/ports.ts';
import { currentEnv } from '../repo/processes/invocation.ts';

/** Which host a hook's entry was started by, where that is not Claude Code. */
export function hostNamed(name: string | undefined): HostId | undefined {
  return name === 'codex' || name === 'copilot' ? name : undefined;
}

export function hostOf(id: HostId | undefined): Host {
  return id ? OTHER_HOSTS[id] : claudeCode;
}

/** Each bundle of the hook has ports of its own, so they all read the host from the call's variables. */
export function wireHost(): void {
  wire({
    get host() {
      const env = currentEnv();
      return hostOf(hostNamed(env.THE_LOOP_HOST) ?? hostAround(env));
    },
  });
}
