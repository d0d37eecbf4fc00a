import { resolve } from 'node:path';
import { orAllOthers, pathMatcher } from '@hooks/core';
import type { Folder } from '../folder.ts';
import { scriptsIn, type Script } from './sources.ts';

/** How a project calls a tool. In the lists of flags, `=` marks one that takes a value, or only that value. */
export interface Usage {
  readonly program: string;
  readonly subcommands?: readonly string[];
  /** The ids of its ready-made hooks for pre-commit. */
  readonly hooks?: readonly string[];
  /** The flags that shape its result. */
  readonly settings?: string;
  /** The flags that do not. */
  readonly others?: string;
  /** Given no path, it takes the whole folder. */
  readonly takesFolder?: boolean;
}

export type Flag = readonly [name: string, value?: string];

/** One call of a tool, in a package script, a task file, a workflow or a commit hook. */
export interface ProjectCommand {
  readonly dir: string;
  readonly settings: readonly Flag[];
  readonly operands: readonly string[];
  /** It names no files, as a script does that others add to. */
  readonly isPartial: boolean;
  /** False too where it has a flag or a variable whose meaning is not known. */
  readonly covers: (file: string) => boolean;
}

const WORD = /(?:"[^"\n]*"|'[^'\n]*'|\$\([^)\n]*\)|[^\s"';&|])+|[;&|\n]+/g;
/** What may come before a program: YAML's marks, a variable, a flag or a launcher. */
const PREFIX =
  /^(?:run:|cmd:|\w+=.*|[$+-].*|[bp]?npx|bunx|uvx?|p?npm|yarn|bun|exec|dlx|run|poetry|pipenv|pdm|hatch|python3?|cross-env)$/;

/** The project's own calls of a tool, from the nearest folder first. */
export async function commandsOf(
  usage: Usage | undefined,
  folders: Folder[],
): Promise<ProjectCommand[]> {
  if (!usage) return [];
  const callsOf = async (folder: Folder): Promise<ProjectCommand[]> => {
    const scripts = await scriptsIn(folder, [usage.program, ...(usage.hooks ?? [])]);
    return scripts.flatMap((script) => callsIn(script, usage, folder.path));
  };
  const found = await Promise.all(folders.map((it) => it.once(usage, () => callsOf(it))));
  return found.flat().filter(({ isPartial, settings }) => !isPartial || settings.length > 0);
}

/** Flags as a program takes them. */
export function argumentsOf(flags: readonly Flag[]): string[] {
  return flags.flatMap(([flag, value]) =>
    value === undefined ? flag : flag.startsWith('--') ? `${flag}=${value}` : [flag, value],
  );
}

function callsIn(script: Script, usage: Usage, home: string): ProjectCommand[] {
  if (script.hookId !== undefined) {
    const args = script.text.split(/\s+/).filter(Boolean);
    return usage.hooks?.includes(script.hookId) ? [commandOf(args, usage, home, script)] : [];
  }
  const lines = script.text.replace(/\\\r?\n/g, ' ').split('\n');
  return lines
    .filter((line) => line.includes(usage.program))
    .flatMap((line) => {
      let dir = home;
      return simpleCommandsIn(line).flatMap((words) => {
        const start = words.findIndex((word) => !PREFIX.test(word));
        const [program = '', ...args] = start < 0 ? [] : words.slice(start);
        if (program === 'cd') dir = resolve(dir, args[0] ?? '.');
        if (program.replace(/^.*\/|@.*/g, '') !== usage.program) return [];
        // `cargo +nightly fmt`
        if (args[0]?.startsWith('+')) args.shift();
        if (usage.subcommands && !usage.subcommands.includes(args.shift() ?? '')) return [];
        return [commandOf(args, usage, dir, script)];
      });
    });
}

function simpleCommandsIn(line: string): string[][] {
  const commands: string[][] = [[]];
  for (const [word] of line.replace(/^\s*@|(?:^|\s)(?:#|\d?>).*/g, '').matchAll(WORD)) {
    if (/^[;&|]/.test(word)) commands.push([]);
    else commands.at(-1)?.push(word.replace(/"([^"]*)"|'([^']*)'/g, '$1$2'));
  }
  return commands;
}

function commandOf(args: string[], usage: Usage, dir: string, { isGiven }: Script): ProjectCommand {
  const [shaping = [], others = []] = [usage.settings, usage.others].map((it) => it?.split(/\s+/));
  const known = new Set([...shaping, ...others, '--']);
  const settings: Flag[] = [];
  const operands: string[] = [];
  let isUnderstood = !args.some((word) => word.includes('$'));
  for (let word = args.shift(); word !== undefined; word = args.shift()) {
    const [, name, attached] = /^(--[\w-]*|-[a-z]+)=?(.+)?$/i.exec(word) ?? [];
    if (name === undefined) {
      operands.push(word);
      continue;
    }
    const takesValue = [...known].some((flag) => flag.startsWith(`${name}=`));
    const value = attached ?? (takesValue ? args.shift() : undefined);
    if (shaping.includes(takesValue ? `${name}=` : name)) {
      if (!value?.includes('$')) settings.push(value === undefined ? [name] : [name, value]);
    } else isUnderstood &&= [name, `${name}=`, `${name}=${value}`].some((flag) => known.has(flag));
  }
  const isPartial = operands.length === 0 && !isGiven && !usage.takesFolder;
  // Unlike in .gitignore, a bare name is one in this very folder.
  const paths = operands.map((path) => path.replace(/^(!?)(?![!/])/, '$1./'));
  const isNamed = (file: string): boolean =>
    pathMatcher(paths.length > 0 ? orAllOthers(paths) : ['.'], dir).matches(file);
  return {
    dir,
    settings,
    operands,
    isPartial,
    covers: (file) => isUnderstood && !isPartial && (isGiven ?? isNamed)(file),
  };
}
