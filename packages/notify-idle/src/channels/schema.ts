import * as z from 'zod/mini';

/** Any text may hold `${VARIABLE}`. */
const text = z.string().check(z.minLength(1));
const optional = z.optional(text);
const headers = z.optional(z.record(z.string(), z.string()));
const common = {
  detail: z.optional(z.boolean()),
  prefix: z.optional(z.string().check(z.maxLength(50))),
};
/** For a service with an address of its own. */
const hosted = { ...common, url: optional };
const chatId = z.union([text, z.number()]);

export const channel = z.discriminatedUnion('type', [
  z.strictObject({ type: z.enum(['slack', 'discord', 'teams', 'wecom']), url: text, ...common }),
  z.strictObject({ type: z.enum(['feishu', 'dingtalk']), url: text, secret: optional, ...common }),
  z.strictObject({ type: z.literal('telegram'), token: text, chatId, ...hosted }),
  z.strictObject({ type: z.literal('ntfy'), topic: optional, token: optional, ...hosted }),
  z.strictObject({ type: z.literal('bark'), key: text, ...hosted }),
  z.strictObject({ type: z.literal('pushover'), token: text, user: text, ...hosted }),
  z.strictObject({ type: z.literal('webhook'), url: text, headers, ...common }),
]);

export type Channel = z.infer<typeof channel>;
