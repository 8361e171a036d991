import { isStandIn, looksGenerated } from './looks.ts';

// Each pattern takes linear time: a repeat that can fail is bounded, or can start only where a word does.
// No value has a backtick in it, which is what lets `findSecrets` pass over text that is hidden already.

export interface Shape {
  kind: string;
  /** Where it has a group, only the group is the secret. */
  pattern: RegExp;
  accepts?: (value: string, match: RegExpExecArray) => boolean;
}

const PREFIXED: Record<string, RegExp> = {
  'AWS access key': /\b(?:AKIA|ASIA)[A-Z0-9]{16}\b/dg,
  'GitHub token': /gh[pousr]_[A-Za-z0-9]{30,}|github_pat_\w{30,}|ghs_\d{1,20}_[\w.-]{30,}/dg,
  'GitLab token': /glpat-[\w-]{20,}/dg,
  'Slack token': /\bx(?:ox[abposr]|app)-\d[\w-]{9,}|(?<=hooks\.slack\.com\/services\/)[\w/]{20,}/dg,
  'Stripe key': /(?:[sr]k_(?:live|test)|whsec)_[A-Za-z0-9]{16,}/dg,
  'Atlassian token': /\bAT[AC]TT[\w=-]{20,}/dg,
  'npm token': /npm_[A-Za-z0-9]{30,}/dg,
  'Google API key': /\bAIza[\w-]{35,}/dg,
  'model API key': /(?<![\w-])sk-(?:(?:ant|proj|svcacct|admin)-[\w-]{20,}|[A-Za-z0-9]{32,})/dg,
  'Groq key': /\bgsk_[A-Za-z0-9]{48,}/dg,
  'Hugging Face token': /\bhf_[A-Za-z]{34,}/dg,
  'Linear key': /lin_api_\w{32,}/dg,
  'Notion token': /\bntn_\d{11}[A-Za-z0-9]{35,}/dg,
  'SendGrid key': /(?<![\w-])SG\.[\w-]{20,24}\.[\w-]{39,}/dg,
  'Shopify token': /\bshp(?:pa|ca|at|ss)_[A-Za-z0-9]{32,}/dg,
  'Grafana token': /\bglc_[A-Za-z0-9+/=]{32,}|\bglsa_\w{41,}/dg,
  '1Password token': /\bops_ey[A-Za-z0-9+/=]{100,}/dg,
  'Vault token': /\bhv[sbr]\.[\w-]{90,}/dg,
  'Vercel token': /\bvc[piark]_[A-Za-z0-9]{20,}/dg,
  'Databricks token': /\bdapi[a-f0-9]{32,}/dg,
  'Docker token': /dckr_pat_[\w-]{27,}/dg,
  'Figma token': /\bfigd_[\w-]{40,}/dg,
  JWT: /(?<![\w-])eyJ[\w-]{8,2000}\.[\w-]{8,8000}\.[\w-]{8,}/dg,
};

