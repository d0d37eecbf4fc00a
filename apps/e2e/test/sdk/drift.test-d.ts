import type * as Sdk from '@anthropic-ai/claude-agent-sdk';
import type * as SdkTools from '@anthropic-ai/claude-agent-sdk/sdk-tools';
import type * as Ours from '@hooks/core';
import type { Drift, Facts, None } from './facts.ts';

export type Events = None<Drift<Ours.HookEvent, Sdk.HookEvent>>;
export type Modes = None<Drift<Ours.PermissionMode, Sdk.PermissionMode>>;

type InputFacts<Input> = Input extends { hook_event_name: infer Event extends string }
  ? Facts<Input, Event>
  : never;
type OursOnPurpose =
  // The SDK leaves this a plain string; Modes checks the values.
  | `only ours: ${string}.permission_mode = ${string}`
  // One object stands for all kinds of suggestion, so that a new kind parses too.
  | `only ours: PermissionRequest.permission_suggestions[].${'rules' | 'behavior' | 'mode' | 'directories'} is optional`
  // The SDK has these, but a hook must survive their absence.
  | `only ours: PostToolUse.tool_response is optional`;
export type Inputs = None<
  Exclude<Drift<InputFacts<Ours.HookInput>, InputFacts<Sdk.HookInput>>, OursOnPurpose>
>;

type Specific = NonNullable<Sdk.SyncHookJSONOutput['hookSpecificOutput']>;
type SdkOutput<Event> = Omit<Sdk.SyncHookJSONOutput, 'hookSpecificOutput'> &
  (Event extends Specific['hookEventName']
    ? { hookSpecificOutput?: Extract<Specific, { hookEventName: Event }> }
    : unknown);
export type Outputs = None<
  { [Event in Ours.HookEvent]: Drift<Facts<Ours.HookOutput<Event>, Event>, Facts<SdkOutput<Event>, Event>> }[Ours.HookEvent]
>;
export type Async = None<Drift<Facts<Ours.AsyncOutput, 'async'>, Facts<Sdk.AsyncHookJSONOutput, 'async'>>>;

export type Settings = None<Drift<Facts<Ours.HooksSettings, 'hooks'>, Facts<Sdk.Settings['hooks'], 'hooks'>>>;
type HandlerFacts<Handler> = Handler extends { type: infer Type extends string } ? Facts<Handler, Type> : never;
type SdkHandler = NonNullable<Sdk.Settings['hooks']>[string][number]['hooks'][number];
export type Handlers = None<Drift<HandlerFacts<Ours.HookHandler>, HandlerFacts<SdkHandler>>>;

interface SdkToolInputs {
  Agent: SdkTools.AgentInput;
  Artifact: SdkTools.ArtifactInput;
  AskUserQuestion: SdkTools.AskUserQuestionInput;
  Bash: SdkTools.BashInput;
  CronCreate: SdkTools.CronCreateInput;
  CronDelete: SdkTools.CronDeleteInput;
  CronList: SdkTools.CronListInput;
  Edit: SdkTools.FileEditInput;
  EnterPlanMode: SdkTools.EnterPlanModeInput;
  EnterWorktree: SdkTools.EnterWorktreeInput;
  ExitPlanMode: SdkTools.ExitPlanModeInput;
  ExitWorktree: SdkTools.ExitWorktreeInput;
  Glob: SdkTools.GlobInput;
  Grep: SdkTools.GrepInput;
  ListMcpResourcesTool: SdkTools.ListMcpResourcesInput;
  Monitor: SdkTools.MonitorInput;
  NotebookEdit: SdkTools.NotebookEditInput;
  OfferChromeSetup: SdkTools.OfferChromeSetupInput;
  Projects: SdkTools.ProjectsInput;
  ProposeGoal: SdkTools.ProposeGoalInput;
  propose_skills: SdkTools.ProposeSkillsInput;
  PushNotification: SdkTools.PushNotificationInput;
  Read: SdkTools.FileReadInput;
  ReadMcpResourceTool: SdkTools.ReadMcpResourceInput;
  ReadMcpResourceDirTool: SdkTools.ReadMcpResourceDirInput;
  ReadNotifications: SdkTools.ReadNotificationsInput;
  RefreshMcpTools: SdkTools.RefreshMcpToolsInput;
  RemoteTrigger: SdkTools.RemoteTriggerInput;
  ReportFindings: SdkTools.ReportFindingsInput;
  ScheduleWakeup: SdkTools.ScheduleWakeupInput;
  ShowOnboardingRolePicker: SdkTools.ShowOnboardingRolePickerInput;
  TaskCreate: SdkTools.TaskCreateInput;
  TaskGet: SdkTools.TaskGetInput;
  TaskList: SdkTools.TaskListInput;
  TaskStop: SdkTools.TaskStopInput;
  TaskUpdate: SdkTools.TaskUpdateInput;
  TodoWrite: SdkTools.TodoWriteInput;
  WebFetch: SdkTools.WebFetchInput;
  WebSearch: SdkTools.WebSearchInput;
  Workflow: SdkTools.WorkflowInput;
  Write: SdkTools.FileWriteInput;
}
type Tool = keyof SdkToolInputs;

export type ToolNames = None<Drift<Ours.ToolName, Tool | 'PowerShell' | 'Skill' | 'ToolSearch'>>;
export type Tools = None<
  { [Name in Tool]: Drift<Facts<Ours.ToolInput<Name>, Name>, Facts<SdkToolInputs[Name], Name>> }[Tool]
>;

// The SDK's union names no tools, so a new tool shows as a member that equals none that we list.
type Same<A, B> = (<T>() => T extends A ? 1 : 2) extends <T>() => T extends B ? 1 : 2 ? true : false;
type IsIn<Member, Union> = Union extends unknown ? Same<Member, Union> : never;
type Unlisted<Member, Listed> = Member extends unknown ? (true extends IsIn<Member, Listed> ? never : Member) : never;
export type NewTools = None<
  Unlisted<SdkTools.ToolInputSchemas, SdkToolInputs[Tool] | SdkTools.McpInput | SdkTools.ToolOutputSchemas>
>;
