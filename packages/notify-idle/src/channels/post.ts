import { once } from 'node:events';
import { request as http, type IncomingMessage } from 'node:http';
import { request as https } from 'node:https';
import { HttpsProxyAgent } from 'https-proxy-agent';
import { getProxyForUrl } from 'proxy-from-env';
import type { Post } from './services.ts';

export interface Reply {
  readonly status: number;
  readonly text: string;
}

const LONGEST_REPLY = 64 * 1024;

/** Node gives an address 250 ms and then drops it for the next, which loses slow IPv4 to dead IPv6. */
const CONNECTING = { autoSelectFamilyAttemptTimeout: 2000 };

/** Follows no redirect. It is not `fetch`, which ignores HTTPS_PROXY. */
export async function post(
  { url, query = {}, headers, body }: Post,
  signal: AbortSignal,
): Promise<Reply> {
  const target = new URL(url);
  for (const [name, value] of Object.entries(query)) target.searchParams.set(name, value);
  const isForm = body instanceof URLSearchParams;
  const type = isForm ? 'application/x-www-form-urlencoded' : 'application/json; charset=utf-8';
  const isSecure = target.protocol === 'https:';
  const proxy = isSecure && getProxyForUrl(target.href);
  const request = (isSecure ? https : http)(target, {
    method: 'POST',
    headers: { 'content-type': type, 'user-agent': 'notify-idle', ...headers },
    agent: proxy ? new HttpsProxyAgent(proxy, { signal, ...CONNECTING }) : false,
    ...CONNECTING,
    signal,
  });
  // An error that comes after the wait below has ended must not crash the process.
  request.on('error', () => {});
  request.end(isForm ? body.toString() : JSON.stringify(body));

  const [response] = (await once(request, 'response', { signal })) as [IncomingMessage];
  let text = '';
  for await (const piece of response.setEncoding('utf8')) {
    text += String(piece);
    if (text.length > LONGEST_REPLY) break;
  }
  return { status: response.statusCode ?? 0, text };
}
