import { basename, dirname } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import type { Context } from '@hooks/core';
import { runProcess, type RunResult } from '@hooks/repo';
import { argumentsOf, failureOf, runSettings, type Folder } from '@hooks/tools';
import { withLineEndsOf } from '../files/source.ts';
import { failed, SKIPPED, type Outcome, type Problem } from '../outcome.ts';
import type { Choice } from './choose.ts';
import type { Command } from './formatter.ts';

const MAX_PASSES = 5;

/** Formats through stdin, so that the program never touches a file. */
export async function formatWithProgram(
  { formatter: { name }, folder, flags }: Choice,
  command: Command,
  { file, text, folders }: { file: string; text: string; folders: Folder[] },
  context: Context,
): Promise<Outcome> {
  const { check, explains, newerFlag } = command;
  const settings = runSettings(context, folder.path, {
    from: dirname(file),
    variables: command.env,
  });
  const run = (args: string[], input = text): Promise<RunResult> =>
    runProcess(command.program, args, { ...settings, input });
  const declined = ({ ok, stderr }: RunResult): boolean =>
    !ok && command.declines?.test(stripVTControlCharacters(stderr)) === true;

  if (check?.when === 'before' && declined(await run(check.args(file)))) return SKIPPED;
  const args = [...(await command.args(file, folders)), ...argumentsOf(flags)];
  let result = await run(args);
  if (!result.ok && newerFlag && result.stderr.includes(newerFlag.slice(1))) {
    result = await run(args.filter((arg) => arg !== newerFlag));
  }

  let input = text;
  for (let pass = 1; command.untilStable && pass < MAX_PASSES; pass++) {
    if (!result.ok || result.stdout === input) break;
    input = result.stdout;
    result = await run(args, input);
  }

  if (result.ending === 'notStarted') {
    const message = `This project uses ${name}, but ${command.program} is not installed.`;
    return command.optional ? SKIPPED : { kind: 'failed', message };
  }
  if (declined(result)) return SKIPPED;
  if (!result.ok) {
    if (explains?.stderr.test(result.stderr)) return { kind: 'failed', message: explains.message };
    const asksAgain = check?.when === 'failed' && result.ending === 'exited';
    const { stderr } = asksAgain ? await run(check.args(file)) : result;
    return syntaxErrorIn(stderr, command, file) ?? failed(failureOf(name, result));
  }
  const output = command.mend ? command.mend(result.stdout, text) : result.stdout;
  if (output === undefined || result.truncated) return SKIPPED;
  const isSet = command.setsLineEnds?.some((sign) => folders.some(sign));
  return { kind: 'formatted', text: isSet ? output : withLineEndsOf(text, output) };
}

function syntaxErrorIn(stderr: string, command: Command, file: string): Problem | undefined {
  const found = command.syntaxError?.exec(stripVTControlCharacters(stderr))?.groups;
  // An error in another file is an error in the config.
  if (!found || !(found['file'] ?? file).endsWith(basename(file))) return undefined;
  return { kind: 'syntaxError', line: Number(found['line']), message: found['message'] ?? '' };
}
