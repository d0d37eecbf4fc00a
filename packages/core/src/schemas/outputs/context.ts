import type * as z from 'zod/mini';
import { maybeAnything } from '../fields.ts';
import { optionalFlag, optionalText, optionalTexts } from '../optional.ts';
import { eventOutput } from './event.ts';

export const postToolUseOutput = /* @__PURE__ */ eventOutput('PostToolUse', () => ({
  additionalContext: optionalText,
  classifierContext: optionalText,
  updatedToolOutput: maybeAnything,
  updatedMCPToolOutput: maybeAnything,
}));
export type PostToolUseOutput = z.infer<typeof postToolUseOutput>;

export const userPromptSubmitOutput = /* @__PURE__ */ eventOutput('UserPromptSubmit', () => ({
  additionalContext: optionalText,
  sessionTitle: optionalText,
  suppressOriginalPrompt: optionalFlag,
}));
export type UserPromptSubmitOutput = z.infer<typeof userPromptSubmitOutput>;

export const userPromptExpansionOutput = /* @__PURE__ */ eventOutput('UserPromptExpansion', () => ({
  additionalContext: optionalText,
  suppressOriginalPrompt: optionalFlag,
}));
export type UserPromptExpansionOutput = z.infer<typeof userPromptExpansionOutput>;

export const sessionStartOutput = /* @__PURE__ */ eventOutput('SessionStart', () => ({
  additionalContext: optionalText,
  initialUserMessage: optionalText,
  sessionTitle: optionalText,
  watchPaths: optionalTexts,
  reloadSkills: optionalFlag,
}));
export type SessionStartOutput = z.infer<typeof sessionStartOutput>;

export const postToolUseFailureOutput = /* @__PURE__ */ eventOutput('PostToolUseFailure', () => ({
  additionalContext: optionalText,
}));
export type PostToolUseFailureOutput = z.infer<typeof postToolUseFailureOutput>;

export const postToolBatchOutput = /* @__PURE__ */ eventOutput('PostToolBatch', () => ({
  additionalContext: optionalText,
}));
export type PostToolBatchOutput = z.infer<typeof postToolBatchOutput>;

export const notificationOutput = /* @__PURE__ */ eventOutput('Notification', () => ({
  additionalContext: optionalText,
}));
export type NotificationOutput = z.infer<typeof notificationOutput>;

export const setupOutput = /* @__PURE__ */ eventOutput('Setup', () => ({
  additionalContext: optionalText,
}));
export type SetupOutput = z.infer<typeof setupOutput>;

export const stopOutput = /* @__PURE__ */ eventOutput('Stop', () => ({
  additionalContext: optionalText,
}));
export type StopOutput = z.infer<typeof stopOutput>;

export const subagentStartOutput = /* @__PURE__ */ eventOutput('SubagentStart', () => ({
  additionalContext: optionalText,
}));
export type SubagentStartOutput = z.infer<typeof subagentStartOutput>;

export const subagentStopOutput = /* @__PURE__ */ eventOutput('SubagentStop', () => ({
  additionalContext: optionalText,
}));
export type SubagentStopOutput = z.infer<typeof subagentStopOutput>;

export const postModelSwitchOutput = /* @__PURE__ */ eventOutput('PostModelSwitch', () => ({
  additionalContext: optionalText,
}));
export type PostModelSwitchOutput = z.infer<typeof postModelSwitchOutput>;
