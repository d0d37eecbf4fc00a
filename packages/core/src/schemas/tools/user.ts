import * as z from 'zod/mini';
import {
  flag,
  listOf,
  maybe,
  maybeFlag,
  maybeOneOf,
  maybeText,
  maybeTexts,
  object,
  oneOf,
  requiredText,
  text,
} from '../fields.ts';

export const askUserQuestionInput = /* @__PURE__ */ object(() => ({
  questions: listOf(
    object(() => ({
      question: text,
      header: text,
      multiSelect: flag,
      options: listOf(object(() => ({ label: text, description: text, preview: maybeText }))),
    })),
  ),
  answers: maybe(z.record(requiredText, requiredText)),
  annotations: maybe(
    z.record(
      requiredText,
      object(() => ({ preview: maybeText, notes: maybeText })),
    ),
  ),
  metadata: maybe(object(() => ({ source: maybeText }))),
}));
export type AskUserQuestionInput = z.infer<typeof askUserQuestionInput>;

export const enterPlanModeInput = /* @__PURE__ */ object(() => ({}));
export type EnterPlanModeInput = z.infer<typeof enterPlanModeInput>;

export const exitPlanModeInput = /* @__PURE__ */ object(() => ({
  allowedPrompts: maybe(z.array(object(() => ({ tool: oneOf<'Bash'>(), prompt: text })))),
}));
export type ExitPlanModeInput = z.infer<typeof exitPlanModeInput>;

export const proposeGoalInput = /* @__PURE__ */ object(() => ({
  condition: text,
  ask_user: maybeFlag,
}));
export type ProposeGoalInput = z.infer<typeof proposeGoalInput>;

export const proposeSkillsInput = /* @__PURE__ */ object(() => ({
  proposals: listOf(
    object(() => ({
      name: text,
      kind: oneOf<'new' | 'improvement'>(),
      description: text,
      target: maybeText,
      skillMd: maybeText,
      evidence: maybeTexts,
      edits: maybe(z.array(object(() => ({ old_string: text, new_string: text })))),
    })),
  ),
}));
export type ProposeSkillsInput = z.infer<typeof proposeSkillsInput>;

export const pushNotificationInput = /* @__PURE__ */ object(() => ({
  message: text,
  status: maybeOneOf<'proactive'>(),
}));
export type PushNotificationInput = z.infer<typeof pushNotificationInput>;

export const readNotificationsInput = /* @__PURE__ */ object(() => ({}));
export type ReadNotificationsInput = z.infer<typeof readNotificationsInput>;

export const offerChromeSetupInput = /* @__PURE__ */ object(() => ({ reason: maybeText }));
export type OfferChromeSetupInput = z.infer<typeof offerChromeSetupInput>;

export const showOnboardingRolePickerInput = /* @__PURE__ */ object(() => ({}));
export type ShowOnboardingRolePickerInput = z.infer<typeof showOnboardingRolePickerInput>;
