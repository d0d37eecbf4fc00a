import { gitOutput } from '@hooks/repo';
import { gitCall, joinWords, word, type Invocation, type Wrapped } from '@hooks/shell';
import { quoted } from '../paths.ts';

/** What a git alias, such as `nuke = !git reset --hard && git clean -fd`, would run. */
export async function expandAlias(invocation: Invocation): Promise<Wrapped | undefined> {
  const call = gitCall(invocation);
  if (call?.cwd.value === undefined || invocation.elsewhere) return undefined;
  const { subcommand, args, cwd, config } = call;
  // Git refuses an alias that leads back to itself.
  if (invocation.via.some((via) => gitCall(via.invocation)?.subcommand === subcommand))
    return undefined;

  const key = `alias.${subcommand}`;
  const inline = config
    .findLast(({ text }) => text.startsWith(`${key}=`))
    ?.text.slice(key.length + 1);
  const alias = inline ?? (await gitOutput(cwd.text, ['config', '--get', key]));
  if (!alias) return undefined;
  const isShell = alias.startsWith('!');
  const top = isShell ? await gitOutput(cwd.text, ['rev-parse', '--show-toplevel']) : undefined;
  const words = args.map((arg) => word(quoted(arg.text), arg));
  return {
    command: joinWords([word(isShell ? alias.slice(1) : `git ${alias}`), ...words]),
    cwd: top === undefined ? cwd : word(top),
  };
}
