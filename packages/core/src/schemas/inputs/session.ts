import type * as z from 'zod/mini';
import {
  count,
  flag,
  maybeCount,
  maybeFlag,
  maybeText,
  object,
  oneOf,
  text,
  textOrNull,
} from '../fields.ts';
import { eventInput } from './event.ts';

const modelSwitch = /* @__PURE__ */ object(() => ({
  from_model: text,
  to_model: text,
  requested_model: textOrNull,
  context_tokens: count,
  prompt_cache_warm: flag,
  cache_ttl: oneOf<'5m' | '1h'>(),
  estimated_cache_write_usd: count,
  pricing: oneOf<'configured' | 'catalog' | 'default'>(),
}));

export const setupInput = /* @__PURE__ */ eventInput('Setup', () => ({
  trigger: oneOf<'init' | 'maintenance'>(),
}));
export type SetupInput = z.infer<typeof setupInput>;

export const sessionStartInput = /* @__PURE__ */ eventInput('SessionStart', () => ({
  source: oneOf<'startup' | 'resume' | 'clear' | 'compact' | 'fork'>(),
  session_title: maybeText,
  seconds_since_last_response: maybeCount,
  context_tokens: maybeCount,
  prompt_cache_likely_expired: maybeFlag,
  estimated_cache_write_usd: maybeCount,
}));
export type SessionStartInput = z.infer<typeof sessionStartInput>;

export const sessionEndInput = /* @__PURE__ */ eventInput('SessionEnd', () => ({
  reason: oneOf<'clear' | 'resume' | 'logout' | 'prompt_input_exit' | 'other'>(),
}));
export type SessionEndInput = z.infer<typeof sessionEndInput>;

export const preCompactInput = /* @__PURE__ */ eventInput('PreCompact', () => ({
  trigger: oneOf<'manual' | 'auto'>(),
  custom_instructions: textOrNull,
}));
export type PreCompactInput = z.infer<typeof preCompactInput>;

export const postCompactInput = /* @__PURE__ */ eventInput('PostCompact', () => ({
  trigger: oneOf<'manual' | 'auto'>(),
  compact_summary: text,
}));
export type PostCompactInput = z.infer<typeof postCompactInput>;

export const preModelSwitchInput = /* @__PURE__ */ eventInput('PreModelSwitch', () => ({
  ...modelSwitch.shape,
  source: oneOf<'command' | 'picker' | 'sdk'>(),
}));
export type PreModelSwitchInput = z.infer<typeof preModelSwitchInput>;

export const postModelSwitchInput = /* @__PURE__ */ eventInput('PostModelSwitch', () => ({
  ...modelSwitch.shape,
  source: oneOf<'command' | 'picker' | 'sdk' | 'auto' | 'resume'>(),
}));
export type PostModelSwitchInput = z.infer<typeof postModelSwitchInput>;
