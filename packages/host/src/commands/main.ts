import { parseArgs } from 'node:util';
import { findProjectDir, messageOf } from '@hooks/core';
import { safeText } from '@hooks/core/runtime';
import type { Launch } from '../places.ts';

const USAGE = `Commands:
  allow [--always] '<command>'  Lets the guards pass that command once, or from now on
  status [--json | --line]      Shows which packs are on, and how the last turn ended`;

const FLAG = { type: 'boolean' } as const;

/** The commands of host.cjs. Gives the exit code. */
export async function runCommand(args: string[], launch: Launch): Promise<number> {
  const projectDir = findProjectDir(process.cwd());
  let parsed;
  try {
    parsed = parseArgs({
      args,
      allowPositionals: true,
      options: { always: FLAG, json: FLAG, line: FLAG, help: FLAG },
    });
  } catch (error) {
    console.error(safeText(`${messageOf(error)}\n\n${USAGE}`));
    return 2;
  }
  const {
    values,
    positionals: [verb, command, ...rest],
  } = parsed;
  try {
    if (verb === 'status' && command === undefined) {
      const { statusLine, statusOf, statusText } = await import('./status.ts');
      const status = await statusOf(projectDir, launch);
      console.log(
        safeText(
          values.json
            ? JSON.stringify(status, null, 2)
            : values.line
              ? statusLine(status)
              : statusText(status),
        ),
      );
      // The client hides a status line whose command fails.
      return status.ok || values.line ? 0 : 1;
    }
    if (verb === 'allow' && command?.trim() && rest.length === 0) {
      console.log(
        safeText(
          await (
            await import('./allow.ts')
          ).allow(command, values.always ?? false, projectDir, launch),
        ),
      );
      return 0;
    }
  } catch (error) {
    console.error(safeText(messageOf(error)));
    return 1;
  }
  console[values.help ? 'log' : 'error'](USAGE);
  return values.help ? 0 : 2;
}
