export const LOCK_KEYS = ['status', 'approvedBy', 'approvedSha256', 'approvedVia'];

const KEY = new RegExp(`(?:^|[{,])\\s*["']?(${LOCK_KEYS.join('|')})["']?\\s*:(.*)$`);
const UNLOCKED = /^(status (draft|in-review)|\w+ (null|~)?)$/;

/**
 * What a document's approval keys (status, approvedBy, approvedSha256) say, or '' when they claim no approval. The
 * guard compares this before and after an edit, and has no time to load a YAML parser. A spelling that this misses does
 * no harm, because only the record opens a gate.
 */
export function lockKeysOf(text: string): string {
  const lines = text
    .replace(/^\ufeff/, '')
    .trimStart()
    .split(/\r\n?|\n/);
  if (!lines[0]?.startsWith('---')) return '';
  const entries: string[] = [];
  let isWithin = false;
  for (const line of lines.slice(1)) {
    if (line.startsWith('---')) break;
    const [, key, value] = KEY.exec(line) ?? [];
    const words = (value ?? line.replace(/^\s*- /, ''))
      .replace(/(^|\s)#.*/, '')
      .replace(/["'[\],\s]+/g, ' ')
      .trim();
    if (key) entries.push(`${key} ${words}`);
    else if (isWithin && /^[\s-]/.test(line)) entries.push(`${entries.pop()?.trimEnd()} ${words}`);
    isWithin = Boolean(key) || (isWithin && /^[\s-]/.test(line));
  }
  return entries
    .filter((entry) => !UNLOCKED.test(entry))
    .sort()
    .join('\n');
}
