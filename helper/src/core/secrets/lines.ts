// Redaction of lines that are shown apart from their file, and the way back from a redacted text.
import { isCommon, type Known } from './known.ts';
import { hasHidden, redact, standsFor } from './redact.ts';

const ENV_FILE = /(^|\/)\.env[^/]*$/;
const SETTING = /^([^=]*=\s*["']?)(.*?)(["']?)$/;

export function isEnvFile(path: string): boolean {
  return ENV_FILE.test(path);
}

function hideSetting(line: string): string {
  const [, name, value = '', quote] = SETTING.exec(line) ?? [];
  return isCommon(value) || hasHidden(value) ? line : `${name}[redacted: setting]${quote}`;
}

/**
 * Redacts the lines of a diff, each of which starts with its sign. `wholes` gives the file's texts, since the line that
 * opens a private key may lie outside the diff.
 */
export function redactDiff(
  path: string,
  lines: readonly string[],
  wholes: () => (string | undefined)[],
  known: Known,
): string[] {
  const shown = lines.map((line) => line.slice(1)).join('\n');
  const keys = /[A-Za-z0-9+/]{20}|PRIVATE KEY/.test(shown)
    ? wholes().filter((text) => text?.includes('PRIVATE KEY'))
    : [];
  const ofKeys = new Map(
    keys.flatMap((text = '') => {
      const hidden = redact(text, known).split('\n');
      return text.split('\n').flatMap((line, at) => (line === hidden[at] ? [] : [[line, hidden[at]] as const]));
    }),
  );
  return redact(shown, known)
    .split('\n')
    .slice(0, lines.length)
    .map((line, at) => lines[at]?.charAt(0) + (ofKeys.get(line) ?? (isEnvFile(path) ? hideSetting(line) : line)));
}

/** Redacts the lines that an edit added. The others are their author's, and may be approved. A tick makes no line new. */
export function redactAdded(before: string, after: string, known: Known): string {
  const bare = (line: string): string => line.replace(/\[[xX]\]/, '[ ]').trimEnd();
  const old = new Set(before.split('\n').map(bare));
  const hidden = redact(after, known).split('\n');
  return after
    .split('\n')
    .map((line, at) => (old.has(bare(line)) ? line : hidden[at]))
    .join('\n');
}

/** A stored text with each redacted line as `present` has it, so that hiding a value does not read as a change. */
export function withPresentValues(stored: string, present: string): string {
  if (!hasHidden(stored)) return stored;
  const kept = new Set(stored.split(/\r?\n/));
  const candidates = present.split(/\r?\n/).filter((line) => !kept.has(line));
  return stored.replace(/.+/g, (line) => {
    const at = hasHidden(line) ? candidates.findIndex((each) => standsFor(line, each)) : -1;
    return at < 0 ? line : (candidates.splice(at, 1)[0] ?? line);
  });
}
