import { setTimeout as sleep } from 'node:timers/promises';
import { messageOf, misuse } from '../../core/failure.ts';
import type { Copy, Mirror } from '../../core/ports/handoff.ts';
import { redactData } from '../../core/secrets/data.ts';
import { knownFrom, type Known } from '../../core/secrets/known.ts';
import { oneLine } from '../../core/text/words.ts';

interface Site {
  /** Where people see the issues. */
  site: URL;
  api: URL;
  authorization: string;
  secrets: Known;
}

const MIRROR_LABEL = 'the-loop-mirror';
const PROJECT = /^[A-Z][A-Z0-9_]+$/;
const ISSUE_KEY = /^[A-Z][A-Z0-9_]+-\d+$/;
const OUT_OF_SCOPE = /scope does not match/i;
const LOOPBACK = ['localhost', '127.0.0.1', '[::1]'];
const LONGEST_SUMMARY = 255;
const LONGEST_WAIT_MS = 5000;
const TIMEOUT_MS = 15_000;
const AGAIN = 'Run the same handoff again: it adds only what is missing.';

export function assertProject(key: string): string {
  if (PROJECT.test(key)) return key;
  throw misuse(`"${key}" is no key of a Jira project.`, 'Give the capitals before the number, as PAY for PAY-12.');
}

function addressIn(name: string, text: string): URL {
  const full = text.includes('://') ? text : `https://${text}`;
  const url = URL.canParse(full) ? new URL(full) : undefined;
  const isSafe = url?.protocol === 'https:' || (url?.protocol === 'http:' && LOOPBACK.includes(url.hostname));
  if (url && isSafe && !url.username && !url.password) return url;
  throw misuse(
    `${name} is no plain https address, so the token was not sent to it.`,
    'Set it as in https://acme.atlassian.net, with no login in it.',
  );
}

function siteOf(env: NodeJS.ProcessEnv): Site {
  const missing = ['JIRA_BASE_URL', 'JIRA_EMAIL', 'JIRA_API_TOKEN'].filter((name) => !env[name]);
  if (missing.length > 0) throw misuse(`Jira needs ${missing.join(', ')} in the environment.`, `Set that. ${AGAIN}`);
  const site = addressIn('JIRA_BASE_URL', env.JIRA_BASE_URL ?? '');
  return {
    site,
    secrets: knownFrom(env),
    api: env.JIRA_API_URL ? addressIn('JIRA_API_URL', env.JIRA_API_URL) : site,
    authorization: `Basic ${Buffer.from(`${env.JIRA_EMAIL}:${env.JIRA_API_TOKEN}`).toString('base64')}`,
  };
}

async function readComplaint(response: Response): Promise<string> {
  const body = (await response.json().catch(() => ({}))) as {
    message?: string;
    errorMessages?: string[];
    errors?: object;
  } | null;
  return oneLine(
    [body?.message ?? [], body?.errorMessages ?? [], Object.values(body?.errors ?? {})].flat().join(' '),
  ).slice(0, 200);
}

/** Calls Jira, and retries only after a rate limit. A redirect is not followed, since it would take the token along. */
async function ask<Body>({ api, authorization, secrets }: Site, path: string, body?: object): Promise<Body> {
  for (let attempt = 1; ; attempt++) {
    const response = await fetch(`${api.origin}${api.pathname.replace(/\/$/, '')}/rest/api/3/${path}`, {
      ...(body && { method: 'POST', body: JSON.stringify(redactData(body, secrets)) }),
      headers: { authorization, accept: 'application/json', 'content-type': 'application/json' },
      redirect: 'manual',
      signal: AbortSignal.timeout(TIMEOUT_MS),
    }).catch((thrown: Error) => {
      throw misuse(`Jira did not answer: ${messageOf(thrown.cause ?? thrown)}.`, AGAIN);
    });
    const isAnonymous = /FAILED|DENIED/.test(response.headers.get('x-seraph-loginreason') ?? '');
    if (response.ok && !isAnonymous) return (await response.json()) as Body;
    const said = await readComplaint(response);
    if (isAnonymous || (response.status === 401 && !OUT_OF_SCOPE.test(said)))
      throw misuse(
        'Jira does not accept JIRA_EMAIL with JIRA_API_TOKEN. The token may have expired.',
        `Set a new one. ${AGAIN}`,
      );
    const wait = Number(response.headers.get('retry-after') ?? NaN) * 1000;
    if (response.status !== 429 || attempt === 3 || !(wait <= LONGEST_WAIT_MS)) {
      const hint = response.status < 429 ? "Check the JIRA_ variables and the project's key. " : '';
      throw misuse(`Jira answered ${response.status}${said ? `: ${said}` : '.'}`, hint + AGAIN);
    }
    await sleep(wait);
  }
}

function descriptionOf({ url, lines }: Copy): object {
  const paragraph = (...content: object[]): object => ({ type: 'paragraph', content });
  const link = { type: 'text', text: url, marks: [{ type: 'link', attrs: { href: url } }] };
  return {
    type: 'doc',
    version: 1,
    content: [
      paragraph({ type: 'text', text: 'This is a copy. The work is reviewed and decided at ' }, link),
      ...lines.filter(Boolean).map((text) => paragraph({ type: 'text', text })),
    ],
  };
}

/** Makes the copy unless it exists, and returns the record's `mirror` value. If the search fails, no copy is made. */
export async function mirrorToJira(env: NodeJS.ProcessEnv, copy: Copy): Promise<string> {
  const jira = siteOf(env);
  // Jira answers a search with a bad token as it would a stranger's: with no issues. A token that only lacks the scope
  // to read its user is a good one.
  await ask(jira, 'myself').catch((thrown: unknown) => {
    if (!OUT_OF_SCOPE.test(messageOf(thrown))) throw thrown;
  });
  const label = `the-loop-${copy.key}`;
  const query = new URLSearchParams({ jql: `project = "${copy.project}" AND labels = "${label}"`, fields: 'key' });
  const find = async (): Promise<{ key?: string } | undefined> =>
    (await ask<{ issues: { key?: string }[] }>(jira, `search/jql?${query.toString()}`)).issues[0];
  const fields = {
    project: { key: copy.project },
    issuetype: { name: env.JIRA_ISSUE_TYPE || 'Task' },
    summary: copy.title.slice(0, LONGEST_SUMMARY).replace(/[\ud800-\udbff]$/, ''),
    description: descriptionOf(copy),
    labels: [MIRROR_LABEL, label],
  };
  const create = (): Promise<{ key?: string }> =>
    ask<{ key?: string }>(jira, 'issue', { fields }).catch(async (thrown: unknown) => {
      const made = await find().catch(() => undefined);
      if (made) return made;
      throw thrown;
    });
  const { key = '' } = (await find()) ?? (await create());
  if (!ISSUE_KEY.test(key)) throw misuse("Jira's answer names no issue.", `Check JIRA_BASE_URL. ${AGAIN}`);
  return `jira:${jira.site.hostname}/${key}`;
}

export const jira: Mirror = { assertProject, copy: mirrorToJira };
