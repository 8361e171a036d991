import type { Config } from '../config.ts';

export type Reply = 'approve' | 'request-changes' | 'execute' | 'near-miss' | 'feedback';

export const AGENT_COMMENT = '<!-- the-loop:agent-comment -->';

export const SIGN_OFF = 'the-loop approve --security';

const APPROVE = /^(approved?|i approve|lgtm|the-loop approve( --security)?)\b/;
const REQUEST_CHANGES = /^(changes requested|request changes|the-loop request-changes)\b/;
const AGAINST = /👎|❌|🚫|⛔|🛑|🙅|❓|🤔|:(-1|thumbsdown|x|no_entry\w*|no_good|question|thinking):/;
/**
 * What may follow a decision word: end punctuation, and emoji as characters or `:names:`. A question mark may not,
 * since it makes the reply a question. This is a string because a regex literal would cost every shell hook
 * milliseconds to load.
 */
const FLOURISH = String.raw`^(?:[\s.!,;。、]|:[\w+-]+:|:|\p{Extended_Pictographic}|\p{Emoji_Modifier}|\u200d|\ufe0f)*$`;

function plain(text: string): string {
  return text.normalize('NFKC').toLowerCase().replace(/\s+/g, ' ');
}

/** The longest of the decision's words that the line opens with. */
function opening(line: string, usual: RegExp, own: readonly string[] | null | undefined): string {
  const found = (own ?? []).map((word) => plain(word).trim()).filter((word) => line.startsWith(word));
  return [usual.exec(line)?.[0] ?? '', ...found].reduce((a, b) => (b.length > a.length ? b : a));
}

/** As in a typed command, the flag counts only before the person's own words. */
export function isSignOff(body: string): boolean {
  return /^the-loop approve --security(?![\w=-])/.test(plain(body.trimStart()));
}

/** A reply decides only when its first line is the decision and nothing else. The helper's own comments never do. */
export function readReply(body: string, own: Config['words']): Reply {
  if (body.trimEnd().endsWith(AGENT_COMMENT)) return 'feedback';
  const line = plain(body.trimStart().split(/[\r\n]/, 1)[0] ?? '');
  if (/^the-loop execute(?![\w-])/.test(line)) return 'execute';
  const [yes, no] = [opening(line, APPROVE, own?.approve), opening(line, REQUEST_CHANGES, own?.requestChanges)];
  if (!yes && !no) return 'feedback';
  // The longer match wins, since in many languages the refusal starts with the word for approval.
  const approval = yes.length > no.length;
  const rest = line.slice(Math.max(yes.length, no.length));
  if (rest.length > 60 || (approval && AGAINST.test(rest)) || !new RegExp(FLOURISH, 'u').test(rest)) return 'near-miss';
  return approval ? 'approve' : 'request-changes';
}
