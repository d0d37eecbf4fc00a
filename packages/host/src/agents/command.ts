// The handlers that other agents are given. They name no pack and no version, so that they stay as
// they are whatever is installed: Codex and Gemini trust a handler by its text.
import { LAUNCHER_FILE, RELAY_FILE } from '@hooks/core/runtime';
import { LIST_FILE } from './list.ts';

/** A guard answers within 20 s, and every agent but Codex runs a call whose hook has timed out. */
const SECONDS: Readonly<Record<string, number>> = { PreToolUse: 120, Stop: 14_400, SessionEnd: 30 };

export function secondsFor(event: string): number {
  return SECONDS[event] ?? 600;
}

/** Gemini and Qwen paste the value of any plain `$NAME` into a setting, but leave `${NAME%/}` alone. */
const FOLDERS = {
  project: [
    `s=\${PWD%/}; while [ -n "$s" ] && [ ! -e "$s/.git" ] && [ ! -e "$s/.claude/hooks/${LIST_FILE}" ]; do s=\${s%/*}; done; s=\${s:+$s/.claude/hooks}; [ -n "$s" ] || s=\${PWD%/}/.claude/hooks`,
    `$s="$(Get-Location)"; while($s -and !(Test-Path -LiteralPath "$s/.claude/hooks/${LIST_FILE}")){$s=Split-Path $s}; $s="$s/.claude/hooks"`,
  ],
  user: [
    's=${CLAUDE_CONFIG_DIR-~/.claude}/hooks',
    `$s="$(@($env:CLAUDE_CONFIG_DIR,"$HOME/.claude")-ne$null|select -f 1)/hooks"`,
  ],
} as const;

/**
 * One line for the user's own shell, whichever that is: it starts sh, or is PowerShell. What the
 * relay cannot start, it refuses in a form that every agent acts on.
 */
export function commandFor(agent: string, event: string, scope: keyof typeof FOLDERS): string {
  const [sh, powershell] = FOLDERS[scope];
  const isCall = event === 'PreToolUse';
  const reply = isCall
    ? '{"decision":"block","reason":"$m","hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"deny","permissionDecisionReason":"$m"}}'
    : '{"systemMessage":"$m"}';
  const script = [
    `hp_agent=${agent} e=${event} m="The hook packs are missing; restore them with: npx @hooks/install update"`,
    sh,
    'd=${XDG_STATE_HOME-~/.local/state}',
    `for r in "$s"/*/${RELAY_FILE} "$d"/hook-packs/host/${RELAY_FILE}`,
    'do [ -f "$r" ] && . "$r" && break',
    'done',
    `echo "${reply.replaceAll('"', '\\"')}"`,
  ];
  return [
    'echo "\\" >$null <# " >/dev/null',
    `exec /bin/sh -c '${script.join('; ')}' #>`,
    powershell,
    `$env:CLAUDE_PID=''; $env:CLAUDE_PROJECT_DIR=Get-Location; $LASTEXITCODE=1`,
    `node @(Convert-Path -ea 0 "$s/*/${LAUNCHER_FILE}","$HOME/.local/state/hook-packs/host/${LAUNCHER_FILE}";"$s/host/${LAUNCHER_FILE}")[0] --hook ${event} $s ${agent}`,
    ...(isCall ? ['if($LASTEXITCODE){exit 2}'] : []),
  ].join('; ');
}
