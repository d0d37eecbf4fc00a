import type { HookHandler } from './schemas/index.ts';

/** The relay. A handler finds it in any folder of its source, or else in the user's state folder. */
export const RELAY_FILE = 'hook-packs.sh';
/** What the relay starts. */
export const LAUNCHER_FILE = 'host.cjs';

/** The folder of packs that a handler stands for, as sh and as PowerShell write it. */
export const SOURCES = {
  project: ['$CLAUDE_PROJECT_DIR/.claude/hooks', '$env:CLAUDE_PROJECT_DIR/.claude/hooks'],
  user: [
    '${CLAUDE_CONFIG_DIR:-$HOME/.claude}/hooks',
    "$(@($env:CLAUDE_CONFIG_DIR,($HOME+'/.claude'))-ne$null|select -f 1)/hooks",
  ],
  plugin: ['$CLAUDE_PLUGIN_ROOT/dist', '$env:CLAUDE_PLUGIN_ROOT/dist'],
} as const;
export type SourceKind = keyof typeof SOURCES;

/** In place of the event's name: the handler for hooks that the client itself runs in the background. */
export const BACKGROUND = 'background';

/** A call waits for the answer to these. */
export const GUARDED_EVENTS = ['PreToolUse', 'PreSkillShellCommand'];
const SECONDS: Readonly<Record<string, number>> = {
  // Room for a hung worker to be found out, and for the guards' own deadline after that.
  PreToolUse: 60,
  PreSkillShellCommand: 60,
  Stop: 14_400,
  SubagentStop: 14_400,
  SessionEnd: 30,
};

/** The one handler that all packs register for an event. The client starts equal commands once. */
export function hostHandler(event: string): HookHandler & { type: 'command' } {
  return {
    type: 'command',
    command: hostCommand(event, 'project'),
    timeout: SECONDS[event] ?? 600,
    ...(GUARDED_EVENTS.includes(event) && { onFailure: 'block' }),
  };
}

/**
 * One line for two shells: PowerShell, which the client uses on Windows without Git Bash, skips
 * from `<#` to `#>`, and sh skips from `#>` on. The relay returns only if it cannot start the host.
 */
export function hostCommand(event: string, source: SourceKind): string {
  const [sh, powershell] = SOURCES[source];
  const reply = GUARDED_EVENTS.includes(event)
    ? `{"hookSpecificOutput":{"hookEventName":"${event}","permissionDecision":"%s","permissionDecisionReason":"%s"}}`
    : '{"systemMessage":"%s"}';
  return [
    `echo "\\" >$null <# " >/dev/null`,
    `e=${event} s="${sh}" m='The hook packs are missing; restore them with: npx @hooks/install update'`,
    `for r in "$s"/*/${RELAY_FILE} "\${XDG_STATE_HOME:-$HOME/.local/state}"/hook-packs/host/${RELAY_FILE}`,
    'do [ -f "$r" ] && . "$r" && break',
    'done',
    // Cursor does not enforce a question.
    ...(GUARDED_EVENTS.includes(event) ? ['d=${CURSOR_VERSION:+deny}'] : []),
    `printf '${reply}' ${GUARDED_EVENTS.includes(event) ? '"${d:-ask}" ' : ''}"$m" #>`,
    `$s="${powershell}"`,
    `node @(Convert-Path -ea 0 "$s/*/${LAUNCHER_FILE}","$HOME/.local/state/hook-packs/host/${LAUNCHER_FILE}")[0] --hook ${event} $s`,
  ].join('; ');
}

export function isHostCommand(command: unknown): command is string {
  return typeof command === 'string' && command.includes(`/${RELAY_FILE}`);
}

/** Starts a handler's `statusMessage`, and says which packs it is there for. */
export function statusTag(packs: readonly string[]): string {
  return `[${packs.join(' ')}]`;
}

export function taggedPacks(statusMessage: unknown): string[] {
  const tag = typeof statusMessage === 'string' && /^\[([a-z][a-z0-9 -]*)\]/.exec(statusMessage);
  return tag ? (tag[1]?.split(' ') ?? []) : [];
}
