// What each service wants to be sent, and how it says that it took it.
import { createHmac } from 'node:crypto';
import type { Alert } from '../alert.ts';
import { escapeMarkup } from '../text.ts';
import type { Channel } from './schema.ts';

export interface Message {
  readonly title: string;
  readonly body: string;
  /** The title and the body, a line each. */
  readonly text: string;
  readonly alert: Alert;
  readonly now: number;
}

export interface Post {
  readonly url: string;
  readonly query?: Readonly<Record<string, string>>;
  readonly headers?: Readonly<Record<string, string>>;
  readonly body: object;
}

export interface Service<Type extends Channel['type']> {
  post(channel: Channel & { type: Type }, message: Message): Post;
  /** The field of the JSON reply that marks success, where an HTTP 2xx alone does not. */
  readonly success?: readonly [field: string, value: unknown];
  /** The replies other than JSON that count as success. By default, all but a web page. */
  readonly plainSuccess?: RegExp;
}

const DISCORD_SUPPRESS_EMBEDS = 4;

export const SERVICES: { [Type in Channel['type']]: Service<Type> } = {
  slack: {
    plainSuccess: /^(?:ok)?\s*$/i,
    post: ({ url }, { text }) => ({
      url,
      body: { text: escapeMarkup(text), mrkdwn: false, unfurl_links: false, unfurl_media: false },
    }),
  },
  discord: {
    post: ({ url }, { text }) => ({
      url,
      // Without it, a message that was not saved gives no error.
      query: { wait: 'true' },
      body: {
        // Its Markdown, and its `<@id>` mentions.
        content: text.replaceAll(/[\\*_~`|<>#[\]]/g, '\\$&'),
        allowed_mentions: { parse: [] },
        flags: DISCORD_SUPPRESS_EMBEDS,
      },
    }),
  },
  teams: {
    // A workflow answers nothing and a connector `1`. Any other text is an error inside a 200.
    plainSuccess: /^1?\s*$/,
    post({ url }, { title, body }) {
      // Unlike a TextBlock, a TextRun is not read as Markdown.
      const lines = [title, body].map((line) => ({
        type: 'RichTextBlock',
        inlines: [{ type: 'TextRun', text: defuse(line) }],
      }));
      const content = { type: 'AdaptiveCard', version: '1.4', body: lines };
      const card = { contentType: 'application/vnd.microsoft.card.adaptive', content };
      return { url, body: { type: 'message', attachments: [card] } };
    },
  },
  feishu: {
    success: ['code', 0],
    post({ url, secret }, { text, now }) {
      const timestamp = String(Math.floor(now / 1000));
      const signature = secret && { timestamp, sign: hmac(`${timestamp}\n${secret}`, '') };
      return { url, body: { msg_type: 'text', content: { text: defuse(text) }, ...signature } };
    },
  },
  dingtalk: {
    success: ['errcode', 0],
    post: ({ url, secret }, { text, now }) => ({
      url,
      query: secret
        ? { timestamp: String(now), sign: hmac(secret, `${now}\n${secret}`) }
        : undefined,
      body: { msgtype: 'text', text: { content: defuse(text) } },
    }),
  },
  wecom: {
    success: ['errcode', 0],
    post: ({ url }, { text }) => ({
      url,
      body: { msgtype: 'text', text: { content: defuse(text) } },
    }),
  },
  telegram: {
    success: ['ok', true],
    post: ({ url = 'https://api.telegram.org', token, chatId }, { text }) => ({
      url: under(url, `bot${token}/sendMessage`),
      body: { chat_id: chatId, text: defuse(text), link_preview_options: { is_disabled: true } },
    }),
  },
  ntfy: {
    post({ url = 'https://ntfy.sh', topic, token }, { title, body }) {
      // JSON goes to the server's root; a topic's own URL would publish it as the message.
      const root = new URL(url);
      const path = root.pathname.split('/').filter(Boolean);
      const name = topic === undefined || topic === path.at(-1) ? path.pop() : topic;
      if (name === undefined) throw new Error('it needs a "topic", or a "url" that ends in one');
      root.pathname = path.join('/');
      return {
        url: root.href,
        headers: token ? { authorization: `Bearer ${token}` } : undefined,
        body: { topic: name, title, message: body },
      };
    },
  },
  bark: {
    success: ['code', 200],
    post: ({ url = 'https://api.day.app', key }, { title, body }) => ({
      url: under(url, 'push'),
      body: { device_key: key, title, body },
    }),
  },
  pushover: {
    success: ['status', 1],
    post: ({ url = 'https://api.pushover.net', token, user }, { title, body }) => ({
      url: under(url, '1/messages.json'),
      body: new URLSearchParams({ token, user, title, message: body }),
    }),
  },
  webhook: {
    plainSuccess: /^/,
    post: ({ url, headers = {} }, { title, body, alert: { kind, project, branch }, now }) => ({
      url,
      headers,
      body: { version: 1, kind, project, branch, title, message: body, time: new Date(now) },
    }),
  },
};

/** For services with no way to escape a mention or a tag: look-alikes that mean nothing to them. */
function defuse(text: string): string {
  return text.replaceAll('<', '＜').replaceAll('@', '＠').replaceAll('{{', '｛｛');
}

function hmac(key: string, message: string): string {
  return createHmac('sha256', key).update(message).digest('base64');
}

/** A path on a server, unless the URL already ends in it. */
function under(server: string, path: string): string {
  const base = server.replace(/\/$/, '');
  return base.endsWith(`/${path}`) ? base : `${base}/${path}`;
}
