import * as z from 'zod/mini';
import { object } from '../fields.ts';
import { optionalDictionary, optionalFlag, optionalText } from '../optional.ts';
import { permissionUpdate } from '../permissions.ts';
import { eventOutput } from './event.ts';

const toolDecision = /* @__PURE__ */ object(() => ({
  permissionDecision: z.optional(z.enum(['allow', 'deny', 'ask', 'defer'])),
  permissionDecisionReason: optionalText,
  updatedInput: optionalDictionary,
}));

const elicitationAnswer = /* @__PURE__ */ object(() => ({
  action: z.optional(z.enum(['accept', 'decline', 'cancel'])),
  content: optionalDictionary,
}));

export const preToolUseOutput = /* @__PURE__ */ eventOutput('PreToolUse', () => ({
  ...toolDecision.shape,
  additionalContext: optionalText,
}));
export type PreToolUseOutput = z.infer<typeof preToolUseOutput>;

export const preSkillShellCommandOutput = /* @__PURE__ */ eventOutput(
  'PreSkillShellCommand',
  () => ({
    ...toolDecision.shape,
  }),
);
export type PreSkillShellCommandOutput = z.infer<typeof preSkillShellCommandOutput>;

export const permissionRequestOutput = /* @__PURE__ */ eventOutput('PermissionRequest', () => ({
  decision: z.discriminatedUnion('behavior', [
    object(() => ({
      behavior: z.literal('allow'),
      updatedInput: optionalDictionary,
      updatedPermissions: z.optional(z.array(permissionUpdate)),
    })),
    object(() => ({ behavior: z.literal('deny'), message: optionalText, interrupt: optionalFlag })),
  ]),
}));
export type PermissionRequestOutput = z.infer<typeof permissionRequestOutput>;

export const permissionDeniedOutput = /* @__PURE__ */ eventOutput('PermissionDenied', () => ({
  retry: optionalFlag,
}));
export type PermissionDeniedOutput = z.infer<typeof permissionDeniedOutput>;

export const preModelSwitchOutput = /* @__PURE__ */ eventOutput('PreModelSwitch', () => ({
  permissionDecision: z.optional(z.enum(['allow', 'deny', 'ask'])),
  permissionDecisionReason: optionalText,
}));
export type PreModelSwitchOutput = z.infer<typeof preModelSwitchOutput>;

export const elicitationOutput = /* @__PURE__ */ eventOutput('Elicitation', () => ({
  ...elicitationAnswer.shape,
}));
export type ElicitationOutput = z.infer<typeof elicitationOutput>;

export const elicitationResultOutput = /* @__PURE__ */ eventOutput('ElicitationResult', () => ({
  ...elicitationAnswer.shape,
}));
export type ElicitationResultOutput = z.infer<typeof elicitationResultOutput>;
