import { messageOf } from '@hooks/core';
import { handlersIn, type StoredHandler } from '@hooks/core/runtime';
import { runProcess } from '@hooks/repo';
import {
  causeIn,
  DEFAULT_STYLE,
  describePack,
  forSource,
  isHosted,
  placeOf,
  snippetsAt,
  withPacks,
  type HookFile,
  type InstalledPack,
} from '@hooks/setup';
import { error, warning, type Finding } from './finding.ts';

export interface Timing {
  readonly scope: string;
  readonly event: string;
  readonly ms: number;
}

const UPDATE = 'Run: npx @hooks/install update';

/** Asks a pack what it finds in this project, and compares its handlers with its snippet. */
export async function questionPack(
  pack: InstalledPack,
  installed: readonly InstalledPack[],
  projectDir: string,
): Promise<{ found: readonly string[]; findings: Finding[] }> {
  const { name, dir, file, manifest } = pack;
  if (manifest?.format !== 2) return { found: [], findings: [] };
  try {
    const { lines, problems, hooks } = await describePack(dir, projectDir);
    const findings = problems.map((problem) =>
      error(`Wrong options for ${name}: ${problem}`, 'Mend that key.'),
    );
    if (pack.agent === 'claude' && file.scope !== 'plugin' && file.scope !== 'managed') {
      const snippets = snippetsAt(placeOf(file.scope, projectDir), installed);
      snippets.set(name, forSource(hooks, file.scope === 'user' ? 'user' : 'project'));
      if (withPacks(file.text ?? '', snippets, DEFAULT_STYLE) !== file.text)
        findings.push(
          warning("The packs' handlers differ from their snippets.", UPDATE, file.path),
        );
    }
    return { found: lines, findings };
  } catch (failure) {
    return { found: [], findings: [error(messageOf(failure), `${UPDATE} ${name} --force`, dir)] };
  }
}

/** Runs our handlers before a call and at Stop as they are stored, as a dry run. */
export async function tryHandlers(
  file: HookFile,
  projectDir: string,
): Promise<{ timings: Timing[]; findings: Finding[] }> {
  const handlers = handlersIn(file.settings['hooks']).filter(
    (stored) => isHosted(stored) && ['PreToolUse', 'Stop'].includes(stored.event),
  );
  const [timings, findings]: [Timing[], Finding[]] = [[], []];
  // One at a time, or their times would be one another's.
  for (const stored of handlers) {
    const start = performance.now();
    const fault = await faultOf(stored, file, projectDir);
    timings.push({
      scope: file.scope,
      event: stored.event,
      ms: Math.round(performance.now() - start),
    });
    if (fault !== undefined)
      findings.push(
        error(`The handler of ${stored.event} fails: ${fault}`, `${UPDATE} --force`, file.path),
      );
  }
  return { timings, findings };
}

export async function faultOf(
  { event, handler }: Pick<StoredHandler, 'event' | 'handler'>,
  { pluginRoot }: Pick<HookFile, 'pluginRoot'>,
  projectDir: string,
): Promise<string | undefined> {
  const [shell, flag] =
    process.platform === 'win32' ? ['powershell', '-Command'] : ['/bin/sh', '-c'];
  const sample = { hook_event_name: event, session_id: 'doctor', cwd: projectDir };
  const call = event === 'PreToolUse' && {
    tool_name: 'Bash',
    tool_input: { command: 'echo hello' },
  };
  const { ok, stdout, stderr } = await runProcess(shell, [flag, String(handler['command'])], {
    cwd: projectDir,
    env: {
      CLAUDE_PROJECT_DIR: projectDir,
      CLAUDE_PLUGIN_ROOT: pluginRoot,
      CLAUDE_PID: undefined,
      HOOK_PACKS_DRY_RUN: '1',
    },
    input: JSON.stringify({ ...sample, ...call }),
    timeoutMs: 30_000,
  });
  if (!ok) return causeIn(stderr) ?? 'it gave no answer';
  if (!/^(\{.*\})?$/s.test(stdout)) return 'it printed something other than JSON';
  return /"(?:reason|permissionDecisionReason|systemMessage(?=":"The hook packs))":"(.{0,300}?)(?:"[,}]|\\n)/.exec(
    stdout,
  )?.[1];
}
