// A scripted model, behind the three APIs that the other agents speak.
import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';
import { fieldOf } from '@hooks/core';

/** A final answer, or a call. A string `input` is a free-form call, such as a patch. */
export interface ModelReply {
  readonly say?: string;
  readonly tool?: string;
  readonly input?: unknown;
  /** How much context to report as used. Enough of it causes a compaction. */
  readonly tokens?: number;
}

export interface ModelRequest {
  readonly body: unknown;
  readonly offersTools: boolean;
  /** All that has been said since the model's last reply. */
  readonly told: string;
  readonly receivedAt: number;
}

interface Api {
  readonly path: RegExp;
  /** The field of a request that holds the conversation. */
  readonly messages: string;
  /** The stream that carries a reply, and the same reply in one piece. */
  readonly encode: (reply: ModelReply, id: string) => { events: unknown[]; whole: unknown };
}

const APIS: readonly Api[] = [
  {
    path: /\/chat\/completions$/,
    messages: 'messages',
    encode({ say, tool, input, tokens = 100 }, id) {
      const call = {
        index: 0,
        id,
        type: 'function',
        function: { name: tool, arguments: JSON.stringify(input) },
      };
      const delta = { role: 'assistant', ...(tool ? { tool_calls: [call] } : { content: say }) };
      const usage = { prompt_tokens: tokens, completion_tokens: 10, total_tokens: tokens + 10 };
      const chunk = { id, object: 'chat.completion.chunk', created: 0, model: 'mock' };
      const end = { index: 0, finish_reason: tool ? 'tool_calls' : 'stop' };
      return {
        events: [
          { ...chunk, choices: [{ index: 0, delta, finish_reason: null }] },
          { ...chunk, choices: [{ ...end, delta: {} }], usage },
          '[DONE]',
        ],
        whole: {
          ...chunk,
          object: 'chat.completion',
          choices: [{ ...end, message: delta }],
          usage,
        },
      };
    },
  },
  {
    path: /\/responses$/,
    messages: 'input',
    encode({ say, tool, input, tokens = 100 }, id) {
      const call =
        typeof input === 'string'
          ? { type: 'custom_tool_call', input }
          : { type: 'function_call', arguments: JSON.stringify(input) };
      const content = [{ type: 'output_text', text: say, annotations: [] }];
      const said = tool
        ? { ...call, call_id: id, name: tool }
        : { type: 'message', role: 'assistant', content };
      const item = { id: `item_${id}`, status: 'completed', ...said };
      const usage = { input_tokens: tokens, output_tokens: 10, total_tokens: tokens + 10 };
      const response = { id: `resp_${id}`, object: 'response', created_at: 0, model: 'mock' };
      const whole = { ...response, status: 'completed', output: [item], usage };
      const events = [
        { type: 'response.created', response: { ...response, status: 'in_progress', output: [] } },
        { type: 'response.output_item.done', output_index: 0, item },
        { type: 'response.completed', response: whole },
      ];
      return { events, whole };
    },
  },
  {
    path: /:(?:streamG|g)enerateContent$/,
    messages: 'contents',
    encode({ say, tool, input, tokens = 100 }) {
      const parts = [tool ? { functionCall: { name: tool, args: input } } : { text: say }];
      const whole = {
        candidates: [{ index: 0, content: { role: 'model', parts }, finishReason: 'STOP' }],
        usageMetadata: {
          promptTokenCount: tokens,
          candidatesTokenCount: 10,
          totalTokenCount: tokens + 10,
        },
      };
      return { events: [whole], whole };
    },
  },
];

export interface ModelApi {
  readonly url: string;
  readonly requests: readonly ModelRequest[];
  readonly close: () => void;
}

export async function startModelApi(
  answer: (request: ModelRequest) => Promise<ModelReply>,
): Promise<ModelApi> {
  const requests: ModelRequest[] = [];
  async function serve(incoming: IncomingMessage, response: ServerResponse): Promise<void> {
    const [path = '', query] = (incoming.url ?? '').split('?');
    const api = APIS.find((each) => each.path.test(path));
    const body = await json(incoming).catch(() => undefined);
    if (!api || !body) return void response.writeHead(404).end('{}');
    const messages = listOf(fieldOf(body, api.messages));
    const tools = [body, ...messages].flatMap((holder) => listOf(fieldOf(holder, 'tools')));
    const request = {
      body,
      offersTools:
        tools.flatMap((tool) => fieldOf(tool, 'functionDeclarations') ?? tool).length > 0,
      told: textOf(messages.slice(messages.findLastIndex(isModels) + 1)),
      receivedAt: performance.now(),
    };
    const id = `call_${requests.push(request)}`;
    const { events, whole } = api.encode(await answer(request), id);
    if (!fieldOf(body, 'stream') && query !== 'alt=sse')
      return void response.setHeader('content-type', 'application/json').end(JSON.stringify(whole));
    const lines = events.map((event) =>
      typeof event === 'string' ? event : JSON.stringify(event),
    );
    response.setHeader('content-type', 'text/event-stream');
    response.end(lines.map((line) => `data: ${line}\n\n`).join(''));
  }
  const server = createServer((incoming, response) => void serve(incoming, response));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return { url, requests, close: () => server.close().closeAllConnections() };
}

function listOf(value: unknown): unknown[] {
  return Array.isArray(value) ? value : [];
}

function isModels(message: unknown): boolean {
  const [role, type] = [fieldOf(message, 'role'), fieldOf(message, 'type')];
  return role === 'assistant' || role === 'model' || String(type).endsWith('_call');
}

const TEXT_FIELDS = ['text', 'content', 'parts', 'output', 'error', 'functionResponse', 'response'];

function textOf(value: unknown): string {
  if (typeof value === 'string') return value;
  if (Array.isArray(value)) return value.map(textOf).filter(Boolean).join('\n');
  return value ? textOf(TEXT_FIELDS.map((field) => fieldOf(value, field))) : '';
}
