import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';

/** A call of a tool. A text as its input makes it a free-form tool, as `apply_patch` is. */
export type Call = { tool: string; input: object | string };
/** A call, or words that end the model's turn. It may be computed from the last call's output. */
export type Move = Call | string | ((last: string) => Call | string);

function responsesEvents(move: Call | string, id: string) {
  const item =
    typeof move === 'string'
      ? { type: 'message', id, role: 'assistant', content: [{ type: 'output_text', text: move, annotations: [] }] }
      : typeof move.input === 'string'
        ? { type: 'custom_tool_call', id, call_id: id, name: move.tool, input: move.input }
        : { type: 'function_call', id, call_id: id, name: move.tool, arguments: JSON.stringify(move.input) };
  const usage = { input_tokens: 1, output_tokens: 1, total_tokens: 2 };
  return [
    { type: 'response.created', response: { id, output: [] } },
    { type: 'response.output_item.added', output_index: 0, item },
    { type: 'response.output_item.done', output_index: 0, item },
    { type: 'response.completed', response: { id, status: 'completed', output: [item], usage } },
  ].map((event) => `event: ${event.type}\ndata: ${JSON.stringify(event)}`);
}

function chatEvents(move: Call | string, id: string) {
  const call = ({ tool, input }: Call) => ({ name: tool, arguments: JSON.stringify(input) });
  const choice =
    typeof move === 'string'
      ? { delta: { role: 'assistant', content: move }, finish_reason: 'stop' }
      : {
          delta: { role: 'assistant', tool_calls: [{ index: 0, id, type: 'function', function: call(move) }] },
          finish_reason: 'tool_calls',
        };
  return [`data: ${JSON.stringify({ id, choices: [{ index: 0, ...choice }] })}`, 'data: [DONE]'];
}

const textOf = (content): string =>
  Array.isArray(content)
    ? content.map(textOf).join('\n')
    : typeof content === 'string'
      ? content
      : (content?.text ?? '');

/** A stand-in on loopback for the Responses and Chat Completions APIs, which plays one script. */
export async function startOpenAiModel(script: Move[]) {
  const moves = [...script];
  const played = { outputs: [] as string[], sent: '', errors: [] as unknown[] };
  let awaited: string | undefined;
  const server = createServer(async (incoming, response) => {
    const isChat = incoming.url?.endsWith('/chat/completions');
    if (!isChat && !incoming.url?.endsWith('/responses')) return void response.writeHead(404).end();
    const { input, messages = input } = (await json(incoming)) as Record<string, Record<string, unknown>[]>;
    const reply = messages.findLast((each) => awaited && (each.tool_call_id ?? each.call_id) === awaited);
    if (reply) played.outputs.push(textOf(reply.output ?? reply.content));
    played.sent = messages.map((each) => textOf(each.output ?? each.content)).join('\n');
    let move = moves.shift() ?? 'Done.';
    try {
      if (typeof move === 'function') move = move(played.outputs.at(-1) ?? '');
    } catch (error) {
      played.errors.push(error);
      [move, moves.length] = ['The script failed.', 0];
    }
    const id = `call_${script.length - moves.length}_${played.outputs.length}`;
    awaited = typeof move === 'string' ? undefined : id;
    response.writeHead(200, { 'content-type': 'text/event-stream' });
    response.end(`${(isChat ? chatEvents : responsesEvents)(move, id).join('\n\n')}\n\n`);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1`,
    played,
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}
