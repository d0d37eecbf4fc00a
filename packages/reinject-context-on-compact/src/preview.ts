import { existsSync, readdirSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { userConfigDir, type CommandContext } from '@hooks/core';
import { briefing } from './briefing.ts';
import type { Options } from './options.ts';

/** The client cuts a longer folder name here, and adds a hash. */
const MAX_NAME_LENGTH = 200;

export async function preview(options: Options, context: CommandContext): Promise<void> {
  const { projectDir, print } = context;
  const transcript = latestTranscript(projectDir) ?? '';
  const session_id = basename(transcript, '.jsonl') || 'none';
  const input = { session_id, transcript_path: transcript, cwd: projectDir };
  const text = await briefing(input, options, { ...context, dryRun: true });
  if (transcript === '') print('This project has no conversation yet.');
  if (text !== '') print(text);
}

function latestTranscript(projectDir: string): string | undefined {
  const name = projectDir.replace(/[^a-zA-Z0-9]/g, '-');
  const projects = join(userConfigDir(), 'projects');
  const isOurs = (each: string): boolean =>
    name.length > MAX_NAME_LENGTH ? each.startsWith(name.slice(0, MAX_NAME_LENGTH)) : each === name;
  return (existsSync(projects) ? readdirSync(projects) : [])
    .filter(isOurs)
    .flatMap((dir) => readdirSync(join(projects, dir)).map((file) => join(projects, dir, file)))
    .filter((path) => path.endsWith('.jsonl'))
    .map((path) => ({ path, at: statSync(path).mtimeMs }))
    .sort((a, b) => b.at - a.at)[0]?.path;
}
