import { findSecrets, type Secret } from '../../../core/documents/secrets.ts';

type Environment = Record<string, string | undefined>;

const SECRET_NAME =
  /SECRET|PASSW(?:OR)?D|PASSPHRASE|CREDENTIAL|APIKEY|TOKEN(?!IZ)|(?:^|_)(?:KEY|PASS|PWD|PAT|AUTH|AUTHORIZATION|COOKIE|DSN)(?:_|$)/i;
/** These say where a secret is, or whose it is. */
const ABOUT_A_SECRET = /_(?:FILE|PATH|DIR|SOCK|NAME|USER|USERNAME|HOST|TYPE|MODE|PROVIDER)$|^PWD$|^GIT_CONFIG_KEY_/i;
/** Hiding such a value wherever it occurs would shred the log. */
const TRIVIAL = /^(?:.{0,7}|(.)\1+|password|changeme|disabled|required|undefined|localhost)$/i;
const PATH = /^(?:~|\.{1,2})?(?:\/[\w.@ -]{1,30})+\/?$|^[A-Z]:[\\/]/;

/** Each line alone too, since runners indent what they print, and as it reads inside JSON or a URL. */
function spell(value: string): string[] {
  const inUrl = encodeURIComponent(Buffer.from(value).toString());
  const lines = value.split('\n').map((line) => line.trim());
  return [...new Set([...lines, JSON.stringify(value).slice(1, -1), inUrl])].filter((form) => !TRIVIAL.test(form));
}

function findEnvironmentValues(text: string, env: Environment): Secret[] {
  const found: Secret[] = [];
  for (const [name, value] of Object.entries(env)) {
    if (!value || !SECRET_NAME.test(name) || ABOUT_A_SECRET.test(name) || PATH.test(value)) continue;
    for (const form of spell(value))
      for (let start = text.indexOf(form); start >= 0; start = text.indexOf(form, start + form.length))
        found.push({ start, end: start + form.length, kind: name });
  }
  return found;
}

/** The text with `[redacted: kind]` in place of every secret. */
export async function redact(text: string, env: Environment): Promise<string> {
  const { lintSecrets } = await import('./secretlint.ts');
  const found = [...findEnvironmentValues(text, env), ...findSecrets(text), ...(await lintSecrets(text))];
  let redacted = '';
  let done = 0;
  for (const { start, end, kind } of found.sort((a, b) => a.start - b.start)) {
    if (start >= done) redacted += `${text.slice(done, start)}[redacted: ${kind}]`;
    done = Math.max(done, end);
  }
  return redacted + text.slice(done);
}
