import type { GitName, GitOperation } from '@hooks/shell';
import { branch, checkout } from './branches.ts';
import { add, combine, commit, remove, reset, restore } from './commits.ts';
import type { Step } from './repository.ts';

/** The git commands that change what a later push does. */
const REPLAYS: { readonly [Name in GitName]?: (step: Step<Name>) => void } = {
  add,
  branch,
  checkout,
  'cherry-pick': combine,
  commit,
  config,
  fetch,
  merge: combine,
  pull: fetch,
  rebase: combine,
  'remote add': addRemote,
  'remote update': fetch,
  reset,
  restore,
  rm: remove,
  switch: checkout,
  tag,
};

export function isReplayed({ name }: GitOperation): boolean {
  return name === 'push' || name in REPLAYS;
}

export function replay<Name extends GitName>(step: Step<Name>): void {
  REPLAYS[step.git.name]?.(step);
}

function fetch({ repository }: Step): void {
  repository.store.isFetched = true;
}

function tag({ git: { operands, has }, repository }: Step<'tag'>): void {
  const [name, target] = operands.map(({ text }) => text);
  if (name === undefined || has('delete', 'list', 'verify', 'contains', 'points-at')) return;
  repository.store.refs.set(`refs/tags/${name}`, repository.tipOf(target ?? 'HEAD'));
}

function config({ git: { operands, has }, repository: { store } }: Step<'config'>): void {
  const words = operands.map(({ text }) => text);
  const [key, value] = /^(?:set|unset)$/.test(words[0] ?? '') ? words.slice(1) : words;
  if (!key?.includes('.') || has('file', 'get', 'get-all', 'get-regexp')) return;
  if (words[0] === 'unset' || has('unset', 'unset-all')) store.config.set(key, []);
  else if (value !== undefined && has('add', 'append')) store.config.add(key, value);
  else if (value !== undefined) store.config.set(key, [value]);
}

function addRemote({ git, repository: { store } }: Step<'remote add'>): void {
  const [name, url = ''] = git.operands.map(({ text }) => text);
  store.config.set(`remote.${name}.url`, [url]);
  const isMirror = git.has('mirror') && git.value('mirror')?.text !== 'fetch';
  store.config.set(`remote.${name}.mirror`, [String(isMirror)]);
}
