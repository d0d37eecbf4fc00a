import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { messageOf } from '@hooks/core';
import { install, placeFor, remove, type Flags } from './actions.ts';
import { sourceIn } from './copies/source.ts';
import { UsageError } from './errors.ts';
import { fail } from './output/terminal.ts';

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
    const wantsHelp = [verb, ...args].some((arg) => arg === '--help' || arg === '-h');
    if (verb === '--version') {
      console.log(source.manifest.version);
    } else if (wantsHelp) {
      runPackCommand(source.hookDir, ['--help']);
      console.log(SETUP_HELP);
    } else if (verb === 'install' || verb === 'remove') {
      const flags = flagsIn(args);
      if (verb === 'install') await install(placeFor(flags), [source], flags);
      else await remove(placeFor(flags), [source.manifest.name], flags);
    } else {
      runPackCommand(source.hookDir, [verb, ...args]);
    }
  } catch (error) {
    fail(error);
  }
}

/** Runs a command of the pack in a folder on this terminal, and takes on its exit code. */
export function runPackCommand(dir: string, args: readonly string[]): void {
  const { status } = spawnSync(process.execPath, [join(dir, 'hook.cjs'), ...args], {
    stdio: 'inherit',
  });
  process.exitCode = status ?? 1;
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
