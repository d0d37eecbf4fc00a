import { counted, shorten } from '@hooks/core';
import { gitFields, gitOutput } from '@hooks/repo';
import { noContents } from '../disk/contents.ts';
import { examples } from '../policy/wording.ts';
import type { Step } from './step.ts';

/** A branch, or a detached HEAD, lets go of `tip`. Reports the commits that nothing else holds. */
export async function leaveCommits(
  { repository, invocation, findings }: Step,
  branch: string | undefined,
  tip: string | undefined,
  newTip?: string,
): Promise<void> {
  if (tip === undefined) return;
  const { root, dropped, kept } = repository;
  if (branch !== undefined) dropped.push(branch);
  if (newTip !== undefined) kept.push(newTip);
  const others = [
    ...dropped.map((name) => `--exclude=${name}`),
    '--branches',
    '--tags',
    '--remotes',
    ...kept,
  ];
  const lines = await gitOutput(root, [
    'rev-list',
    '--boundary',
    '--format=%m%H %s',
    tip,
    '--not',
    ...others,
    '--',
  ]);
  const commits = [...(lines ?? '').matchAll(/^([>-])(\w+) (.*)$/gm)];
  const subjects = commits
    .filter(([, mark]) => mark === '>')
    .map(([, , , subject = '']) => `"${shorten(subject, 50)}"`);
  const bases = commits.filter(([, mark]) => mark === '-').map(([, , hash = '']) => hash);
  if (subjects.length === 0) return;

  const name = branch ?? 'detached';
  const isMerged = await isSquashed(root, tip, bases, others);
  findings.push({
    verdict: isMerged ? 'nothing' : 'ask',
    invocation,
    rule: isMerged ? 'another branch has the same changes' : 'commits that nothing else holds',
    stake: `drop ${counted(subjects.length, 'commit')} of ${branch ?? 'a detached HEAD'} that no other branch, tag or remote has (${examples(subjects)})`,
    advice: `Safe way: keep a ref first, as in \`git tag archive/${tip.slice(0, 7)} ${tip.slice(0, 7)}\`.`,
    loss: {
      fate: 'delete',
      paths: [],
      contents: noContents(),
      objects: [{ kind: 'branch', root, name, hash: tip, bases }],
    },
  });
}

const COMMITS_SEARCHED = 500;

/** After a squash or a rebase, other commits hold every file as the branch left it. */
async function isSquashed(
  root: string,
  tip: string,
  [base]: string[],
  others: string[],
): Promise<boolean> {
  if (base === undefined) return false;
  const raw = ['--raw', '-z', '--no-abbrev', '--no-renames'];
  const own = versionsIn(await gitFields(root, ['diff-tree', '-r', ...raw, base, tip]));
  if (own.length === 0) return false;
  const log = [
    'log',
    ...raw,
    '--format=',
    `--max-count=${COMMITS_SEARCHED}`,
    `^${base}`,
    ...others,
    '--',
  ];
  const elsewhere = new Set(versionsIn(await gitFields(root, log)));
  return own.every((version) => elsewhere.has(version));
}

/** `<hash> <path>` for each file in git's raw diff output. */
function versionsIn(fields: readonly string[] = []): string[] {
  return fields.flatMap((field, at) =>
    at % 2 === 0 ? `${field.split(' ')[3]} ${fields[at + 1]}` : [],
  );
}
