import { answerEvent } from '../adapters/claude-code/hook-events.ts';
import { readPayload, type Answer } from '../adapters/claude-code/payload.ts';
import { answerOtherHost, type OtherParts } from '../adapters/codex-copilot/hook-events.ts';
import { hostAround } from '../adapters/codex-copilot/host.ts';
import { enterInvocation, type Invocation } from '../repo/processes/invocation.ts';
import { hostNamed, wireHost } from './hosts.ts';

/** The answer to one event, whose payload is JSON text. The hooks of a host other than Claude Code give its name. */
export async function answerHook(
  payload: string,
  { cwd, env }: Invocation,
  parts: OtherParts,
  name?: string,
): Promise<Answer> {
  const id = hostNamed(name);
  // A Claude Code session that another host's agent started is that agent's, whatever is typed in it.
  const marks = id ? { THE_LOOP_HOST: id } : hostAround(env) && { THE_LOOP_AGENT_SHELL: '1' };
  const leave = enterInvocation({ cwd, env: marks ? { ...env, ...marks } : env });
  wireHost();
  try {
    return await (id ? answerOtherHost(id, readPayload(payload), parts) : answerEvent(readPayload(payload), parts));
  } finally {
    leave();
  }
}
