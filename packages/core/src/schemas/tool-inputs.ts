import type * as z from 'zod/mini';
import * as agents from './tools/agents.ts';
import * as files from './tools/files.ts';
import * as remote from './tools/remote.ts';
import * as shell from './tools/shell.ts';
import * as tasks from './tools/tasks.ts';
import * as user from './tools/user.ts';

/** The input schema of each built-in tool, by its `tool_name`. */
export const toolInputs = {
  Agent: agents.agentInput,
  Artifact: remote.artifactInput,
  AskUserQuestion: user.askUserQuestionInput,
  Bash: shell.bashInput,
  CronCreate: tasks.cronCreateInput,
  CronDelete: tasks.cronDeleteInput,
  CronList: tasks.cronListInput,
  Edit: files.editInput,
  EnterPlanMode: user.enterPlanModeInput,
  EnterWorktree: files.enterWorktreeInput,
  ExitPlanMode: user.exitPlanModeInput,
  ExitWorktree: files.exitWorktreeInput,
  Glob: files.globInput,
  Grep: files.grepInput,
  ListMcpResourcesTool: remote.listMcpResourcesInput,
  Monitor: shell.monitorInput,
  NotebookEdit: files.notebookEditInput,
  OfferChromeSetup: user.offerChromeSetupInput,
  PowerShell: shell.powerShellInput,
  Projects: remote.projectsInput,
  ProposeGoal: user.proposeGoalInput,
  propose_skills: user.proposeSkillsInput,
  PushNotification: user.pushNotificationInput,
  Read: files.readInput,
  ReadMcpResourceTool: remote.readMcpResourceInput,
  ReadMcpResourceDirTool: remote.readMcpResourceDirInput,
  ReadNotifications: user.readNotificationsInput,
  RefreshMcpTools: remote.refreshMcpToolsInput,
  RemoteTrigger: remote.remoteTriggerInput,
  ReportFindings: agents.reportFindingsInput,
  ScheduleWakeup: tasks.scheduleWakeupInput,
  ShowOnboardingRolePicker: user.showOnboardingRolePickerInput,
  Skill: agents.skillInput,
  TaskCreate: tasks.taskCreateInput,
  TaskGet: tasks.taskGetInput,
  TaskList: tasks.taskListInput,
  TaskStop: tasks.taskStopInput,
  TaskUpdate: tasks.taskUpdateInput,
  TodoWrite: tasks.todoWriteInput,
  ToolSearch: agents.toolSearchInput,
  WebFetch: remote.webFetchInput,
  WebSearch: remote.webSearchInput,
  Workflow: agents.workflowInput,
  Write: files.writeInput,
};

export type ToolName = keyof typeof toolInputs;
export type ToolInput<Tool extends ToolName = ToolName> = z.infer<(typeof toolInputs)[Tool]>;
