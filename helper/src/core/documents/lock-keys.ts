export const LOCK_KEYS = ['status', 'approvedBy', 'approvedSha256', 'approvedVia'];

const KEY = new RegExp(`(?:^|[{,])\\s*["']?(${LOCK_KEYS.join('|')})["']?\\s*:(.*)$`);
const UNLOCKED = /^(status (draft|in-review)|\w+ (null|~)?)$/;

/**
 * What the lock keys say, or '' when they claim no approval. The guard compares it before and after an edit, on a path
 * too hot for a YAML parser. Front matter opens no gate, so a spelling that slips past here gains nothing.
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
