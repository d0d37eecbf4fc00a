import type * as z from 'zod/mini';
import {
  count,
  maybe,
  maybeCount,
  maybeFlag,
  maybeText,
  maybeTexts,
  object,
  requiredText,
  text,
} from '../fields.ts';

export const bashInput = /* @__PURE__ */ object(() => ({
  command: requiredText,
  description: maybeText,
  timeout: maybeCount,
  run_in_background: maybeFlag,
  dangerouslyDisableSandbox: maybeFlag,
  allowed_domains: maybeTexts,
}));
export type BashInput = z.infer<typeof bashInput>;

export const powerShellInput = bashInput;
export type PowerShellInput = z.infer<typeof powerShellInput>;

export const monitorInput = /* @__PURE__ */ object(() => ({
  command: maybeText,
  description: text,
  timeout_ms: count,
  allowed_domains: maybeTexts,
  ws: maybe(object(() => ({ url: text, protocols: maybeTexts }))),
}));
export type MonitorInput = z.infer<typeof monitorInput>;
