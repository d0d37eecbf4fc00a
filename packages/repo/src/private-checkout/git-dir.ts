import { copyFileSync, existsSync, readdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { makePrivateDir, removeTree } from '@hooks/core';
import { currentBranch, type Checkout } from '../git/checkout.ts';
import { gitText, splitZ } from '../git/run.ts';

/** Settings that describe the live repository's own layout, or that are already resolved. */
const NOT_COPIED =
  /^(?:include(?:if)?\.|extensions\.(?!objectformat|partialclone)|core\.(?:worktree|hookspath)$)/;
const OVERRIDES = [
  ['core.repositoryformatversion', '1'],
  ['core.bare', 'false'],
  ['core.fsmonitor', ''],
  ['core.ignorestat', 'false'],
  ['core.splitindex', 'false'],
  ['submodule.recurse', 'false'],
  ['gc.auto', '0'],
  ['maintenance.auto', 'false'],
] as const;
const SHOWN_REFS = ['refs/heads', 'refs/remotes', 'refs/tags'];
/** Where filters keep their contents and keys: Git LFS, git-crypt and transcrypt. */
const FILTER_FOLDERS = ['lfs', 'git-crypt', 'crypt'];

/**
 * Makes `root` a repository that looks like the live one. It is no linked worktree, which would share
 * the user's branches and stash.
 */
export async function writeGitDir(
  live: Checkout,
  root: string,
  commit: string | undefined,
): Promise<void> {
  const [settings, refs] = await Promise.all([
    // Read in the live checkout, where `includeIf` gives the right identity and signing key.
    gitText(live.root, ['config', '--list', '-z']),
    gitText(live.root, ['for-each-ref', '--format=%(objectname) %(refname)', ...SHOWN_REFS]),
  ]);
  const gitDir = join(root, '.git');
  const at = (name: string): string => join(gitDir, name);
  makePrivateDir(gitDir);
  for (const name of readdirSync(gitDir)) {
    if (name !== 'index') removeTree(at(name));
  }
  for (const name of ['objects/info', 'refs', 'info']) makePrivateDir(at(name));
  writeFileSync(at('objects/info/alternates'), `${join(live.commonDir, 'objects')}\n`);
  writeFileSync(at('config'), configText(live, settings), { mode: 0o600 });

  const branch = `refs/heads/${currentBranch(live) ?? 'detached'}`;
  const others = refs.split('\n').filter((line) => line && !line.endsWith(` ${branch}`));
  const lines = commit ? [...others, `${commit} ${branch}`] : others;
  writeFileSync(at('packed-refs'), lines.map((line) => `${line}\n`).join(''));
  writeFileSync(at('HEAD'), `ref: ${branch}\n`);

  const copies = [
    [live.commonDir, 'shallow'],
    [live.commonDir, 'info/exclude'],
    [live.commonDir, 'info/attributes'],
    [live.gitDir, 'info/sparse-checkout'],
  ] as const;
  for (const [dir, name] of copies) {
    if (existsSync(join(dir, name))) copyFileSync(join(dir, name), at(name));
  }
  for (const name of FILTER_FOLDERS) {
    const folder = join(live.commonDir, name);
    if (existsSync(folder)) symlinkSync(folder, at(name), 'junction');
  }
}

function configText({ commonDir }: Checkout, listing: string): string {
  const settings = splitZ(listing)
    .map((entry): readonly [string, string] => {
      const [key = '', ...lines] = entry.split('\n');
      const value = lines.length === 0 ? 'true' : lines.join('\n');
      return [key, key === 'lfs.storage' ? resolve(commonDir, value) : value];
    })
    .filter(([key]) => !NOT_COPIED.test(key));
  return [...settings, ...OVERRIDES]
    .map(([key, value]) => {
      const [section, ...rest] = key.split('.');
      const name = rest.pop();
      const subsection = rest.length === 0 ? '' : ` ${quoted(rest.join('.'))}`;
      return `[${section}${subsection}]\n\t${name} = ${quoted(value)}\n`;
    })
    .join('');
}

function quoted(text: string): string {
  return `"${text.replace(/["\\]/g, '\\$&').replaceAll('\n', '\\n')}"`;
}
