import { textsOf, UNKNOWN, type GitCall } from '@hooks/shell';
import type { Repository } from './repository.ts';

type Answer = (repository: Repository) => string;

const branch: Answer = (repository) => repository.branch ?? '';
const head: Answer = (repository) => repository.branch ?? 'HEAD';

function defaultBranch(prefix: string): Answer {
  return ({ store: { defaults } }) => prefix + (defaults.length === 1 ? defaults[0] : UNKNOWN);
}

/** The questions whose answers end up in a push, by their operands and then their flags, sorted. */
const ANSWERS = new Map<string, Answer>([
  ['branch --show-current', branch],
  ['symbolic-ref HEAD --short', branch],
  ['symbolic-ref HEAD', (repository) => repository.refOf('HEAD') ?? ''],
  ['symbolic-ref refs/remotes/origin/HEAD', defaultBranch('refs/remotes/origin/')],
  ['symbolic-ref refs/remotes/origin/HEAD --short', defaultBranch('origin/')],
  ['rev-parse origin/HEAD --abbrev-ref', defaultBranch('origin/')],
  ['rev-parse HEAD --abbrev-ref', head],
  ['rev-parse @ --abbrev-ref', head],
  ['rev-parse HEAD --abbrev-ref --symbolic-full-name', head],
  ['rev-parse --show-toplevel', ({ store, root }) => (store.folder ? root : UNKNOWN)],
  ['remote', ({ store }) => store.config.remotes().join('\n') || UNKNOWN],
  // Which tag it names does not matter, only that it is no branch.
  ...['', ' --tags', ' --abbrev=0', ' --abbrev=0 --tags', ' --exact-match --tags'].map(
    (flags) => [`describe${flags}`, () => `refs/tags/${UNKNOWN}`] as const,
  ),
]);

/** How to tell what a git call would print, where the model knows. */
export function answerTo(call: GitCall | undefined): Answer | undefined {
  const words = textsOf(call?.args ?? []).filter((text) => !/^(?:-q|--quiet)$/.test(text));
  const flags = words.filter((text) => text.startsWith('-')).sort();
  const operands = words.filter((text) => !text.startsWith('-'));
  return ANSWERS.get([call?.subcommand, ...operands, ...flags].join(' '));
}
