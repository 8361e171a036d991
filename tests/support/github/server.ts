import { createHash } from 'node:crypto';
import { createServer, STATUS_CODES } from 'node:http';
import { text } from 'node:stream/consumers';
import { parentPort, workerData } from 'node:worker_threads';
import { controlsOf } from './controls.ts';
import { assertRequest, describedAnswer, successOf } from './description.ts';
import { answerGraphql } from './graphql.ts';
import { findRoute, ROUTES } from './routes.ts';
import { createWorld, Refusal, REPOSITORY, TOKEN } from './world.ts';

const worlds = new Map();
worlds.set(REPOSITORY, createWorld({ ...workerData, others: worlds }));
const wire = { log: [], faults: [], mismatches: [], isDown: false, refusesGraphql: false };
const controlsAt = (repository) => controlsOf(worlds.get(repository), wire);

function perform({ method, url, headers }, input) {
  const { pathname, searchParams } = new URL(url, 'http://api.github.localhost');
  const body = input ? JSON.parse(input) : undefined;
  if (!headers.authorization?.endsWith(` ${TOKEN}`)) throw new Refusal(401, 'Bad credentials');
  if (pathname === '/graphql') {
    if (wire.refusesGraphql) throw new Refusal(403, 'GraphQL is not available here.');
    return { status: 200, body: answerGraphql(worlds, body) };
  }
  const route = findRoute(method, pathname);
  if (!route) throw new Error('The fake has no such operation. Add it to routes.ts.');
  const { name, at } = route;
  const query = Object.fromEntries(searchParams);
  assertRequest(name, query, body);
  const answer = orRefusal(() => {
    const world = worlds.get(at.owner ? `${at.owner}/${at.repo}`.toLowerCase() : REPOSITORY);
    if (!world || world.isHidden) throw new Refusal(404, 'Not Found');
    if (world.closedRoutes?.test(name)) throw new Refusal(403, 'Resource not accessible by personal access token');
    return { status: successOf(name), body: ROUTES[name](world, { at, query, body, accept: headers.accept ?? '' }) };
  });
  return { ...answer, body: describedAnswer(name, answer.status, answer.body) };
}

function orRefusal(answer) {
  try {
    return answer();
  } catch (thrown) {
    if (!(thrown instanceof Refusal)) throw thrown;
    const { status, message, errors } = thrown;
    return { status, body: { message, errors, documentation_url: 'https://docs.github.com/rest' } };
  }
}

function attempt(request, input) {
  try {
    return orRefusal(() => perform(request, input));
  } catch ({ message }) {
    wire.mismatches.push(`${request.method} ${request.url}: ${message}`);
    return { status: 400, body: { message } };
  }
}

function answerTo(request, input) {
  const fault = wire.faults.find(
    ({ method = request.method, path, sent = '', times }) =>
      times > 0 && input.includes(sent) && method === request.method && path.test(request.url),
  );
  if (!fault) return attempt(request, input);
  fault.times--;
  if (fault.afterWrite) attempt(request, input);
  return { body: { message: fault.message ?? STATUS_CODES[fault.status] }, ...fault };
}

async function serve(request, response) {
  const input = await text(request);
  const held = request.headers['if-none-match'];
  const log = (status) =>
    wire.log.push({ method: request.method, path: request.url, status, conditional: held !== undefined });
  const { status, headers, body } = wire.isDown ? { status: 0 } : answerTo(request, input);
  if (status === 0) {
    log(0);
    return request.socket.destroy();
  }
  const isRaw = Buffer.isBuffer(body);
  const bytes = isRaw ? body : JSON.stringify(body);
  const etag = request.method === 'GET' && status === 200 && `W/"${createHash('sha256').update(bytes).digest('hex')}"`;
  const isUnchanged = etag === held;
  log(isUnchanged ? 304 : status);
  const type = isRaw ? 'application/vnd.github.raw' : 'application/json; charset=utf-8';
  response.writeHead(isUnchanged ? 304 : status, {
    ...(!isUnchanged && { 'content-type': type }),
    ...(etag && { etag }),
    ...headers,
  });
  return response.end(isUnchanged ? undefined : bytes);
}

const { port, signal, socket } = workerData;
port.on('message', ({ repository, bare, name, args }) => {
  if (!worlds.has(repository)) worlds.set(repository, createWorld({ ...workerData, repository, bare, others: worlds }));
  try {
    port.postMessage({ value: controlsAt(repository)[name](...args) });
  } catch (thrown) {
    port.postMessage({ error: `${thrown.message} ${JSON.stringify(thrown.errors ?? '')}` });
  }
  Atomics.store(signal, 0, 1);
  Atomics.notify(signal, 0);
});
createServer(serve).listen(socket, () => parentPort.postMessage(Object.keys(controlsAt(REPOSITORY))));
