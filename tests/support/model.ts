import { once } from 'node:events';
import { createServer, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';

export type Call = { tool: string; input: Record<string, unknown>; subagent?: Script; knownBy?: string };
export type Result = Call & { text: string; isError: boolean };

/** A tool call, several in one reply, or words that end the model's turn. Of several, the script is handed the last result. */
type Move = Call | Call[] | string;

/** A list of moves, each of which may be computed from the last result; or a generator that is handed each result. */
export type Script = (Move | ((last: Result) => Move))[] | (() => Generator<Move, void, Result>);

type Block = { type: string; text?: string; tool_use_id?: string; is_error?: boolean; content?: string | Block[] };
export type Request = { model: string; tools?: { name: string }[]; messages: { content: string | Block[] }[] };

/** One conversation: the session's own, or a subagent's, which is known by its prompt. */
type Thread = { moves: Generator<Move, void, Result>; prompt?: string; awaits?: (Call & { id: string })[] };

export const call = (tool: string, input: Call['input']): Call => ({ tool, input });
export const bash = (command: string) => call('Bash', { command });
export const read = (file_path: string) => call('Read', { file_path });
export const write = (file_path: string, content: string) => call('Write', { file_path, content });
export const edit = (file_path: string, old_string: string, new_string: string) =>
  call('Edit', { file_path, old_string, new_string });
export const subagent = (prompt: string, script: Script): Call => ({
  ...call('Agent', { description: 'Scripted', prompt, subagent_type: 'general-purpose', run_in_background: false }),
  subagent: script,
});

/** One of the plugin's reviewers. Its prompt is replaced, so its conversation is known by the heading of its brief. */
export const reviewer = (name: string, script: Script, input = {}): Call => ({
  ...call('Agent', {
    description: 'Review',
    prompt: 'Say pass.',
    subagent_type: `the-loop:${name}-reviewer`,
    run_in_background: false,
    ...input,
  }),
  subagent: script,
  knownBy: `# Review this change for ${name}`,
});

export function textOf(content: string | Block[] = ''): string {
  return typeof content === 'string' ? content : content.map((block) => block.text ?? textOf(block.content)).join('\n');
}

function* movesOf(script: Script): Thread['moves'] {
  if (!Array.isArray(script)) return yield* script();
  let last!: Result;
  for (const move of script) last = yield typeof move === 'function' ? move(last) : move;
}

const withIds = (move: Call | Call[], id: string) => [move].flat().map((each, at) => ({ ...each, id: `${id}_${at}` }));

function stream(response: ServerResponse, model: string, id: string, move: Move) {
  const send = (type: string, data = {}) =>
    response.write(`event: ${type}\ndata: ${JSON.stringify({ type, ...data })}\n\n`);
  const parts =
    typeof move === 'string'
      ? [
          [
            { type: 'text', text: '' },
            { type: 'text_delta', text: move },
          ],
        ]
      : withIds(move, id).map((each) => [
          { type: 'tool_use', id: each.id, name: each.tool, input: {} },
          { type: 'input_json_delta', partial_json: JSON.stringify(each.input) },
        ]);
  const stop_reason = typeof move === 'string' ? 'end_turn' : 'tool_use';
  const usage = { input_tokens: 1, output_tokens: 1 };
  response.writeHead(200, { 'content-type': 'text/event-stream' });
  send('message_start', {
    message: { id: `msg_${id}`, type: 'message', role: 'assistant', model, content: [], usage },
  });
  parts.forEach(([content_block, delta], index) => {
    send('content_block_start', { index, content_block });
    send('content_block_delta', { index, delta });
    send('content_block_stop', { index });
  });
  send('message_delta', { delta: { stop_reason }, usage });
  send('message_stop');
  response.end();
}

/** A stand-in for the Messages API on loopback, which plays one script at a time. */
export async function startModel() {
  let threads: Thread[] = [];
  let played = { results: [] as Result[], requests: [] as Request[], errors: [] as unknown[] };
  let count = 0;
  let fresh: ((prompt: string) => Script) | undefined;
  let refusals = 0;

  function answer({ messages, tools }: Request, id: string): Move {
    if (!tools?.length) return 'Done.';
    const blocks = messages.flatMap(({ content }) => (typeof content === 'string' ? [] : content));
    const replyFor = (awaited: { id: string }) => blocks.find((block) => block.tool_use_id === awaited.id);
    const replyTo = ({ awaits }: Thread) => awaits?.every(replyFor);
    const isReady = ({ awaits, prompt = '' }: Thread) => !awaits && textOf(messages[0].content).includes(prompt);
    if (fresh && !threads.some(replyTo) && !blocks.some(({ type }) => type === 'tool_result'))
      threads.push({ moves: movesOf(fresh(messages.map(({ content }) => textOf(content)).join('\n'))) });
    const thread = threads.find(replyTo) ?? threads.findLast(isReady);
    // A nested session asks while the script still awaits its shell command.
    if (!thread) return 'Done.';

    const results = (thread.awaits ?? []).map((each) => ({
      ...each,
      text: textOf(replyFor(each)!.content),
      isError: replyFor(each)!.is_error === true,
    }));
    played.results.push(...results);
    const move = thread.moves.next(results.at(-1)!).value ?? 'Done.';
    thread.awaits = typeof move === 'string' ? undefined : withIds(move, id);
    for (const { subagent: script, input, knownBy } of thread.awaits ?? [])
      if (script) threads.push({ moves: movesOf(script), prompt: knownBy ?? String(input.prompt) });
    return move;
  }

  const server = createServer(async (incoming, response) => {
    if (incoming.url?.split('?')[0] !== '/v1/messages') return void response.writeHead(404).end();
    const request = (await json(incoming)) as Request;
    if (refusals > 0 && request.tools?.length && refusals--) {
      const error = { type: 'rate_limit_error', message: 'Slow down.' };
      return void response
        .writeHead(429, { 'content-type': 'application/json' })
        .end(JSON.stringify({ type: 'error', error }));
    }
    const id = `toolu_${++count}`;
    played.requests.push(request);
    try {
      stream(response, request.model, id, answer(request, id));
    } catch (error) {
      // An assertion inside a script ends the turn, and the session throws it.
      played.errors.push(error);
      stream(response, request.model, id, 'The script failed.');
    }
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    /** Gives the lists that fill as the script plays. */
    play(script: Script) {
      threads = [{ moves: movesOf(script) }];
      return (played = { results: [], requests: [], errors: [] });
    },
    /** Each new conversation gets the script that is made from its prompt. */
    serve(scriptFor: typeof fresh) {
      [threads, fresh] = [[], scriptFor];
      return (played = { results: [], requests: [], errors: [] });
    },
    limit: (requests: number) => void (refusals = requests),
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}
