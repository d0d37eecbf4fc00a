import type { Inner } from '../shell.ts';
import type { Word, Wrapped } from '../types.ts';
import { word } from '../word.ts';

const RUNS_SCRIPT = /^(?:cd \S+ *(?:&&|;) *)?(?=(?:npm|pnpm|yarn|bun|make)(?: |$))/;

/**
 * A command that runs in a container or on another machine. The package scripts and Makefile there
 * are the project's own, so those are looked up here.
 */
export function runsElsewhere(
  command: Wrapped['command'],
  via: NonNullable<Inner['via']>,
  env: Wrapped['env'] = {},
): Inner {
  const script = 'text' in command ? command : scriptIn(command);
  const [first] = [script ?? command].flat();
  if (!RUNS_SCRIPT.test(first?.text ?? '')) return { command, via, env, elsewhere: true };
  return {
    command: script ? word(script.text.replace(RUNS_SCRIPT, ''), script) : command,
    via,
    env,
    elsewhere: true,
    sameFiles: true,
    cwd: word(via.project ?? '.'),
  };
}

function scriptIn([shell, flag, script]: readonly Word[]): Word | undefined {
  return /^(?:ba)?sh -l?c$/.test(`${shell?.text} ${flag?.text}`) ? script : undefined;
}

/** `NAME=value` arguments as variables. */
export function assignments(words: readonly Word[]): Record<string, Word> {
  const entries = words.flatMap((each) => {
    const [, name, value = ''] = /^(\w+)=(.*)/s.exec(each.text) ?? [];
    return name ? [[name, word(value, each)] as const] : [];
  });
  return Object.fromEntries(entries);
}
