export interface Secret {
  start: number;
  end: number;
  kind: string;
}

/** Where a pattern has a group, only the group is the secret. */
const PATTERNS: [kind: string, pattern: RegExp][] = [
  ['private key', /-----BEGIN [A-Z ]{0,30}PRIVATE KEY[A-Z ]{0,10}-----[^]{0,20000}?(?:-----END [A-Z ]{0,50}-----|$)/dg],
  ['AWS access key', /\b(?:AKIA|ASIA)[A-Z0-9]{16}\b/dg],
  ['GitHub token', /\b(?:gh[pousr]_[A-Za-z0-9]{30,255}|github_pat_\w{30,255})/dg],
  ['GitLab token', /\bglpat-[\w-]{20,255}/dg],
  ['Slack token', /\bxox[abposr]-[\w-]{10,255}|https:\/\/hooks\.slack\.com\/services\/[\w/]{20,255}/dg],
  ['Stripe key', /\b(?:[sr]k_(?:live|test)|whsec)_[A-Za-z0-9]{16,255}/dg],
  ['Atlassian token', /\bAT[AC]TT[\w=-]{20,400}/dg],
  ['npm token', /\bnpm_[A-Za-z0-9]{30,255}/dg],
  ['Google API key', /\bAIza[\w-]{35}/dg],
  ['model API key', /(?<![\w-])sk-(?:(?:ant|proj|svcacct)-[\w-]{20,255}|[A-Za-z0-9]{32,255})/dg],
  ['JWT', /(?<![\w-])eyJ[\w-]{8,2000}\.[\w-]{8,8000}\.[\w-]{8,2000}/dg],
  ['bearer token', /\b(?:Bearer|Authorization: Basic) +((?=[\w.~+/=-]{0,200}\d)[\w.~+/=-]{16,4000})/dgi],
  ['password in a URL', /:\/\/[^\s:/@]{1,100}:([^\s/@]{3,200})@/dg],
  [
    'password or key',
    /(?:PASSWORD|PASSWD|SECRET|TOKEN|API_?KEY|(?:ACCESS|PRIVATE|SECRET)_KEY)=["']?([^\s"'`]{6,400})/dg,
  ],
  [
    'password or key',
    /(?:password|passwd|secret|token|api[_-]?key)["']? ?[=:] ?["']?((?=[^\s"'`]{0,100}\d)(?=[^\s"'`]{0,100}[a-z])[\w+/=!@#%^&*-]{8,400})/dgi,
  ],
];

/**
 * Matches a variable's name or a placeholder. People are asked to write these in place of a secret, so they are not
 * reported.
 */
const REFERENCE =
  /^[$<{%[(*…]|^(x+|\.+|password|pass|secret|changeme|redacted|true|false)$|example|dummy|placeholder|^(your|fake|made-up)|^(process\.)?env\b/i;

/** The secrets in a text, in order and never overlapping. */
export function findSecrets(text: string): Secret[] {
  const found = PATTERNS.flatMap(([kind, pattern]) =>
    [...text.matchAll(pattern)].flatMap((match) => {
      const [start, end] = match.indices?.[1] ?? [match.index, match.index + match[0].length];
      return match[1] !== undefined && REFERENCE.test(match[1]) ? [] : [{ start, end, kind }];
    }),
  );
  const merged: Secret[] = [];
  for (const secret of found.sort((a, b) => a.start - b.start)) {
    const last = merged.at(-1);
    if (last && secret.start < last.end) last.end = Math.max(last.end, secret.end);
    else merged.push(secret);
  }
  return merged;
}

/** Whether these lines of a changed file should stay out of a brief or a page, which may be published. */
export function mayHoldSecret(path: string, lines: readonly string[]): boolean {
  return /(^|\/)\.env[^/]*$/.test(path) || findSecrets(lines.join('\n')).length > 0;
}
