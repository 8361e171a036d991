import { answerEvent, type Parts } from '../adapters/claude-code/hook-events.ts';
import { claudeCode } from '../adapters/claude-code/host.ts';
import { readPayload, type Answer } from '../adapters/claude-code/payload.ts';
import { wire } from '../core/ports/wiring.ts';
import { enterInvocation, type Invocation } from '../repo/processes/invocation.ts';

/** The answer to one event of the host, whose payload is JSON text. */
export async function answerHook(payload: string, invocation: Invocation, parts: Parts): Promise<Answer> {
  wire({ host: claudeCode });
  const leave = enterInvocation(invocation);
  try {
    return await answerEvent(readPayload(payload), parts);
  } finally {
    leave();
  }
}
