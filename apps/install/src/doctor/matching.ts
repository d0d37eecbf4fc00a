import { attempt, toolInputs } from '@hooks/core';
import type { StoredHandler } from '@hooks/core/runtime';
import { error, warning, type Findings } from './finding.ts';

const TOOL_EVENT = /^(?:PreToolUse|PostToolUse(?:Failure)?|Permission\w+|PreSkillShellCommand)$/;

const IGNORE_MATCHERS = [
  'UserPromptSubmit',
  'PostToolBatch',
  'Stop',
  'TeammateIdle',
  'TaskCreated',
  'TaskCompleted',
  'WorktreeCreate',
  'WorktreeRemove',
  'CwdChanged',
  'MessageDisplay',
];

/** What the matcher of other events is compared with. */
const VALUES: Readonly<Record<string, readonly string[]>> = {
  SessionStart: ['startup', 'resume', 'clear', 'compact', 'fork'],
  SessionEnd: ['clear', 'resume', 'logout', 'prompt_input_exit', 'other'],
  PreCompact: ['manual', 'auto'],
  PostCompact: ['manual', 'auto'],
  Notification: ['permission_prompt', 'idle_prompt', 'auth_success', 'elicitation_dialog'],
};

/** What keeps a handler from being picked for the calls that it is meant for. */
export function* checkMatching({ event, matcher, handler }: StoredHandler): Findings {
  if (typeof matcher === 'string' && !['', '*', '.*'].includes(matcher))
    yield* checkMatcher(event, matcher);
  if (handler['if'] !== undefined && !TOOL_EVENT.test(event))
    yield error(
      `A handler with "if" never runs on ${event}, which is no tool event.`,
      'Remove "if".',
    );
  if (handler['async'] !== true && handler['asyncRewake'] !== true) return;
  const problem = `A handler on ${event} is async, so a call goes ahead without its answer.`;
  if (handler['onFailure'] === 'block') yield error(problem, 'Remove "async".');
  else if (event === 'PreToolUse' && matcher)
    yield warning(problem, 'If it is a guard, remove "async".');
}

function* checkMatcher(event: string, matcher: string): Findings {
  const isToolEvent = TOOL_EVENT.test(event);
  if (IGNORE_MATCHERS.includes(event)) {
    const problem = `${event} ignores the matcher "${matcher}": its hooks run every time.`;
    yield warning(problem, 'Remove the matcher.');
  } else if (!attempt(() => new RegExp(matcher))) {
    const problem = `The matcher "${matcher}" on ${event} is no valid pattern.`;
    yield error(problem, 'Write names such as "Edit|Write", or a regular expression.');
  } else if (isToolEvent && /^[A-Z]\w*\(.*[ *:].*\)$/.test(matcher)) {
    const problem = `The matcher "${matcher}" on ${event} is a permission rule, and matches no tool.`;
    yield error(problem, 'Put the tool\'s name in "matcher" and the rule in "if".');
  } else {
    const values = isToolEvent ? Object.keys(toolInputs) : (VALUES[event] ?? []);
    const words = matcher.split(/[|,()^$]/).map((word) => word.trim());
    for (const word of words) {
      const meant = values.find((value) => value.toLowerCase() === word.toLowerCase());
      const problem = `The matcher "${word}" on ${event} never matches: letter case counts.`;
      if (meant && !words.includes(meant)) yield error(problem, `Write "${meant}".`);
    }
  }
}
