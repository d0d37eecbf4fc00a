import { attempt, isRecord, messageOf } from '@hooks/core';
import type { Alert, Outcome } from '../alert.ts';
import { oneLine } from '../text.ts';
import { withoutCredentials, withVariables } from './credentials.ts';
import { post, type Reply } from './post.ts';
import type { Channel } from './schema.ts';
import { SERVICES, type Message, type Service } from './services.ts';

/** With the start of a process, this stays within five seconds. */
const PATIENCE_SECONDS = 4;

/** Where the services put the code and the cause of an answer. */
const ANSWER_FIELDS = 'code errcode msg errmsg description message error errors'.split(' ');

/** Node's own messages quote the URL or the host. */
const CAUSES: Readonly<Record<string, string>> = {
  ERR_INVALID_URL: 'its "url" is not a URL',
  ERR_INVALID_PROTOCOL: 'its "url" must start with https:// or http://',
  ENOTFOUND: 'its host was not found',
  EAI_AGAIN: 'its host could not be looked up',
  ECONNREFUSED: 'the connection was refused',
  ECONNRESET: 'the connection was cut',
};

export async function send(channel: Channel, alert: Alert): Promise<Outcome> {
  const signal = AbortSignal.timeout(PATIENCE_SECONDS * 1000);
  const service: Service<Channel['type']> = SERVICES[channel.type];
  try {
    const filled = withVariables(channel);
    const reply = await post(service.post(filled, messageFor(filled, alert)), signal);
    const { ok, said } = judge(reply, service);
    return { ok, answer: oneLine(`HTTP ${reply.status} ${withoutCredentials(said, filled)}`) };
  } catch (error) {
    if (signal.aborted) return { ok: false, answer: `no answer within ${PATIENCE_SECONDS} s` };
    return { ok: false, answer: causeOf(error) };
  }
}

/** Each channel with its name in messages: its type, numbered where there are several of it. */
export function labelled(channels: readonly Channel[]): [label: string, channel: Channel][] {
  return channels.map((channel) => {
    const alike = channels.filter(({ type }) => type === channel.type);
    return [`${channel.type}${alike.length > 1 ? ` ${alike.indexOf(channel) + 1}` : ''}`, channel];
  });
}

function messageFor({ prefix, detail }: Channel, alert: Alert): Message {
  const title = prefix ? `${oneLine(prefix, 50)} ${alert.title}` : alert.title;
  const body = detail ? alert.body : alert.summary;
  return { title, body, text: `${title}\n${body}`, alert, now: Date.now() };
}

function judge(
  { status, text }: Reply,
  { success, plainSuccess = /^(?!\s*<)/ }: Omit<Service<never>, 'post'>,
): { ok: boolean; said: string } {
  const is2xx = status >= 200 && status < 300;
  const fields: unknown = attempt(() => JSON.parse(text));
  if (!isRecord(fields)) {
    // A page from a proxy or a login portal says nothing in a line.
    const said = /^\s*</.test(text) ? 'with a web page' : text;
    return { ok: is2xx && !success && plainSuccess.test(text), said };
  }
  const ok = is2xx && (success ? fields[success[0]] === success[1] : fields['ok'] !== false);
  const said = ANSWER_FIELDS.flatMap((name) => fields[name])
    .filter((value) => value !== status && ['string', 'number'].includes(typeof value))
    .join(' ');
  return { ok, said: said || (is2xx && !ok ? 'without its mark of success' : '') };
}

function causeOf(error: unknown): string {
  const { code } = error as NodeJS.ErrnoException;
  return code === undefined ? messageOf(error) : (CAUSES[code] ?? `the request failed (${code})`);
}
