import { parseFlags } from './flags.ts';
import type { Flags, Invocation, Word } from './types.ts';
import { among, word } from './word.ts';

export const DOCKERS = 'docker docker-compose podman podman-compose nerdctl sail';

const GLOBAL =
  '--context -c -H --host --config -l --log-level --tlscacert --tlscert --tlskey --connection --url';
const COMPOSE =
  '-f --file -p --project-name --env-file --profile --project-directory --ansi --progress --parallel';

export interface DockerCall {
  /** The flags before the command, such as `--context`. */
  readonly global: Flags;
  /** Compose's own flags, where the command is one of Compose's. */
  readonly compose: Flags | undefined;
  /** Such as `exec`, `volume` or `down`. `container exec` gives `exec`. */
  readonly verb: string;
  readonly args: readonly Word[];
}

/** Reads the flags that come before the command of Docker, Podman or Compose. */
export function dockerCall({ program, args }: Invocation): DockerCall | undefined {
  if (!among(DOCKERS, program)) return undefined;
  const all = /compose|sail/.test(program) ? [word('compose'), ...args] : args;
  const global = parseFlags(all, { valued: GLOBAL, stopAtOperand: true });
  const [first, ...rest] = global.operands;
  const compose =
    first?.text === 'compose'
      ? parseFlags(rest, { valued: COMPOSE, stopAtOperand: true })
      : undefined;
  const [verb, ...own] =
    compose?.operands ?? (first?.text === 'container' ? rest : global.operands);
  return verb && { global, compose, verb: verb.text, args: own };
}
