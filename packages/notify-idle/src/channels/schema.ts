import * as z from 'zod/mini';

/** A function, since most calls have no channel to check. Any text may hold `${VARIABLE}`. */
// oxlint-disable-next-line typescript/explicit-function-return-type -- the types are inferred from it
export function channelSchema() {
  const text = z.string().check(z.minLength(1));
  const optional = z.optional(text);
  const common = {
    detail: z.optional(z.boolean()),
    prefix: z.optional(z.string().check(z.maxLength(50))),
  };
  return z.discriminatedUnion('type', [
    z.strictObject({ type: z.enum(['slack', 'discord', 'teams', 'wecom']), url: text, ...common }),
    z.strictObject({
      type: z.enum(['feishu', 'dingtalk']),
      url: text,
      secret: optional,
      ...common,
    }),
    z.strictObject({
      type: z.literal('telegram'),
      token: text,
      chatId: z.union([text, z.number()]),
      url: optional,
      ...common,
    }),
    z.strictObject({
      type: z.literal('ntfy'),
      topic: optional,
      token: optional,
      url: optional,
      ...common,
    }),
    z.strictObject({ type: z.literal('bark'), key: text, url: optional, ...common }),
    z.strictObject({
      type: z.literal('pushover'),
      token: text,
      user: text,
      url: optional,
      ...common,
    }),
    z.strictObject({
      type: z.literal('webhook'),
      url: text,
      headers: z.optional(z.record(z.string(), z.string())),
      ...common,
    }),
  ]);
}

export type Channel = z.infer<ReturnType<typeof channelSchema>>;
export type ChannelOf<Type extends Channel['type']> = Channel & { type: Type };
