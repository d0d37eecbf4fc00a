import { toolInputs } from '@hooks/core';
import type { StoredHandler } from '@hooks/core/runtime';
import type { HookFile } from '@hooks/setup';
import { error, warning, type Finding } from './finding.ts';

const TOOL_EVENTS = [
  'PreToolUse',
  'PostToolUse',
  'PostToolUseFailure',
  'PermissionRequest',
  'PermissionDenied',
  'PreSkillShellCommand',
];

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
export function checkMatching(
  { event, matcher, handler }: StoredHandler,
  { path }: HookFile,
): Finding[] {
  const findings =
    typeof matcher === 'string' && !['', '*', '.*'].includes(matcher)
      ? checkMatcher(event, matcher, path)
      : [];
  if (handler['if'] !== undefined && !TOOL_EVENTS.includes(event)) {
    findings.push(
      error(
        `A handler with "if" never runs on ${event}, which is no tool event.`,
        'Remove "if".',
        path,
      ),
    );
  }
  const isAsync = handler['async'] === true || handler['asyncRewake'] === true;
  if (isAsync && handler['onFailure'] === 'block') {
    findings.push(
      error(
        `A guard on ${event} is async, so the call goes ahead without its answer.`,
        'Remove "async".',
        path,
      ),
    );
  } else if (isAsync && event === 'PreToolUse' && matcher) {
    findings.push(
      warning(
        `A handler on ${event} is async, so it cannot stop a call.`,
        'If it is a guard, remove "async".',
        path,
      ),
    );
  }
  return findings;
}

function checkMatcher(event: string, matcher: string, path: string): Finding[] {
  if (IGNORE_MATCHERS.includes(event)) {
    return [
      warning(
        `${event} ignores the matcher "${matcher}": its hooks run every time.`,
        'Remove the matcher.',
        path,
      ),
    ];
  }
  try {
    new RegExp(matcher);
  } catch {
    return [
      error(
        `The matcher "${matcher}" on ${event} is no valid pattern.`,
        'Write names such as "Edit|Write", or a regular expression.',
        path,
      ),
    ];
  }
  const isToolEvent = TOOL_EVENTS.includes(event);
  if (isToolEvent && /^[A-Z]\w*\(.*[ *:].*\)$/.test(matcher)) {
    return [
      error(
        `The matcher "${matcher}" on ${event} is a permission rule, and matches no tool.`,
        'Put the tool\'s name in "matcher" and the rule in "if".',
        path,
      ),
    ];
  }
  const values = isToolEvent ? Object.keys(toolInputs) : (VALUES[event] ?? []);
  const words = matcher.split(/[|,()^$]/).map((word) => word.trim());
  return words.flatMap((word) => {
    const meant = values.find((value) => value.toLowerCase() === word.toLowerCase());
    if (meant === undefined || words.includes(meant)) return [];
    return error(
      `The matcher "${word}" on ${event} never matches: letter case counts.`,
      `Write "${meant}".`,
      path,
    );
  });
}
