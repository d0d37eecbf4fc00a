import type * as z from 'zod/mini';
import type { HookEvent } from './hook-inputs.ts';
import * as context from './outputs/context.ts';
import * as decisions from './outputs/decisions.ts';
import * as effects from './outputs/effects.ts';
import * as plain from './outputs/plain.ts';

/** Every event's output schema. */
export const hookOutputs = {
  PreToolUse: decisions.preToolUseOutput,
  PostToolUse: context.postToolUseOutput,
  PostToolUseFailure: context.postToolUseFailureOutput,
  PostToolBatch: context.postToolBatchOutput,
  Notification: context.notificationOutput,
  UserPromptSubmit: context.userPromptSubmitOutput,
  UserPromptExpansion: context.userPromptExpansionOutput,
  SessionStart: context.sessionStartOutput,
  SessionEnd: plain.sessionEndOutput,
  Stop: context.stopOutput,
  StopFailure: plain.stopFailureOutput,
  Interrupt: plain.interruptOutput,
  SubagentStart: context.subagentStartOutput,
  SubagentStop: context.subagentStopOutput,
  PreCompact: plain.preCompactOutput,
  PostCompact: plain.postCompactOutput,
  PreModelSwitch: decisions.preModelSwitchOutput,
  PostModelSwitch: context.postModelSwitchOutput,
  PermissionRequest: decisions.permissionRequestOutput,
  PermissionDenied: decisions.permissionDeniedOutput,
  Setup: context.setupOutput,
  TeammateIdle: plain.teammateIdleOutput,
  TaskCreated: plain.taskCreatedOutput,
  TaskCompleted: plain.taskCompletedOutput,
  Elicitation: decisions.elicitationOutput,
  ElicitationResult: decisions.elicitationResultOutput,
  ConfigChange: plain.configChangeOutput,
  WorktreeCreate: effects.worktreeCreateOutput,
  WorktreeRemove: plain.worktreeRemoveOutput,
  InstructionsLoaded: plain.instructionsLoadedOutput,
  CwdChanged: effects.cwdChangedOutput,
  FileChanged: effects.fileChangedOutput,
  DirectoryAdded: plain.directoryAddedOutput,
  MessageDisplay: effects.messageDisplayOutput,
  PreSkillShellCommand: decisions.preSkillShellCommandOutput,
} satisfies Record<HookEvent, z.ZodMiniType>;

export type HookOutput<Event extends HookEvent = HookEvent> = z.infer<(typeof hookOutputs)[Event]>;
