export type Reply = 'approve' | 'request-changes' | 'execute' | 'near-miss' | 'feedback';

export const AGENT_COMMENT = '<!-- the-loop:agent-comment -->';

const APPROVE = /^(approved?|i approve|lgtm|the-loop approve)\b/;
const REQUEST_CHANGES = /^(changes requested|request changes|the-loop request-changes)\b/;
const AGAINST = /👎|❌|🚫|⛔|🛑|🙅|❓|🤔|:(-1|thumbsdown|x|no_entry\w*|no_good|question|thinking):/;
/** End punctuation and emoji, drawn or by name. A question mark makes it a question. As a literal, it would cost every shell hook milliseconds to load. */
const FLOURISH = String.raw`^(?:[\s.!,;…。！]|:[\w+-]+:|:|\p{Extended_Pictographic}|\p{Emoji_Modifier}|\u200d|\ufe0f)*$`;

/** A reply decides only when its first line is the decision and nothing else. The helper's own comments never do. */
export function readReply(body: string): Reply {
  if (body.trimEnd().endsWith(AGENT_COMMENT)) return 'feedback';
  const line = (body.trimStart().split(/[\r\n]/, 1)[0] ?? '').toLowerCase().replace(/\s+/g, ' ');
  if (/^the-loop execute(?![\w-])/.test(line)) return 'execute';
  const approval = APPROVE.exec(line);
  const words = approval ?? REQUEST_CHANGES.exec(line);
  if (!words) return 'feedback';
  const rest = line.slice(words[0].length);
  if (rest.length > 60 || (approval && AGAINST.test(rest)) || !new RegExp(FLOURISH, 'u').test(rest)) return 'near-miss';
  return approval ? 'approve' : 'request-changes';
}
