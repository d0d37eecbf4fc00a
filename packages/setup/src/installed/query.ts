import { execFile } from 'node:child_process';
import { join } from 'node:path';
import type { Description, Explanation } from '@hooks/core/runtime';

const TIMEOUT_MS = 30_000;

/** What the pack in a folder would do in a project, and what is wrong with its options there. */
export function describePack(dir: string, projectDir: string): Promise<Description> {
  return query(dir, '--describe', projectDir, '');
}

/** What the guard in a folder would say to a shell command. Nothing is run or stored. */
export function explainCommand(
  dir: string,
  projectDir: string,
  command: string,
  cwd: string,
): Promise<Explanation> {
  const payload = {
    hook_event_name: 'PreToolUse',
    cwd,
    tool_name: 'Bash',
    tool_input: { command },
  };
  return query(dir, '--explain', projectDir, JSON.stringify(payload));
}

function query<Answer>(
  dir: string,
  flag: string,
  projectDir: string,
  stdin: string,
): Promise<Answer> {
  const script = join(dir, 'hook.cjs');
  const options = {
    cwd: projectDir,
    env: { ...process.env, CLAUDE_PROJECT_DIR: projectDir },
    timeout: TIMEOUT_MS,
  };
  return new Promise<string>((resolve, reject) => {
    const child = execFile(process.execPath, [script, flag], options, (error, stdout, stderr) => {
      if (error) reject(new Error(`${script} failed: ${causeIn(stderr) ?? 'no answer'}`));
      else resolve(stdout);
    });
    child.stdin?.on('error', () => {}).end(stdin);
  }).then((stdout) => JSON.parse(stdout) as Answer);
}

/** The line that names the error, out of what a crashed Node process printed. */
export function causeIn(stderr: string): string | undefined {
  return (/^\w*Error\b.*/m.exec(stderr) ?? /\S.*/.exec(stderr))?.[0].slice(0, 300);
}
