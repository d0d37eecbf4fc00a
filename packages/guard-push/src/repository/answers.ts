import { UNKNOWN, type GitCall } from '@hooks/shell';
import type { Repository } from './repository.ts';

type Answer = (repository: Repository) => string;

const branch: Answer = (repository) => repository.branch ?? '';

/** The questions whose answers end up in a push, by their arguments. */
const ANSWERS = new Map<string, Answer>([
  ['branch --show-current', branch],
  ['symbolic-ref --short HEAD', branch],
  ['symbolic-ref HEAD --short', branch],
  ['symbolic-ref HEAD', (repository) => repository.refOf('HEAD') ?? ''],
  ['rev-parse --abbrev-ref HEAD', (repository) => repository.branch ?? 'HEAD'],
  ['rev-parse --abbrev-ref @', (repository) => repository.branch ?? 'HEAD'],
  ['rev-parse --show-toplevel', ({ store, root }) => (store.folder ? root : UNKNOWN)],
  ['remote', ({ store }) => store.config.remotes().join('\n') || UNKNOWN],
  // Which tag it names does not matter, only that it is no branch.
  ['describe --tags --abbrev=0', () => `refs/tags/${UNKNOWN}`],
  ['describe --abbrev=0 --tags', () => `refs/tags/${UNKNOWN}`],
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
  const answer = ANSWERS.get([subcommand, ...words].join(' '));
  return answer && `${answer(repository)}\n`;
}
