// The formatters of the project's root and of the folders right below it.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { pathWithin, type Context } from '@hooks/core';
import { Project, Workers } from '@hooks/tools';
import { chooseFormatter } from './formatters/choose.ts';
import { prettier } from './formatters/web.ts';
import type { Options } from './options.ts';
import { locatePrettier, PACK } from './prettier/client.ts';

const MAX_EARLY_WORKERS = 2;

/** Starts Prettier ahead of the first edit. */
export async function warmUp({ fallback }: Options, context: Context): Promise<void> {
  const project = new Project(context.projectDir);
  const dirs = new Set<string | undefined>();
  for (const file of project.samples(['ts'])) {
    const folders = project.foldersAbove(file);
    const choice = await chooseFormatter(file, folders);
    if (choice) dirs.add(choice.formatter.command ? undefined : locatePrettier(folders, context));
  }
  const isNodeProject = existsSync(join(project.root, 'package.json'));
  if (dirs.size === 0 && fallback && isNodeProject) dirs.add(context.extra('prettier'));
  const found = [...dirs].filter((dir) => dir !== undefined);
  new Workers(PACK, context).warmUp(found.slice(0, MAX_EARLY_WORKERS));
}

export async function describe(options: Options, context: Context): Promise<string[]> {
  const project = new Project(context.projectDir);
  const when = options.when === 'edit' ? 'after each edit' : 'at Stop';
  const lines = new Set([
    ...options.formatters.map(
      ({ glob, command }) => `Formats ${glob} with \`${command}\` ${when}.`,
    ),
    ...options.stopCommands.map(
      ({ command, cwd }) => `Runs \`${command}\` in ${cwd ?? '.'} at Stop.`,
    ),
  ]);
  for (const file of project.samples(['ts', 'md', 'py', 'go', 'rs', 'sh', 'c'])) {
    const folders = project.foldersAbove(file);
    const { formatter, folder } = (await chooseFormatter(file, folders)) ?? {};
    if (!formatter || !folder) continue;
    const dir = pathWithin(project.root, folder.path);
    const isMissing = formatter === prettier && !locatePrettier(folders, context);
    const proviso = isMissing ? ', once it is installed' : '';
    lines.add(`Formats ${dir ? `${dir}/ ` : ''}with ${formatter.name} ${when}${proviso}.`);
  }
  if (lines.size > 0) return [...lines];
  return options.fallback && context.extra('prettier')
    ? ['No formatter found. Our Prettier formats source files that are new or were already clean.']
    : ['No formatter found, so nothing is formatted.'];
}
