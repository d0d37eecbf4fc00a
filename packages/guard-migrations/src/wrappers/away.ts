import { word, type Word, type Wrapped } from '@hooks/shell';

/**
 * A command that runs in a container or on another machine. The package scripts and Makefile there
 * are the project's own, so those are looked up here.
 */
export function runsAway(
  command: Wrapped['command'],
  env: Wrapped['env'] = {},
  project?: string,
): Wrapped {
  const text = 'text' in command ? command.text : (command[0]?.text ?? '');
  if (!/^(?:npm|pnpm|yarn|bun|make)(?: |$)/.test(text)) return { command, env, elsewhere: true };
  return { command, env, clearEnv: true, ...(project && { cwd: word(project) }) };
}

/** `NAME=value` arguments as variables. */
export function assignments(words: readonly Word[]): Record<string, Word> {
  const entries = words.flatMap((each) => {
    const [, name, value = ''] = /^(\w+)=(.*)/s.exec(each.text) ?? [];
    return name ? [[name, word(value, each)] as const] : [];
  });
  return Object.fromEntries(entries);
}
