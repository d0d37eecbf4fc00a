import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { messageOf } from '@hooks/core';
import { install, remove } from './actions.ts';
import { placeFor, type Flags } from './place.ts';
import { sourceIn } from './source.ts';
import { fail, runProgram, UsageError } from './terminal.ts';

const SETUP_HELP = `
Setup:
  install [--user | --local] [--dry-run] [--force]  Registers this version with Claude Code
  remove [--user | --local] [--dry-run]             Takes it out again
  With --agent codex,copilot,gemini,qwen,opencode, both are for those agents`;

/** The command line of one pack's package: install, remove, and the pack's own commands. */
export async function runPackBin(packageDir: string): Promise<void> {
  const [verb = '--help', ...args] = process.argv.slice(2);
  try {
    const source = sourceIn(packageDir);
    if (!source) throw new Error(`${packageDir} holds no built pack. Install the package again.`);
    const hook = join(source.hookDir, 'hook.cjs');
    if (verb === '--version') return console.log(source.manifest.version);
    if ([verb, ...args].some((arg) => arg === '--help' || arg === '-h')) {
      runProgram(hook, ['--help']);
      return console.log(SETUP_HELP);
    }
    if (verb !== 'install' && verb !== 'remove') return runProgram(hook, [verb, ...args]);
    const flags = flagsIn(args);
    if (verb === 'install') await install(placeFor(flags), [source], flags);
    else await remove(placeFor(flags), [source.manifest.name], flags);
  } catch (error) {
    fail(error);
  }
}

function flagsIn(args: string[]): Flags {
  const flag = { type: 'boolean' } as const;
  try {
    const { values } = parseArgs({
      args,
      options: { user: flag, local: flag, force: flag, agent: { type: 'string' }, 'dry-run': flag },
    });
    return { ...values, dryRun: values['dry-run'] };
  } catch (error) {
    throw new UsageError(`${messageOf(error)}\nSee --help.`);
  }
}
