import type * as z from 'zod/mini';
import * as agents from './inputs/agents.ts';
import * as messages from './inputs/messages.ts';
import * as session from './inputs/session.ts';
import * as toolUse from './inputs/tool-use.ts';
import * as turn from './inputs/turn.ts';
import * as workspace from './inputs/workspace.ts';

/** Every event's input schema. */
export const hookInputs = {
  PreToolUse: toolUse.preToolUseInput,
  PostToolUse: toolUse.postToolUseInput,
  PostToolUseFailure: toolUse.postToolUseFailureInput,
  PostToolBatch: toolUse.postToolBatchInput,
  Notification: messages.notificationInput,
  UserPromptSubmit: turn.userPromptSubmitInput,
  UserPromptExpansion: turn.userPromptExpansionInput,
  SessionStart: session.sessionStartInput,
  SessionEnd: session.sessionEndInput,
  Stop: turn.stopInput,
  StopFailure: turn.stopFailureInput,
  Interrupt: turn.interruptInput,
  SubagentStart: agents.subagentStartInput,
  SubagentStop: turn.subagentStopInput,
  PreCompact: session.preCompactInput,
  PostCompact: session.postCompactInput,
  PreModelSwitch: session.preModelSwitchInput,
  PostModelSwitch: session.postModelSwitchInput,
  PermissionRequest: toolUse.permissionRequestInput,
  PermissionDenied: toolUse.permissionDeniedInput,
  Setup: session.setupInput,
  TeammateIdle: agents.teammateIdleInput,
  TaskCreated: agents.taskCreatedInput,
  TaskCompleted: agents.taskCompletedInput,
  Elicitation: messages.elicitationInput,
  ElicitationResult: messages.elicitationResultInput,
  ConfigChange: workspace.configChangeInput,
  WorktreeCreate: workspace.worktreeCreateInput,
  WorktreeRemove: workspace.worktreeRemoveInput,
  InstructionsLoaded: workspace.instructionsLoadedInput,
  CwdChanged: workspace.cwdChangedInput,
  FileChanged: workspace.fileChangedInput,
  DirectoryAdded: workspace.directoryAddedInput,
  MessageDisplay: messages.messageDisplayInput,
  PreSkillShellCommand: toolUse.preSkillShellCommandInput,
};

export type HookEvent = keyof typeof hookInputs;
export const HOOK_EVENTS = /* @__PURE__ */ Object.keys(hookInputs) as readonly HookEvent[];

export type HookInput<Event extends HookEvent = HookEvent> = z.infer<(typeof hookInputs)[Event]>;
