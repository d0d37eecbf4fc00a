import type * as z from 'zod/mini';
import {
  count,
  flag,
  maybeDictionary,
  maybeOneOf,
  maybeText,
  object,
  oneOf,
  text,
} from '../fields.ts';
import { eventInput } from './event.ts';

const elicitation = /* @__PURE__ */ object(() => ({
  mcp_server_name: text,
  elicitation_id: maybeText,
  mode: maybeOneOf<'form' | 'url'>(),
}));

export const notificationInput = /* @__PURE__ */ eventInput('Notification', () => ({
  message: text,
  title: maybeText,
  notification_type: text,
}));
export type NotificationInput = z.infer<typeof notificationInput>;

export const messageDisplayInput = /* @__PURE__ */ eventInput('MessageDisplay', () => ({
  turn_id: text,
  message_id: text,
  index: count,
  final: flag,
  delta: text,
}));
export type MessageDisplayInput = z.infer<typeof messageDisplayInput>;

export const elicitationInput = /* @__PURE__ */ eventInput('Elicitation', () => ({
  ...elicitation.shape,
  message: text,
  url: maybeText,
  requested_schema: maybeDictionary,
}));
export type ElicitationInput = z.infer<typeof elicitationInput>;

export const elicitationResultInput = /* @__PURE__ */ eventInput('ElicitationResult', () => ({
  ...elicitation.shape,
  action: oneOf<'accept' | 'decline' | 'cancel'>(),
  content: maybeDictionary,
}));
export type ElicitationResultInput = z.infer<typeof elicitationResultInput>;
