import type { Answer, Payload } from './payload.ts';
const PASTED = /^\s*<pasted_content\b[^>]*>\s*(\/the-loop:request-changes)\s/;

/**
 * Claude Code takes a long paste for text, even if it starts with a command. It cannot be recorded from here, since the
 * agent can cause this event too. So the person is told, where they would otherwise believe that it was.
 */
export function pastedCommand({ prompt = '' }: Payload): Answer {
  const command = PASTED.exec(prompt)?.[1];
  if (!command) return undefined;
  const reason = `the-loop: Claude Code took this long paste for text, so nothing was recorded.\nNext: type ${command} and a space yourself, then paste all of it again.`;
  return { decision: 'block', reason };
}
