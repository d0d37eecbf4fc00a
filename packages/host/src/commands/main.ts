import { parseArgs } from 'node:util';
import { fieldOf, findProjectDir, messageOf } from '@hooks/core';
import { safeText } from '@hooks/core/runtime';
import type { Launch } from '../places.ts';
import { statusLine, statusOf, statusText } from './status.ts';

const USAGE = `Commands:
  allow [--always] '<command>'  Lets the guards pass that command once, or from now on
  status [--json | --line]      Shows which packs are on, and how the last turn ended`;

const FLAG = { type: 'boolean' } as const;

/** The commands of host.cjs. Gives the exit code. */
export async function runCommand(args: string[], launch: Launch): Promise<number> {
  const projectDir = findProjectDir(process.cwd());
  const options = { always: FLAG, json: FLAG, line: FLAG, help: FLAG };
  try {
    const { values, positionals } = parseArgs({ args, options, allowPositionals: true });
    const [verb, command, ...rest] = positionals;
    if (verb === 'status' && command === undefined) {
      const status = await statusOf(projectDir, launch);
      const textOf = values.line ? statusLine : statusText;
      console.log(safeText(values.json ? JSON.stringify(status, null, 2) : textOf(status)));
      // The client hides a status line whose command fails.
      return status.ok || values.line ? 0 : 1;
    }
    if (verb === 'allow' && command?.trim() && rest.length === 0) {
      const { allow } = await import('./allow.ts');
      console.log(safeText(await allow(command, values.always ?? false, projectDir, launch)));
      return 0;
    }
    console[values.help ? 'log' : 'error'](USAGE);
    return values.help ? 0 : 2;
  } catch (error) {
    const isMisuse = String(fieldOf(error, 'code')).startsWith('ERR_PARSE_ARGS');
    console.error(safeText(messageOf(error) + (isMisuse ? `\n\n${USAGE}` : '')));
    return isMisuse ? 2 : 1;
  }
}
