import type * as z from 'zod/mini';
import {
  listOf,
  maybeCount,
  maybeDictionary,
  maybeFlag,
  maybeOneOf,
  maybeText,
  object,
  requiredText,
  text,
} from '../fields.ts';
import type { PermissionMode } from '../permissions.ts';

type Effort = 'low' | 'medium' | 'high' | 'xhigh' | 'max';

export const agentInput = /* @__PURE__ */ object(() => ({
  description: text,
  prompt: text,
  subagent_type: maybeText,
  name: maybeText,
  team_name: maybeText,
  model: maybeOneOf<'sonnet' | 'opus' | 'haiku' | 'fable'>(),
  effort: maybeOneOf<Effort>(),
  mode: maybeOneOf<PermissionMode>(),
  isolation: maybeOneOf<'worktree' | 'remote'>(),
  run_in_background: maybeFlag,
}));
export type AgentInput = z.infer<typeof agentInput>;

export const workflowInput = /* @__PURE__ */ object(() => ({
  script: maybeText,
  scriptPath: maybeText,
  name: maybeText,
  title: maybeText,
  description: maybeText,
  resumeFromRunId: maybeText,
  args: maybeDictionary,
}));
export type WorkflowInput = z.infer<typeof workflowInput>;

export const skillInput = /* @__PURE__ */ object(() => ({ skill: requiredText, args: maybeText }));
export type SkillInput = z.infer<typeof skillInput>;

export const toolSearchInput = /* @__PURE__ */ object(() => ({
  query: text,
  max_results: maybeCount,
}));
export type ToolSearchInput = z.infer<typeof toolSearchInput>;

export const reportFindingsInput = /* @__PURE__ */ object(() => ({
  level: maybeOneOf<Effort>(),
  findings: listOf(
    object(() => ({
      file: text,
      line: maybeCount,
      summary: text,
      failure_scenario: text,
      short_summary: maybeText,
      category: maybeText,
      branch: maybeText,
      severity: maybeOneOf<'important' | 'pre_existing' | 'nit'>(),
      verdict: maybeOneOf<'CONFIRMED' | 'PLAUSIBLE'>(),
      outcome: maybeOneOf<'fixed' | 'skipped' | 'no_change_needed'>(),
    })),
  ),
}));
export type ReportFindingsInput = z.infer<typeof reportFindingsInput>;
