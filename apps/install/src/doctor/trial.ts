import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { messageOf } from '@hooks/core';
import { runProcess } from '@hooks/repo';
import {
  areSame,
  causeIn,
  describePack,
  expandPath,
  handlersIn,
  scriptOf,
  withScript,
  type InstalledPack,
  type StoredHandler,
} from '@hooks/setup';
import { error, warning, type Finding } from './finding.ts';

export interface Trial {
  /** What the pack found in this project. */
  readonly found: readonly string[];
  readonly timings: readonly { readonly event: string; readonly ms: number }[];
  readonly findings: readonly Finding[];
}

/** Asks a pack about this project, and runs each of its handlers as stored, as a dry run. */
export async function tryPack(pack: InstalledPack, projectDir: string): Promise<Trial> {
  const { name, dir, file, handlers } = pack;
  if (!existsSync(join(dir, 'hook.cjs'))) return { found: [], timings: [], findings: [] };
  const findings: Finding[] = [];
  const timings = [];
  const reinstall = `Run: npx @hooks/install update ${name}`;
  for (const stored of handlers.filter(({ handler }) =>
    /(^|[\\/])node(\.exe)?$/.test(String(handler['command'])),
  )) {
    const start = performance.now();
    const fault = await faultOf(stored, pack, projectDir);
    timings.push({ event: stored.event, ms: Math.round(performance.now() - start) });
    if (fault !== undefined)
      findings.push(
        error(`${name} fails on ${stored.event}: ${fault}`, `${reinstall} --force`, dir),
      );
  }
  try {
    const { lines, problems, hooks } = await describePack(dir, projectDir);
    findings.push(
      ...problems.map((problem) =>
        error(`Wrong options for ${name}: ${problem}`, 'Mend that key.'),
      ),
    );
    const script = handlers.map(scriptOf).find(Boolean) ?? '';
    if (
      file.scope !== 'plugin' &&
      !areSame(handlers, handlersIn(withScript(hooks, name, script)))
    ) {
      findings.push(
        warning(`The handlers of ${name} differ from its snippet.`, reinstall, file.path),
      );
    }
    return { found: lines, timings, findings };
  } catch (failure) {
    return {
      found: [],
      timings,
      findings:
        findings.length > 0 ? findings : [error(messageOf(failure), `${reinstall} --force`, dir)],
    };
  }
}

async function faultOf(
  { event, handler }: StoredHandler,
  { file }: InstalledPack,
  projectDir: string,
): Promise<string | undefined> {
  const args = (handler['args'] as unknown[]).map((arg) =>
    expandPath(String(arg), projectDir, file),
  );
  const { ok, ending, stdout, stderr } = await runProcess(String(handler['command']), args, {
    cwd: projectDir,
    env: { CLAUDE_PROJECT_DIR: projectDir, HOOK_PACKS_DRY_RUN: '1' },
    input: JSON.stringify(sampleOf(event, projectDir)),
    timeoutMs: 30_000,
    brief: true,
  });
  // A missing program has its own finding.
  if (ending === 'notStarted') return undefined;
  if (!ok) return causeIn(stderr) ?? 'it gave no answer';
  if (!/^(\{.*\})?$/s.test(stdout)) return 'it printed something other than JSON';
  return /"permissionDecisionReason":"(.{0,300}?)"[,}]/.exec(stdout)?.[1];
}

function sampleOf(event: string, cwd: string): object {
  const call =
    event === 'PostToolUse'
      ? { tool_name: 'Write', tool_input: { file_path: join(cwd, 'sample.txt'), content: '' } }
      : { tool_name: 'Bash', tool_input: { command: 'echo hello' } };
  return {
    hook_event_name: event,
    session_id: 'doctor',
    cwd,
    ...(event === 'SessionStart'
      ? { source: 'compact' }
      : /Tool|Permission/.test(event)
        ? call
        : {}),
  };
}
