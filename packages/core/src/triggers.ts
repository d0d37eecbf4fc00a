// The keys of a pack's `hooks`. Besides the verdicts listed, each takes tellUser and terminal.
import { isRecord } from './json.ts';
import * as schemas from './schemas/index.ts';
import { forFileTools, withToolInput } from './tool-calls.ts';
import { trigger } from './trigger.ts';

const BEFORE_TOOL = ['deny', 'ask', 'tellModel'] as const;

/** Before any tool that runs a shell command. `tool_name` tells the dialect. */
export const beforeBash = trigger(
  'PreToolUse',
  withToolInput(schemas.preToolUseInput, schemas.bashInput),
  BEFORE_TOOL,
  {
    matcher: 'Bash|Monitor|PowerShell',
    // Monitor can watch a socket instead of a command.
    passesOver: ({ tool_name, tool_input }) =>
      tool_name === 'Monitor' && isRecord(tool_input) && !('command' in tool_input),
  },
);

export const beforeWrite = trigger(
  'PreToolUse',
  forFileTools(schemas.preToolUseInput, ['Edit', 'Write', 'NotebookEdit']),
  BEFORE_TOOL,
  { matcher: 'Edit|Write|NotebookEdit' },
);

export const beforeFileTool = trigger(
  'PreToolUse',
  forFileTools(schemas.preToolUseInput, ['Read', 'Edit', 'Write', 'NotebookEdit', 'Grep']),
  BEFORE_TOOL,
  { matcher: 'Read|Edit|Write|NotebookEdit|Grep' },
);

export const beforeMcp = trigger('PreToolUse', schemas.preToolUseInput, BEFORE_TOOL, {
  matcher: 'mcp__.*',
});

export const afterWrite = trigger(
  'PostToolUse',
  forFileTools(schemas.postToolUseInput, ['Edit', 'Write', 'NotebookEdit']),
  ['block', 'tellModel'],
  { matcher: 'Edit|Write|NotebookEdit' },
);

export const afterCompact = trigger('SessionStart', schemas.sessionStartInput, ['tellModel'], {
  matcher: 'compact',
});

// Every event, whole.
export const preToolUse = trigger('PreToolUse', schemas.preToolUseInput, [
  'deny',
  'ask',
  'tellModel',
  'output',
]);
export const postToolUse = trigger('PostToolUse', schemas.postToolUseInput, [
  'block',
  'tellModel',
  'output',
]);
export const postToolUseFailure = trigger('PostToolUseFailure', schemas.postToolUseFailureInput, [
  'tellModel',
]);
export const postToolBatch = trigger('PostToolBatch', schemas.postToolBatchInput, [
  'block',
  'tellModel',
]);
export const notification = trigger('Notification', schemas.notificationInput, ['tellModel']);
export const userPromptSubmit = trigger('UserPromptSubmit', schemas.userPromptSubmitInput, [
  'block',
  'tellModel',
  'output',
]);
export const userPromptExpansion = trigger(
  'UserPromptExpansion',
  schemas.userPromptExpansionInput,
  ['block', 'tellModel', 'output'],
);
export const sessionStart = trigger('SessionStart', schemas.sessionStartInput, [
  'tellModel',
  'output',
]);
export const sessionEnd = trigger('SessionEnd', schemas.sessionEndInput, []);
export const stop = trigger('Stop', schemas.stopInput, ['keepWorking']);
export const stopFailure = trigger('StopFailure', schemas.stopFailureInput, []);
export const interrupt = trigger('Interrupt', schemas.interruptInput, []);
export const subagentStart = trigger('SubagentStart', schemas.subagentStartInput, ['tellModel']);
export const subagentStop = trigger('SubagentStop', schemas.subagentStopInput, ['keepWorking']);
export const preCompact = trigger('PreCompact', schemas.preCompactInput, ['block']);
export const postCompact = trigger('PostCompact', schemas.postCompactInput, []);
export const preModelSwitch = trigger('PreModelSwitch', schemas.preModelSwitchInput, [
  'deny',
  'ask',
]);
export const postModelSwitch = trigger('PostModelSwitch', schemas.postModelSwitchInput, [
  'tellModel',
]);
export const permissionRequest = trigger('PermissionRequest', schemas.permissionRequestInput, [
  'deny',
  'output',
]);
export const permissionDenied = trigger('PermissionDenied', schemas.permissionDeniedInput, [
  'output',
]);
export const setup = trigger('Setup', schemas.setupInput, ['tellModel']);
export const teammateIdle = trigger('TeammateIdle', schemas.teammateIdleInput, ['block']);
export const taskCreated = trigger('TaskCreated', schemas.taskCreatedInput, ['block']);
export const taskCompleted = trigger('TaskCompleted', schemas.taskCompletedInput, ['block']);
export const elicitation = trigger('Elicitation', schemas.elicitationInput, ['output']);
export const elicitationResult = trigger('ElicitationResult', schemas.elicitationResultInput, [
  'output',
]);
export const configChange = trigger('ConfigChange', schemas.configChangeInput, ['block']);
export const worktreeCreate = trigger('WorktreeCreate', schemas.worktreeCreateInput, ['output']);
export const worktreeRemove = trigger('WorktreeRemove', schemas.worktreeRemoveInput, []);
export const instructionsLoaded = trigger(
  'InstructionsLoaded',
  schemas.instructionsLoadedInput,
  [],
);
export const cwdChanged = trigger('CwdChanged', schemas.cwdChangedInput, ['output']);
export const fileChanged = trigger('FileChanged', schemas.fileChangedInput, ['output']);
export const directoryAdded = trigger('DirectoryAdded', schemas.directoryAddedInput, []);
export const messageDisplay = trigger('MessageDisplay', schemas.messageDisplayInput, ['output']);
export const preSkillShellCommand = trigger(
  'PreSkillShellCommand',
  schemas.preSkillShellCommandInput,
  ['deny', 'ask', 'output'],
);
