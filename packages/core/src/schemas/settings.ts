import * as z from 'zod/mini';
import { object, requiredText } from './fields.ts';
import { optionalDictionary, optionalFlag, optionalText, optionalTexts } from './optional.ts';

// The client skips a whole settings file over one invalid handler, so types and values are checked
// as it checks them. Like the client, these schemas let unknown fields and events pass.
const anyHandler = /* @__PURE__ */ object(() => ({
  if: optionalText,
  timeout: z.optional(z.number().check(z.positive())),
  statusMessage: optionalText,
  once: optionalFlag,
}));

const onFailure = /* @__PURE__ */ z.optional(/* @__PURE__ */ z.enum(['continue', 'block']));

const commandHandler = /* @__PURE__ */ object(() => ({
  type: z.literal('command'),
  command: requiredText,
  args: optionalTexts,
  shell: z.optional(z.enum(['bash', 'powershell'])),
  async: optionalFlag,
  asyncRewake: optionalFlag,
  onFailure,
  ...anyHandler.shape,
}));

const httpHandler = /* @__PURE__ */ object(() => ({
  type: z.literal('http'),
  url: requiredText,
  headers: z.optional(z.record(requiredText, requiredText)),
  allowedEnvVars: optionalTexts,
  onFailure,
  ...anyHandler.shape,
}));

const mcpToolHandler = /* @__PURE__ */ object(() => ({
  type: z.literal('mcp_tool'),
  server: requiredText,
  tool: requiredText,
  input: optionalDictionary,
  onFailure,
  ...anyHandler.shape,
}));

const promptHandler = /* @__PURE__ */ object(() => ({
  type: z.literal('prompt'),
  prompt: requiredText,
  model: optionalText,
  continueOnBlock: optionalFlag,
  ...anyHandler.shape,
}));

const agentHandler = /* @__PURE__ */ object(() => ({
  type: z.literal('agent'),
  prompt: requiredText,
  model: optionalText,
  ...anyHandler.shape,
}));

export const hookHandler = /* @__PURE__ */ z.discriminatedUnion('type', [
  commandHandler,
  httpHandler,
  mcpToolHandler,
  promptHandler,
  agentHandler,
]);
export type HookHandler = z.infer<typeof hookHandler>;

export const hookGroup = /* @__PURE__ */ object(() => ({
  matcher: optionalText,
  hooks: z.array(hookHandler),
}));
export type HookGroup = z.infer<typeof hookGroup>;

/** The value of "hooks" in settings.json: groups of handlers by event name. */
export const hooksSettings = /* @__PURE__ */ z.record(
  requiredText,
  /* @__PURE__ */ z.array(hookGroup),
);
export type HooksSettings = z.infer<typeof hooksSettings>;
