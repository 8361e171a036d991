import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Failure } from '../../core/failure.ts';
import { sha256 } from '../../core/hash.ts';
import { redactData } from '../../core/secrets/data.ts';
import { knownFrom } from '../../core/secrets/known.ts';
import { oneLine } from '../../core/text/words.ts';
import { codeOf, readCache } from '../../repo/files/disk.ts';
import { searchForSecrets } from '../../repo/secrets/known-secrets.ts';

/** How to reach GitHub: through `gh`, which brings the person's login, Enterprise hosts and proxies. */
export interface Connection {
  /** `owner/name`. */
  repository: string;
  /** Absent for the host that `gh` uses by default. */
  host?: string;
  env: NodeJS.ProcessEnv;
  /** The checkout, whose `.env` files say what must not be posted. */
  root?: string;
  /** Keeps ETags and the rate limit between runs. Absent where there is no checkout. */
  cache?: { folder: string; write: (path: string, value: unknown) => void };
}

export class GitHubFailure extends Failure {
  /** 0 when no answer came. */
  readonly status: number;

  constructor(status: number, message: string, fix: string) {
    super(message, fix, 2);
    this.status = status;
  }
}

export interface Response<Body> {
  body: Body;
  /** GitHub answered 304, and the body is the cached one. */
  unchanged: boolean;
}

interface Raw {
  status: number;
  headers: Map<string, string>;
  text: string;
}

interface Reason {
  type?: string;
  message?: string;
  field?: string;
  code?: string;
}

const TIMEOUT_MS = 30_000;
/** A longer rate-limit wait is left to a later run, so that local work is never held up. */
const LONGEST_WAIT_MS = 5000;
const LATER = 'Local work goes on. The next the-loop advance tries again.';

function readRaw(output: string): Raw | undefined {
  const [, status, head = ''] = /^HTTP\/\S+ (\d{3})[^\n]*\n((?:[^\r\n]+\r?\n)*)\r?\n?/.exec(output) ?? [];
  if (!status) return undefined;
  const pairs = head
    .split(/\r?\n/)
    .map((line) => [line.slice(0, line.indexOf(':')).toLowerCase(), line.slice(line.indexOf(':') + 1).trim()] as const);
  return { status: Number(status), headers: new Map(pairs), text: output.slice(output.search(/\r?\n\r?\n|$/)).trim() };
}

function send({ host, env }: Connection, args: string[], input: string | undefined): Promise<Raw> {
  const all = [
    'api',
    '--include',
    ...(host ? ['--hostname', host] : []),
    ...(input === undefined ? [] : ['--input', '-']),
    ...args,
  ];
  const options = {
    env: { ...env, NO_COLOR: '1', CLICOLOR_FORCE: '0', GH_FORCE_TTY: '', GH_PROMPT_DISABLED: '1' },
    timeout: TIMEOUT_MS,
    maxBuffer: 2 ** 27,
    windowsHide: true,
  };
  return new Promise((resolve, reject) => {
    const child = execFile('gh', all, options, (thrown, stdout, stderr) => {
      const raw = readRaw(stdout);
      if (raw) resolve(raw);
      else if (codeOf(thrown) === 'ENOENT')
        reject(new GitHubFailure(0, 'gh is not on the PATH.', 'Install the GitHub CLI, and run gh auth login.'));
      else if (thrown?.code === 4 || /gh auth login/.test(stderr))
        reject(new GitHubFailure(401, 'gh is not logged in.', 'Run: gh auth login'));
      else
        reject(
          new GitHubFailure(
            0,
            `GitHub did not answer: ${oneLine(stderr).slice(0, 200) || 'the request timed out'}.`,
            LATER,
          ),
        );
    });
    child.stdin?.on('error', () => {}).end(input);
  });
}

function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** GraphQL gives its errors with a 200. This gives them the status that REST would. */
function withGraphqlStatus(raw: Raw): Raw {
  const { errors = [] } = (parsed(raw.text) ?? {}) as { errors?: Reason[] };
  if (raw.status !== 200 || errors.length === 0) return raw;
  const has = (pattern: RegExp): boolean => errors.some(({ type, message }) => pattern.test(`${type} ${message}`));
  return { ...raw, status: has(/rate.limit/i) ? 429 : has(/^(FORBIDDEN|INSUFFICIENT_SCOPES) /) ? 403 : 422 };
}

