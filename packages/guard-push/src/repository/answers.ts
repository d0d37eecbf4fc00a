import { UNKNOWN, type GitCall } from '@hooks/shell';
import type { Repository } from './repository.ts';

type Answer = (repository: Repository) => string;

const branch: Answer = (repository) => repository.branch ?? '';
const head: Answer = (repository) => repository.branch ?? 'HEAD';

function defaultBranch(prefix: string): Answer {
  return ({ defaults: [only = UNKNOWN, another] }) => prefix + (another ? UNKNOWN : only);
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

export function isQuestion(subcommand: string): boolean {
  return [...ANSWERS.keys()].some((question) => question.split(' ')[0] === subcommand);
}

/** What a git call would print, where the model knows. */
export function answerOf(
  { subcommand, args }: GitCall,
  repository: Repository,
): string | undefined {
  const words = args.map(({ text }) => text).filter((text) => !/^(?:-q|--quiet)$/.test(text));
  const flags = words.filter((text) => text.startsWith('-')).sort();
  const operands = words.filter((text) => !flags.includes(text));
  const answer = ANSWERS.get([subcommand, ...operands, ...flags].join(' '));
  return answer && `${answer(repository)}\n`;
}
