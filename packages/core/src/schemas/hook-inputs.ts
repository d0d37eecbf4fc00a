import type * as z from 'zod/mini';
import type { HookEvent } from './events.ts';
import {
  permissionDeniedInput,
  permissionRequestInput,
  postToolBatchInput,
  postToolUseFailureInput,
  postToolUseInput,
  preSkillShellCommandInput,
  preToolUseInput,
} from './inputs/tool-use.ts';
import {
  interruptInput,
  stopFailureInput,
  stopInput,
  subagentStopInput,
  userPromptExpansionInput,
  userPromptSubmitInput,
} from './inputs/turn.ts';
import {
  postCompactInput,
  postModelSwitchInput,
  preCompactInput,
  preModelSwitchInput,
  sessionEndInput,
  sessionStartInput,
  setupInput,
} from './inputs/session.ts';
import {
  subagentStartInput,
  taskCompletedInput,
  taskCreatedInput,
  teammateIdleInput,
} from './inputs/agents.ts';
import {
  elicitationInput,
  elicitationResultInput,
  messageDisplayInput,
  notificationInput,
} from './inputs/messages.ts';
import {
  configChangeInput,
  cwdChangedInput,
  directoryAddedInput,
  fileChangedInput,
  instructionsLoadedInput,
  worktreeCreateInput,
  worktreeRemoveInput,
} from './inputs/workspace.ts';

/** Every event's input schema. Importing this bundles them all; a hook imports its own by name. */
export const hookInputs = {
  PreToolUse: preToolUseInput,
  PostToolUse: postToolUseInput,
  PostToolUseFailure: postToolUseFailureInput,
  PostToolBatch: postToolBatchInput,
  Notification: notificationInput,
  UserPromptSubmit: userPromptSubmitInput,
  UserPromptExpansion: userPromptExpansionInput,
  SessionStart: sessionStartInput,
  SessionEnd: sessionEndInput,
  Stop: stopInput,
  StopFailure: stopFailureInput,
  Interrupt: interruptInput,
  SubagentStart: subagentStartInput,
  SubagentStop: subagentStopInput,
  PreCompact: preCompactInput,
  PostCompact: postCompactInput,
  PreModelSwitch: preModelSwitchInput,
  PostModelSwitch: postModelSwitchInput,
  PermissionRequest: permissionRequestInput,
  PermissionDenied: permissionDeniedInput,
  Setup: setupInput,
  TeammateIdle: teammateIdleInput,
  TaskCreated: taskCreatedInput,
  TaskCompleted: taskCompletedInput,
  Elicitation: elicitationInput,
  ElicitationResult: elicitationResultInput,
  ConfigChange: configChangeInput,
  WorktreeCreate: worktreeCreateInput,
  WorktreeRemove: worktreeRemoveInput,
  InstructionsLoaded: instructionsLoadedInput,
  CwdChanged: cwdChangedInput,
  FileChanged: fileChangedInput,
  DirectoryAdded: directoryAddedInput,
  MessageDisplay: messageDisplayInput,
  PreSkillShellCommand: preSkillShellCommandInput,
} satisfies Record<HookEvent, z.ZodMiniType>;

export type HookInput<Event extends HookEvent = HookEvent> = z.infer<(typeof hookInputs)[Event]>;