/** How long GitHub asks us to wait, if this answer is a rate limit. */
function waitOf({ status, headers, text }: Raw): number | undefined {
  if (status !== 403 && status !== 429) return undefined;
  if (headers.has('retry-after')) return Number(headers.get('retry-after')) * 1000;
  if (headers.get('x-ratelimit-remaining') === '0')
    return Math.max(0, Number(headers.get('x-ratelimit-reset')) * 1000 - Date.now());
  return status === 429 || /rate limit/i.test(text) ? 60_000 : undefined;
}

function limited(until: number): GitHubFailure {
  return new GitHubFailure(
    429,
    `GitHub's rate limit holds until ${new Date(until).toISOString().slice(11, 19)} UTC.`,
    LATER,
  );
}

function failureOf({ status, text }: Raw, method: string, path: string): GitHubFailure {
  const { message, errors } = (parsed(text) ?? {}) as { message?: string; errors?: Reason[] };
  // A 422 says only "Validation Failed", and gives its reasons in a list.
  const reasons = Array.isArray(errors)
    ? errors.map((each) => each.message ?? [each.field, each.code].join(' ').trim())
    : [];
  const said = oneLine([message, ...reasons].filter(Boolean).join(': '))
    .slice(0, 200)
    .replace(/\.$/, '');
  const fix =
    status === 401
      ? 'Run: gh auth login'
      : status >= 500
        ? LATER
        : 'Check that it exists, and that your gh login may do this.';
  const what = path === 'graphql' ? "GitHub's GraphQL API refused" : `GitHub answered ${status} to ${method} ${path}`;
  return new GitHubFailure(status, `${what}${said && `: ${said}`}.`, fix);
}

/**
 * Every request to GitHub goes through here, and its body is redacted. A GET sends its cached ETag. A write is retried
 * only after a rate limit.
 */
export async function request<Body>(
  connection: Connection,
  method: string,
  path: string,
  body?: object,
): Promise<Response<Body>> {
  const { cache, host, root, env } = connection;
  const input =
    body && JSON.stringify(redactData(body, root === undefined ? knownFrom(env) : searchForSecrets({ root })));
  const fileOf = (name: string): string => join(cache?.folder ?? '', `${sha256(`${host} ${name}`).slice(0, 32)}.json`);
  // GraphQL has a quota of its own.
  const limitFile = fileOf(path === 'graphql' ? 'graphql limit' : 'limit');
  const until = (cache && readCache<{ until: number }>(limitFile)?.until) ?? 0;
  if (until > Date.now()) throw limited(until);
  const cached = cache && method === 'GET' ? readCache<{ etag: string; body: Body }>(fileOf(path)) : undefined;
  const args = ['--method', method, ...(cached ? ['--header', `If-None-Match: ${cached.etag}`] : []), path];
  for (let attempt = 1; ; attempt++) {
    const sent = await send(connection, args, input);
    const raw = path === 'graphql' ? withGraphqlStatus(sent) : sent;
    if (raw.status === 304 && cached) return { body: cached.body, unchanged: true };
    if (raw.status < 300) {
      const [answer, etag] = [parsed(raw.text) as Body, raw.headers.get('etag')];
      if (method === 'GET' && etag) cache?.write(fileOf(path), { etag, body: answer });
      return { body: answer, unchanged: false };
    }
    const wait = waitOf(raw);
    if (wait !== undefined && (!(wait <= LONGEST_WAIT_MS) || attempt === 3)) {
      const end = Date.now() + (wait || 60_000) * attempt;
      cache?.write(limitFile, { until: end });
      throw limited(end);
    }
    if (wait === undefined && !(method === 'GET' && raw.status >= 500 && attempt === 1))
      throw failureOf(raw, method, path);
    await sleep(wait ?? 250);
  }
}