/** A variable, a gap in a template or a call. People are asked to write these in place of a secret. */
const REFERENCE = /^[$<{%[(*…=]|^(?:process\.)?env\b|^[A-Za-z_][\w.]*[([]/i;

function isLiteral(value: string): boolean {
  return !REFERENCE.test(value) && !isStandIn(value.replace(/[.,;)]{1,3}$/, ''));
}

/** Without quotes, `token = sha256Token` and `token: base64url(id)` are code, and `password: hunter22` is a setting. */
function isAssigned(value: string, { 0: whole, index, input }: RegExpExecArray): boolean {
  if (!/\d/.test(value) || !/[a-z]/i.test(value) || !isLiteral(value)) return false;
  const [before, after] = [whole.slice(0, -value.length), input.slice(index + whole.length, index + whole.length + 2)];
  if (/["']$/.test(before)) return true;
  if (/^(?:[([]|\.[a-z_])/i.test(after)) return false;
  const mayBeCode = /^\w+$/.test(value) && (before.endsWith('= ') || /^(?:[;)]|,\s*$)/.test(after));
  return !mayBeCode || looksGenerated(value);
}

const COOKIES = [
  /set-cookie["']?(?::| =>|,)[\s["']{0,40}[\w.-]{1,100}=([^\s;,"'`]+)/dgi,
  /(?<![\w-])cookie["']?: ?["']?[\w.-]{1,100}=([^\s;"'`]+(?:; ?[\w.-]{1,100}=[^\s;"'`]*){0,50})/dgi,
  /(?<=\w)=([^\s;,="'`]{1,4096}={0,2}); ?(?=Path=\/|HttpOnly|Max-Age=|Expires=|SameSite=)(?<!(?:Path|Age|Expires|Site|Domain)=[^=]{1,100})/dgi,
];

export const CREDENTIALS: Shape[] = [
  ...Object.entries(PREFIXED).map(([kind, pattern]) => ({ kind, pattern })),
  {
    kind: 'private key',
    // A key that was cut short ends with its last line of base64.
    pattern:
      /-----BEGIN [A-Z ]{0,30}PRIVATE KEY[A-Z ]{0,10}-----((?:(?!-----)[^]){1,20000}(?=-----END)|(?:[^\w/=-]{1,20}[\w+/=]{20,})+)/dg,
    accepts: (value) => /[A-Za-z0-9+/]{20}/.test(value),
  },
  {
    kind: 'bearer token',
    pattern: /\b(?:Bearer|Authorization: Basic) {1,9}([\w.~+/=-]{16,})/dgi,
    accepts: (value) => (/\d/.test(value) || looksGenerated(value)) && isLiteral(value),
  },
  {
    kind: 'password in a URL',
    pattern: /:\/\/[^\s:/@]{0,100}:([^\s/@`]{4,200})@/dg,
    accepts: (value, [whole]) => isLiteral(value) && !whole.startsWith(`://${value}:`),
  },
  { kind: 'token in a URL', pattern: /:\/\/(\w{20,255})(?::x-oauth-basic)?@/dg, accepts: looksGenerated },
  {
    kind: 'password or key',
    pattern: /(?:PASSWORD|PASSWD|SECRET|TOKEN|API_?KEY|(?:ACCESS|PRIVATE|SECRET)_KEY)=["']?([^\s"'`]{6,})/dg,
    accepts: isLiteral,
  },
  {
    kind: 'password or key',
    pattern: /(?:password|passwd|secret|token|(?:api|access|secret)[_-]?key)["']? ?[=:] ?["']?([\w+/=!@#%^&*-]{8,})/dgi,
    accepts: isAssigned,
  },
  // A requirement may well say `Set-Cookie: theme=dark`.
  ...COOKIES.map((pattern) => ({ kind: 'cookie', pattern, accepts: looksGenerated })),
];

/** The shapes that a test's fixture hardly ever has. Only these keep code from landing. */
export const CERTAIN = CREDENTIALS.filter(({ kind }) => kind === 'private key' || (kind in PREFIXED && kind !== 'JWT'));

const CARD = /^(?:(?:4\d|5[1-5]|2[2-7]|6\d|35)\d{14}|3[47]\d{13}|3[068]\d{12})$/;

/** Whether it has an issuer's prefix and length, and Luhn's check digit. */
function isCard(value: string): boolean {
  const digits = value.replace(/\D/g, '');
  const weighted = Array.from(digits)
    .toReversed()
    .map((digit, at) => Number(digit) * (at % 2 === 0 ? 1 : 2));
  return CARD.test(digits) && weighted.reduce((sum, each) => sum + (each > 9 ? each - 9 : each), 0) % 10 === 0;
}

/** Hidden in logs only, since a program printed it and nobody chose to publish it. */
export const PERSONAL_DATA: Shape[] = [
  ...COOKIES.map((pattern) => ({ kind: 'cookie', pattern })),
  {
    kind: 'email address',
    pattern:
      /(?<![\w.%+-])(?!git@)[\w.%+-]{1,64}@(?<!:\/\/\S{1,100})[a-z][a-z\d-]{0,62}(?:\.[a-z\d-]{1,63}){0,8}\.[a-z]{2,24}\b/dgi,
  },
  {
    kind: 'card number',
    pattern: /(?<![\w.-])(?:\d{14,16}|\d{4}(?:[ -]\d{4}){3}|\d{4}[ -]\d{6}[ -]\d{4,5})(?![\w-]|\.\d)/dg,
    accepts: isCard,
  },
];
