import type * as z from 'zod/mini';
import { maybeText, object, text } from '../fields.ts';
import { eventInput } from './event.ts';

const task = /* @__PURE__ */ object(() => ({
  task_id: text,
  task_subject: text,
  task_description: maybeText,
  teammate_name: maybeText,
  team_name: maybeText,
}));

export const subagentStartInput = /* @__PURE__ */ eventInput('SubagentStart', () => ({
  agent_id: text,
  agent_type: text,
}));
export type SubagentStartInput = z.infer<typeof subagentStartInput>;

export const teammateIdleInput = /* @__PURE__ */ eventInput('TeammateIdle', () => ({
  teammate_name: text,
  team_name: text,
}));
export type TeammateIdleInput = z.infer<typeof teammateIdleInput>;

export const taskCreatedInput = /* @__PURE__ */ eventInput('TaskCreated', () => ({
  ...task.shape,
}));
export type TaskCreatedInput = z.infer<typeof taskCreatedInput>;

export const taskCompletedInput = /* @__PURE__ */ eventInput('TaskCompleted', () => ({
  ...task.shape,
}));
export type TaskCompletedInput = z.infer<typeof taskCompletedInput>;
