// The user's aliases, functions and options, from the snapshot that the client runs first.
import { usesFiles } from '../files/intents.ts';
import type { Follower } from '../follow.ts';
import type { ReadOptions } from '../types.ts';
import { among, word } from '../word.ts';

/** A longer function belongs to a tool such as nvm, and is a program like any other. */
const MAX_LENGTH = 2000;
/** Aliases of these, as of the programs that use files, only add colours or questions. */
const PLAIN = 'ls echo printf pwd which';

/** What the command's own shell would run for a name that is an alias or a function. */
export const fromProfile: Follower = ({ name, program, args, via }, { options }) => {
  const isClients = via.every((step) => among('script alias', step.kind) && step.name !== program);
  if (!isClients || !/^\w[\w-]*$/.test(name.text) || usesFiles(program) || among(PLAIN, program))
    return undefined;
  const file = options.snapshot?.();
  if (!file || via.some((step) => step.file !== file)) return undefined;
  const snapshot = options.fs.read(file) ?? '';
  const alias = new RegExp(`^alias -- ${program}=(.+)`, 'm').exec(snapshot)?.[1];
  // As bash writes a function, and as zsh does.
  const forms = `^eval \\$'${program} \\(\\).*|^${program} \\(\\) \\{$[^]*?^\\}`;
  const definition = new RegExp(forms, 'm').exec(snapshot)?.[0];
  const text = alias
    ? alias.replace(/'([^']*)'|\\(.)/g, '$1$2')
    : definition && definition.length <= MAX_LENGTH && `${definition}\n${program}`;
  if (!text) return undefined;
  return {
    command: word(`${text} "$@"`),
    dialect: options.dialect,
    parameters: [name, ...args],
    via: { kind: alias ? 'alias' : 'script', name: program, file },
  };
};

/** The options that change what a glob picks. */
export function profileOptions({ snapshot, fs }: ReadOptions): string[] {
  const file = snapshot?.();
  const set = /(?<=^(?:shopt -s|setopt) )(?:dotglob|globdots|nocaseglob|nullglob)$/gm;
  return (file && fs.read(file)?.match(set)) || [];
}
