import * as z from 'zod/mini';
import { object, requiredText } from './fields.ts';
import { optionalText } from './optional.ts';

const MODES = ['default', 'acceptEdits', 'bypassPermissions', 'plan', 'dontAsk', 'auto'] as const;
export type PermissionMode = (typeof MODES)[number];

const destination = /* @__PURE__ */ z.enum([
  'userSettings',
  'projectSettings',
  'localSettings',
  'session',
  'cliArg',
]);

/** A change to the permission rules, which a PermissionRequest hook may make. */
export const permissionUpdate = /* @__PURE__ */ z.discriminatedUnion('type', [
  /* @__PURE__ */ object(() => ({
    type: z.enum(['addRules', 'replaceRules', 'removeRules']),
    rules: z.array(object(() => ({ toolName: requiredText, ruleContent: optionalText }))),
    behavior: z.enum(['allow', 'deny', 'ask']),
    destination,
  })),
  /* @__PURE__ */ object(() => ({ type: z.literal('setMode'), mode: z.enum(MODES), destination })),
  /* @__PURE__ */ object(() => ({
    type: z.enum(['addDirectories', 'removeDirectories']),
    directories: z.array(requiredText),
    destination,
  })),
]);
