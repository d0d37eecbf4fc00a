import { gitCall } from '../git/call.ts';
import type { AskGit, Invocation } from '../types.ts';

/**
 * The git commands that we run in order to learn what feeds a delete, each with the only flags
 * that it may have. None of them writes, reaches the network or starts a program of its choice.
 */
const LISTINGS = new Map([
  [
    'ls-files',
    /^(?:-[cdimoz]+|--(?:cached|deleted|ignored|modified|others|directory|no-empty-directory|full-name|exclude-standard|exclude=.*))$/,
  ],
  ['diff', /^(?:-z|--(?:name-only|cached|staged|relative|no-renames|diff-filter=\w+))$/],
  ['status', /^(?:-[sz]+|-u\w*|--(?:porcelain|short|ignored))$/],
  [
    'rev-parse',
    /^--(?:show-(?:toplevel|cdup|prefix)|git-(?:common-)?dir|abbrev-ref|short|verify)$/,
  ],
  ['merge-base', /^--fork-point$/],
  ['branch', /^(?:-v+|--(?:list|merged|no-merged|show-current|no-color|format=.*))$/],
  ['for-each-ref', /^--(?:merged|no-merged|format)(?:=.*)?$/],
]);

export async function outputOfGit(
  invocation: Invocation,
  askGit: AskGit,
): Promise<string | undefined> {
  const call = gitCall(invocation);
  const allowed = call && LISTINGS.get(call.subcommand);
  if (!call || !allowed || invocation.elsewhere || call.gitDir || call.workTree) return undefined;
  if ([call.cwd, ...call.args].some(({ value }) => value === undefined)) return undefined;

  const args = call.args.map(({ text }) => text);
  const flags = args
    .slice(0, args.includes('--') ? args.indexOf('--') : undefined)
    .filter((arg) => arg.startsWith('-'));
  if (!flags.every((flag) => allowed.test(flag))) return undefined;
  // Otherwise `diff` may run a driver, and `branch` would create one.
  if (call.subcommand === 'diff' && !flags.includes('--name-only')) return undefined;
  const isListing =
    flags.length === args.length ||
    flags.some((flag) => /list|merged/.test(flag) && !flag.includes('='));
  if (call.subcommand === 'branch' && !isListing) return undefined;

  return askGit(call.cwd.text, [call.subcommand, ...args]);
}
