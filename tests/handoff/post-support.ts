import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { promisify } from 'node:util';
import { readHandoff, readPart, ticketFiles } from '../../helper/src/core/documents/handoff/read.ts';
import { DOCUMENTS, type Repo } from '../support/index.ts';

export const DRAFT = 'docs/specs/draft-split';
export const TEXTS = {
  'brainstorm.md': DOCUMENTS.brainstorming.text,
  'requirements.md': DOCUMENTS['requirements-definition'].text,
  'design.md': DOCUMENTS.design.text,
};
export const POST = ['handoff', 'post', 'draft-split', '--title', 'Split a bill', '--confirmation', 'Yes, go.'];

export function writeDraft(repo: Repo, texts = TEXTS) {
  repo.write(Object.fromEntries(Object.entries(texts).map(([name, text]) => [`${DRAFT}/${name}`, text])));
  return repo;
}

/** The writes that reached GitHub since the last look, without the repository's prefix. */
export function writesTo(github) {
  const writes = github.requests().filter(({ method }) => method !== 'GET');
  return writes.map(({ path }) => path.replace('/repos/acme/tab/', ''));
}

/** What a reader of the issue gets: the record, and for the ticket carrier the files. */
export function received(github) {
  const [first, ...later] = github.state().comments.map(({ body }) => body);
  const read = readHandoff(first);
  const files = ticketFiles(read, later.map(readPart).filter(Boolean));
  return { ...read.handoff, texts: Object.fromEntries(files.map(({ name, text }) => [name, text])) };
}

/** A CLI call that leaves this thread free to answer as Jira. */
export async function jsonAsync(repo: Repo, ...args: string[]) {
  const cli = join(repo.plugin, 'helper/dist/cli.cjs');
  const { stdout } = await promisify(execFile)(process.execPath, [cli, ...args, '--json'], {
    cwd: repo.cwd,
    env: repo.env,
  });
  return JSON.parse(stdout);
}

/** Each of `faults` answers one creation: `{ status, headers, afterWrite }`. */
export async function startJira(t) {
  const jira = { issues: [], faults: [], logins: new Set(), onCreate: () => {} };
  async function answer(request) {
    const { pathname, searchParams } = new URL(request.url, 'http://localhost');
    jira.logins.add(atob(request.headers.authorization.replace('Basic ', '')));
    const token = atob(request.headers.authorization.replace('Basic ', '')).split(':')[1];
    if (pathname === '/rest/api/3/myself' && token === 'narrow')
      return { status: 401, body: { message: 'Unauthorized; scope does not match' } };
    if (pathname === '/rest/api/3/myself') return { status: token === 'expired' ? 401 : 200, body: {} };
    // An expired token is taken as no login, and a stranger may search.
    if (token === 'expired')
      return pathname.endsWith('/jql') ? { status: 200, body: { issues: [] } } : { status: 400, body: {} };
    if (pathname === '/rest/api/3/search/jql') {
      const [, label] = /labels = "(.*)"/.exec(searchParams.get('jql'));
      return { status: 200, body: { issues: jira.issues.filter(({ fields }) => fields.labels.includes(label)) } };
    }
    if (pathname !== '/rest/api/3/issue' || request.method !== 'POST') return { status: 404, body: {} };
    const issue = { ...(await json(request)), key: `PAY-${jira.issues.length + 1}` };
    const fault = jira.faults.shift();
    jira.onCreate();
    if (!fault || fault.afterWrite) jira.issues.push(issue);
    return fault ? { ...fault, body: { errorMessages: ['Not now.'] } } : { status: 201, body: { key: issue.key } };
  }
  const server = createServer(async (request, response) => {
    const { status, headers, body } = await answer(request);
    response.writeHead(status, headers).end(JSON.stringify(body));
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  t.after(() => server.close());
  const url = `http://127.0.0.1:${server.address().port}`;
  return { jira, env: { JIRA_BASE_URL: url, JIRA_EMAIL: 'ada@example.com', JIRA_API_TOKEN: 'made-up' } };
}
