import { parseFlags, type GitCall } from '@hooks/shell';
import type { Files } from '../secrets/draft.ts';
import { isQuestion } from './answers.ts';
import { branch, checkout } from './branches.ts';
import { add, combine, commit, remove, reset, restore } from './commits.ts';
import type { Repository } from './repository.ts';

/** One git call, with the repository and the files as it would find them. */
export interface Step extends GitCall {
  readonly repository: Repository;
  readonly files: Files;
}

/** The git commands that change what a later push does. */
const PLAYERS = new Map<string, (step: Step) => void>([
  ['checkout', checkout],
  ['switch', checkout],
  ['branch', branch],
  ['add', add],
  ['rm', remove],
  ['restore', restore],
  ['commit', commit],
  ['reset', reset],
  ['merge', combine],
  ['cherry-pick', combine],
  ['rebase', combine],
  ['fetch', fetch],
  ['pull', fetch],
  ['tag', tag],
  ['config', config],
  ['remote', remote],
]);

export function isReplayed({ subcommand }: GitCall): boolean {
  const isSpecial = ['push', 'init', 'clone', 'worktree'].includes(subcommand);
  return isSpecial || PLAYERS.has(subcommand) || isQuestion(subcommand);
}

export function replay(step: Step): void {
  PLAYERS.get(step.subcommand)?.(step);
}

function fetch({ repository }: Step): void {
  repository.store.isFetched = true;
}

function tag({ args, repository }: Step): void {
  const { operands, has } = parseFlags(args, { valued: '-m -F -u --message --file --local-user' });
  const [name, target] = operands.map(({ text }) => text);
  if (name === undefined || has('-d --delete -l --list -v --verify --contains --points-at')) return;
  repository.store.refs.set(`refs/tags/${name}`, repository.tipOf(target ?? 'HEAD'));
}

function config({ args, repository: { store } }: Step): void {
  const { operands, has } = parseFlags(args, { valued: '--type' });
  const words = operands.map(({ text }) => text);
  const [key, value] = /^(?:set|unset)$/.test(words[0] ?? '') ? words.slice(1) : words;
  if (!key?.includes('.') || has('-f --file --get --get-all --get-regexp')) return;
  if (words[0] === 'unset' || has('--unset --unset-all')) store.config.set(key, []);
  else if (value !== undefined && has('--add --append')) store.config.add(key, value);
  else if (value !== undefined) store.config.set(key, [value]);
}

function remote({ args, repository: { store } }: Step): void {
  const { operands, has } = parseFlags(args, { valued: '-t -m' });
  const [verb, name, url = ''] = operands.map(({ text }) => text);
  if (verb === 'update') store.isFetched = true;
  if (verb !== 'add') return;
  store.config.set(`remote.${name}.url`, [url]);
  const isMirror = has('--mirror') && !args.some(({ text }) => text === '--mirror=fetch');
  store.config.set(`remote.${name}.mirror`, [String(isMirror)]);
}
