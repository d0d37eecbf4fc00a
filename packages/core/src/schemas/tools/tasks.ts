import type * as z from 'zod/mini';
import {
  listOf,
  maybeCount,
  maybeDictionary,
  maybeFlag,
  maybeOneOf,
  maybeText,
  maybeTexts,
  object,
  oneOf,
  requiredText,
  text,
} from '../fields.ts';

type TaskStatus = 'pending' | 'in_progress' | 'completed';

export const todoWriteInput = /* @__PURE__ */ object(() => ({
  todos: listOf(object(() => ({ content: text, status: oneOf<TaskStatus>(), activeForm: text }))),
}));
export type TodoWriteInput = z.infer<typeof todoWriteInput>;

export const taskCreateInput = /* @__PURE__ */ object(() => ({
  subject: text,
  description: text,
  activeForm: maybeText,
  metadata: maybeDictionary,
}));
export type TaskCreateInput = z.infer<typeof taskCreateInput>;

export const taskGetInput = /* @__PURE__ */ object(() => ({ taskId: requiredText }));
export type TaskGetInput = z.infer<typeof taskGetInput>;

export const taskUpdateInput = /* @__PURE__ */ object(() => ({
  taskId: requiredText,
  subject: maybeText,
  description: maybeText,
  activeForm: maybeText,
  owner: maybeText,
  status: maybeOneOf<TaskStatus | 'deleted'>(),
  addBlocks: maybeTexts,
  addBlockedBy: maybeTexts,
  metadata: maybeDictionary,
}));
export type TaskUpdateInput = z.infer<typeof taskUpdateInput>;

export const taskListInput = /* @__PURE__ */ object(() => ({}));
export type TaskListInput = z.infer<typeof taskListInput>;

export const taskStopInput = /* @__PURE__ */ object(() => ({
  task_id: maybeText,
  shell_id: maybeText,
}));
export type TaskStopInput = z.infer<typeof taskStopInput>;

export const cronCreateInput = /* @__PURE__ */ object(() => ({
  cron: text,
  prompt: text,
  recurring: maybeFlag,
  durable: maybeFlag,
}));
export type CronCreateInput = z.infer<typeof cronCreateInput>;

export const cronDeleteInput = /* @__PURE__ */ object(() => ({ id: requiredText }));
export type CronDeleteInput = z.infer<typeof cronDeleteInput>;

export const cronListInput = /* @__PURE__ */ object(() => ({}));
export type CronListInput = z.infer<typeof cronListInput>;

export const scheduleWakeupInput = /* @__PURE__ */ object(() => ({
  delaySeconds: maybeCount,
  reason: maybeText,
  prompt: maybeText,
  stop: maybeFlag,
  noop: maybeFlag,
}));
export type ScheduleWakeupInput = z.infer<typeof scheduleWakeupInput>;
