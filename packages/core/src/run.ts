import { dirname } from 'node:path';
import type { Pack } from './pack.ts';
import { decide } from './runner/decide.ts';
import { answerOnce, isSkipped } from './runner/main.ts';
import { render } from './runner/render.ts';
import type { Member } from './runner/steps.ts';

/** Runs a pack as this process, with no build step: as a hook or, given arguments, its commands. */
export function run<Options>(pack: Pack<Options>): Promise<void> {
  return runAlone({ pack, packDir: dirname(process.argv[1] ?? '.') });
}

export async function runAlone(member: Member): Promise<void> {
  const args = process.argv.slice(2);
  if (args.length > 0) {
    const { runCommandLine } = await import('./runner/command-line.ts');
    process.exitCode = await runCommandLine(member, args);
  } else if (!isSkipped(member.pack.name)) {
    await answerOnce(async (read, signal) => {
      const { event, verdicts, finish } = await decide([member], read, { signal });
      return { finish, text: (more) => render({ event, verdicts: [...verdicts, ...more] }) };
    });
  }
}
