// A loopback server that keeps each service's contract: what it takes, and how it refuses.
import { createHmac } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';

export const KEY = 'right0key';

const hmac = (key, message) => createHmac('sha256', key).update(message).digest('base64');
const isFresh = (ms) => Math.abs(Date.now() - ms) < 3_600_000;
const fits = (value, bytes) => typeof value === 'string' && Buffer.byteLength(value) <= bytes;

/** `shown` gives the text that a valid request displays, and nothing for any other. */
const CONTRACTS = {
  slack: {
    channel: (base, key) => ({ url: `${base}/services/${key}` }),
    shown: ({ path, body }) => path === `/services/${KEY}` && body.text,
    taken: [200, 'ok'],
    refused: [404, 'channel_not_found'],
  },
  discord: {
    channel: (base, key) => ({ url: `${base}/api/webhooks/1/${key}?thread_id=7` }),
    shown: ({ path, query, body }) =>
      path.endsWith(KEY) &&
      query.wait === 'true' &&
      query.thread_id === '7' &&
      body.allowed_mentions.parse.length === 0 &&
      body.content.length <= 2000 &&
      body.content,
    taken: [200, { id: '1' }],
    refused: [401, { code: 50027, message: 'Invalid Webhook Token' }],
  },
  teams: {
    channel: (base, key) => ({ url: `${base}/invoke?sp=%2Ftriggers%2Fmanual&sig=${key}` }),
    shown: ({
      query,
      body: {
        type,
        attachments: [{ contentType, content }],
      },
    }) =>
      query.sig === KEY &&
      type === 'message' &&
      contentType === 'application/vnd.microsoft.card.adaptive' &&
      content.type === 'AdaptiveCard' &&
      content.body.map(({ inlines }) => inlines[0].text).join('\n'),
    taken: [202, ''],
    refused: [401, { error: { code: 'AuthorizationFailed' } }],
  },
  feishu: {
    channel: (base, secret) => ({ url: `${base}/open-apis/bot/v2/hook/1`, secret }),
    shown: ({ body: { timestamp, sign, msg_type, content } }) =>
      typeof timestamp === 'string' &&
      isFresh(Number(timestamp) * 1000) &&
      sign === hmac(`${timestamp}\n${KEY}`, '') &&
      msg_type === 'text' &&
      content.text,
    taken: [200, { code: 0, msg: 'success' }],
    refused: [200, { code: 19021, msg: 'sign match fail' }],
  },
  dingtalk: {
    channel: (base, secret) => ({ url: `${base}/robot/send?access_token=1`, secret }),
    shown: ({ query: { timestamp, sign, access_token }, body }) =>
      access_token === '1' &&
      isFresh(Number(timestamp)) &&
      sign === hmac(KEY, `${timestamp}\n${KEY}`) &&
      body.msgtype === 'text' &&
      body.text.content,
    taken: [200, { errcode: 0, errmsg: 'ok' }],
    refused: [200, { errcode: 310000, errmsg: 'sign not match' }],
  },
  wecom: {
    channel: (base, key) => ({ url: `${base}/cgi-bin/webhook/send?key=${key}` }),
    shown: ({ query, body }) =>
      query.key === KEY &&
      body.msgtype === 'text' &&
      fits(body.text.content, 2048) &&
      body.text.content,
    taken: [200, { errcode: 0, errmsg: 'ok' }],
    refused: [200, { errcode: 93000, errmsg: 'invalid webhook url' }],
  },
  telegram: {
    channel: (url, key) => ({ url, token: `1:${key}`, chatId: -5 }),
    shown: ({ path, body }) =>
      path === `/bot1:${KEY}/sendMessage` && body.chat_id === -5 && !body.parse_mode && body.text,
    taken: [200, { ok: true }],
    refused: [401, { ok: false, error_code: 401, description: 'Unauthorized' }],
  },
  ntfy: {
    channel: (base, token) => ({ url: `${base}/alerts`, token }),
    shown: ({ path, headers, body }) =>
      path === '/' &&
      body.topic === 'alerts' &&
      headers.authorization === `Bearer ${KEY}` &&
      `${body.title}\n${body.message}`,
    taken: [200, { id: 'a', event: 'message' }],
    refused: [403, { code: 40301, http: 403, error: 'forbidden' }],
  },
  bark: {
    channel: (url, key) => ({ url, key }),
    shown: ({ path, body }) =>
      path === '/push' && body.device_key === KEY && `${body.title}\n${body.body}`,
    taken: [200, { code: 200, message: 'success' }],
    refused: [400, { code: 400, message: 'failed to get device token' }],
  },
  pushover: {
    channel: (url, token) => ({ url, token, user: 'me' }),
    shown: ({ path, body }) =>
      path === '/1/messages.json' &&
      body.token === KEY &&
      body.user === 'me' &&
      body.title.length <= 250 &&
      body.message.length <= 1024 &&
      `${body.title}\n${body.message}`,
    taken: [200, { status: 1 }],
    refused: [400, { status: 0, errors: ['application token is invalid'] }],
  },
  webhook: {
    channel: (url, key) => ({ url, headers: { 'x-key': key } }),
    shown: ({ headers, body }) => headers['x-key'] === KEY && `${body.title}\n${body.message}`,
    taken: [204, ''],
    refused: [500, ''],
  },
};

export const TYPES = Object.keys(CONTRACTS);

export async function serve(answer: (...call: Parameters<RequestListener>) => unknown) {
  const server = createServer((...call) => void answer(...call)).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  return { server, url: `http://127.0.0.1:${(server.address() as AddressInfo).port}` };
}

export async function startService(type: string) {
  const contract = CONTRACTS[type];
  const shown: string[] = [];
  const { url } = await serve(async (request, response) => {
    const { pathname: path, searchParams } = new URL(request.url!, 'http://localhost');
    const { headers } = request;
    const raw = await text(request);
    const isJson = headers['content-type']?.startsWith('application/json');
    const body = isJson ? JSON.parse(raw) : Object.fromEntries(new URLSearchParams(raw));
    const message = contract.shown({
      path,
      query: Object.fromEntries(searchParams),
      headers,
      body,
    });
    if (message) shown.push(message);
    const [status, reply] = message ? contract.taken : contract.refused;
    response.writeHead(status).end(typeof reply === 'string' ? reply : JSON.stringify(reply));
  });
  return { shown, channel: (key = KEY) => ({ type, ...contract.channel(url, key) }) };
}
