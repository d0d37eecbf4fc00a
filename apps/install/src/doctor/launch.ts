import { existsSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import { homeDir } from '@hooks/core';
import { isHostCommand, type StoredHandler } from '@hooks/core/runtime';
import { expandPath, type HookFile } from '@hooks/setup';
import { parse } from 'shell-quote';
import which from 'which';
import { error, warning, type Finding } from './finding.ts';

const INTERPRETER = /^(node|bun|tsx|python[\d.]*|ruby|perl|(ba|z|da)?sh)(\.exe)?$/;
const SHELL_WORDS = new Set(
  '. : [ [[ ! { case cd command eval exec exit export for if read set source test time while'.split(
    ' ',
  ),
);
const PLACEHOLDER = /\$\{?CLAUDE_(?:PROJECT_DIR|PLUGIN_ROOT)\}?/;
/** Stands for a variable whose value only the client knows. */
const UNKNOWN = '\0';

/** What keeps a command handler from starting. The handler is only read. */
export function checkLaunch(
  { event, handler }: StoredHandler,
  file: HookFile,
  projectDir: string,
): Finding[] {
  const { type, command, args, shell } = handler;
  if (type !== 'command' || typeof command !== 'string') return [];
  // Ours is run instead.
  if (isHostCommand(handler['command'])) return [];
  if (Array.isArray(args)) {
    const words = [command, ...args.map(String)];
    const bare = words.map((word) => /^\$(CLAUDE_\w+)/.exec(word)?.[1]).find(Boolean);
    if (bare)
      return [
        error(
          `$${bare} is not filled in without braces in "args", on ${event}.`,
          `Write \${${bare}}.`,
          file.path,
        ),
      ];
    return checkProgram(
      words.map((word) => expandPath(word, projectDir, file).replace(/\$\{\w+\}/, UNKNOWN)),
      file,
      projectDir,
    );
  }
  if (shell === 'powershell') return [];
  return [
    ...checkQuoting(command, event, file, projectDir),
    ...checkProgram(firstCommandIn(command, file, projectDir), file, projectDir),
  ];
}

function checkQuoting(
  command: string,
  event: string,
  file: HookFile,
  projectDir: string,
): Finding[] {
  const unquoted = PLACEHOLDER.exec(command.replace(/"(?:\\.|[^"\\])*"|'[^']*'|\w+=\S*/g, ''))?.[0];
  if (unquoted === undefined) return [];
  const value = unquoted.includes('PLUGIN') ? (file.pluginRoot ?? '') : projectDir;
  const fix = `Put the path in double quotes: "${unquoted}/…".`;
  return /\s/.test(value)
    ? [error(`${unquoted} is unquoted on ${event}, and this path has a space.`, fix, file.path)]
    : [
        warning(
          `${unquoted} is unquoted on ${event}, which breaks in a path with a space.`,
          fix,
          file.path,
        ),
      ];
}

function firstCommandIn(command: string, file: HookFile, projectDir: string): string[] {
  const known: Record<string, string | undefined> = {
    CLAUDE_PROJECT_DIR: projectDir,
    CLAUDE_PLUGIN_ROOT: file.pluginRoot,
    HOME: homeDir(),
  };
  // What follows `||`, or comes of a substitution, may well make up for a missing file.
  if (/\|\||\$\(|`|\$\{\w+\W[^}]*\}|\$\{\}|\$\{[^}]*$/.test(command)) return [];
  const entries = parse(command, (name) => known[name] ?? UNKNOWN);
  const end = entries.findIndex((entry) => typeof entry !== 'string');
  const words = (end === -1 ? entries : entries.slice(0, end)) as string[];
  const start = words.findIndex((word) => !/^\w+=/.test(word));
  return start === -1 ? [] : words.slice(start).map((word) => word.replace(/^~(?=\/)/, homeDir()));
}

function checkProgram(
  [program, script]: readonly string[],
  { path }: HookFile,
  projectDir: string,
): Finding[] {
  if (!program || program.includes(UNKNOWN) || SHELL_WORDS.has(program)) return [];
  const missing = (file: string): Finding[] => {
    const fix =
      basename(file) === 'hook.cjs'
        ? 'Restore it with: npx @hooks/install update'
        : 'Restore it, or remove the handler.';
    return [error(`The script ${file} is missing.`, fix, path)];
  };
  if (/[\\/]/.test(program)) {
    const file = resolve(projectDir, program);
    if (!existsSync(file)) return missing(file);
    if (!which.sync(file, { nothrow: true }))
      return [error(`${file} is not executable.`, 'Make it so with chmod +x.', path)];
  } else if (!which.sync(program, { nothrow: true })) {
    return [
      error(
        `${program} is not on PATH.`,
        `Install ${program}, and start Claude Code from a shell that finds it.`,
        path,
      ),
    ];
  }
  const isFile =
    script !== undefined &&
    INTERPRETER.test(basename(program)) &&
    /^[^-\0][^\0]*[./][^\0]*$/.test(script);
  return isFile && !existsSync(resolve(projectDir, script))
    ? missing(resolve(projectDir, script))
    : [];
}
