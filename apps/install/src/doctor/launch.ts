import { existsSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import { homeDir } from '@hooks/core';
import type { StoredHandler } from '@hooks/core/runtime';
import { expandPath, isHosted, type HookFile } from '@hooks/setup';
import { parse } from 'shell-quote';
import which from 'which';
import { error, UPDATE, warning, type Findings } from './finding.ts';

const INTERPRETER = /^(node|bun|tsx|python[\d.]*|ruby|perl|(ba|z|da)?sh)(\.exe)?$/;
const SHELL_WORD =
  /^(?:[.:[!{]|\[\[|case|cd|command|eval|exec|exit|export|for|if|read|set|source|test|time|while)$/;
const PLACEHOLDER = /\$\{?CLAUDE_(?:PROJECT_DIR|PLUGIN_ROOT)\}?/;
/** Stands for a variable whose value only the client knows. */
const UNKNOWN = '\0';

/** What keeps another tool's command from starting. It is only read. */
export function* checkLaunch(stored: StoredHandler, file: HookFile, projectDir: string): Findings {
  const { type, command, args, shell } = stored.handler;
  if (type !== 'command' || typeof command !== 'string' || isHosted(stored)) return;
  if (Array.isArray(args)) {
    const words = [command, ...args.map(String)];
    const bare = words.map((word) => /^\$(CLAUDE_\w+)/.exec(word)?.[1]).find(Boolean);
    const problem = `$${bare} is not filled in without braces in "args", on ${stored.event}.`;
    if (bare) return yield error(problem, `Write \${${bare}}.`);
    const filled = words.map((it) =>
      expandPath(it, projectDir, file).replace(/\$\{\w+\}/, UNKNOWN),
    );
    return yield* checkProgram(filled, projectDir);
  }
  if (shell === 'powershell') return;
  const variables = {
    CLAUDE_PROJECT_DIR: projectDir,
    CLAUDE_PLUGIN_ROOT: file.pluginRoot,
    HOME: homeDir(),
  };
  const unquoted = PLACEHOLDER.exec(command.replace(/"(?:\\.|[^"\\])*"|'[^']*'|\w+=\S*/g, ''))?.[0];
  if (unquoted) {
    const breaksHere = /\s/.test(
      unquoted.includes('PLUGIN') ? (file.pluginRoot ?? '') : projectDir,
    );
    const problem = `${unquoted} is unquoted on ${stored.event}, which breaks in a path with a space.`;
    yield (breaksHere ? error : warning)(
      problem,
      `Put the path in double quotes: "${unquoted}/…".`,
    );
  }
  yield* checkProgram(firstCommandIn(command, variables), projectDir);
}

function firstCommandIn(command: string, variables: Record<string, string | undefined>): string[] {
  // What follows `||`, or comes of a substitution, may well make up for a missing file.
  if (/\|\||\$\(|`|\$\{\w+\W[^}]*\}|\$\{\}|\$\{[^}]*$/.test(command)) return [];
  const entries = parse(command, (name) => variables[name] ?? UNKNOWN);
  const end = entries.findIndex((entry) => typeof entry !== 'string');
  const words = (end === -1 ? entries : entries.slice(0, end)) as string[];
  const start = words.findIndex((word) => !/^\w+=/.test(word));
  return start === -1 ? [] : words.slice(start).map((word) => word.replace(/^~(?=\/)/, homeDir()));
}

function* checkProgram([program, script = '']: readonly string[], projectDir: string): Findings {
  if (!program || program.includes(UNKNOWN) || SHELL_WORD.test(program)) return;
  const isPath = /[\\/]/.test(program);
  const hasScript = INTERPRETER.test(basename(program)) && /^[^-\0][^\0]*[./][^\0]*$/.test(script);
  const missing = [...(isPath ? [program] : []), ...(hasScript ? [script] : [])]
    .map((path) => resolve(projectDir, path))
    .find((path) => !existsSync(path));
  if (missing) {
    const isOurs = basename(missing) === 'hook.cjs';
    const fix = isOurs ? `Restore it with: ${UPDATE}` : 'Restore it, or remove the handler.';
    yield error(`The script ${missing} is missing.`, fix);
  } else if (!which.sync(isPath ? resolve(projectDir, program) : program, { nothrow: true })) {
    const install = `Install ${program}, and start Claude Code from a shell that finds it.`;
    yield isPath
      ? error(`${program} is not executable.`, 'Make it so with chmod +x.')
      : error(`${program} is not on PATH.`, install);
  }
}
