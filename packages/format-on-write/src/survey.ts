import { dirname, join } from 'node:path';
import { pathWithin, type Context } from '@hooks/core';
import { realPathOf } from '@hooks/repo';
import { Project, sampleFiles, warmUpWorker, type Folder } from '@hooks/tools';
import { chooseFormatter } from './formatters/choose.ts';
import type { Formatter } from './formatters/formatter.ts';
import { prettier } from './formatters/web.ts';
import type { Options } from './options.ts';
import { locatePrettier, PACK } from './prettier/client.ts';

const SAMPLES = ['ts', 'md', 'py', 'go', 'rs', 'sh', 'c'];
const MAX_EARLY_WORKERS = 2;

interface Finding {
  formatter: Formatter;
  folder: Folder;
  prettierDir: string | undefined;
}

/** Starts Prettier ahead of the first edit. */
export async function warmUp({ fallback }: Options, context: Context): Promise<void> {
  const project = new Project(realPathOf(context.projectDir));
  const { root } = project;
  const found = await survey(project, context, ['ts']);
  const dirs = new Set(found.map(({ prettierDir }) => prettierDir));
  const isNodeProject = project.foldersAbove(join(root, 'a.ts'))[0]?.names.has('package.json');
  if (found.length === 0 && fallback && isNodeProject) dirs.add(context.extra('prettier'));
  for (const toolDir of [...dirs].filter((dir) => dir !== undefined).slice(0, MAX_EARLY_WORKERS)) {
    warmUpWorker({ pack: PACK, root, toolDir }, context);
  }
}

export async function describe(options: Options, context: Context): Promise<string[]> {
  const project = new Project(realPathOf(context.projectDir));
  const when = options.when === 'edit' ? 'after each edit' : 'at Stop';
  const found = (await survey(project, context, SAMPLES)).map(
    ({ formatter, folder, prettierDir }) => {
      const dir = pathWithin(project.root, folder.path);
      const missing = formatter === prettier && !prettierDir ? ', once it is installed' : '';
      return `Formats ${dir ? `${dir}/ ` : ''}with ${formatter.name} ${when}${missing}.`;
    },
  );
  const lines = [
    ...options.formatters.map(
      ({ glob, command }) => `Formats ${glob} with \`${command}\` ${when}.`,
    ),
    ...options.stopCommands.map(
      ({ command, cwd = '.' }) => `Runs \`${command}\` in ${cwd} at Stop.`,
    ),
    ...new Set(found),
  ];
  if (lines.length > 0) return lines;
  return options.fallback && context.extra('prettier')
    ? ['No formatter found. Our Prettier formats source files that are new or were already clean.']
    : ['No formatter found, so nothing is formatted.'];
}

/** The formatters of the project's root and of the folders right below it. */
async function survey(project: Project, context: Context, samples: string[]): Promise<Finding[]> {
  const found: Finding[] = [];
  for (const file of sampleFiles(project.root, samples)) {
    const folders = project.foldersAbove(file);
    const choice = await chooseFormatter(file, folders);
    const isPrettier = choice?.formatter === prettier;
    const prettierDir = isPrettier ? locatePrettier(dirname(file), folders, context) : undefined;
    if (choice) found.push({ ...choice, prettierDir });
  }
  return found;
}
