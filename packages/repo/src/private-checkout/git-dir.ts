import { copyFileSync, existsSync, readdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { makePrivateDir, removeTree } from '@hooks/core';
import { currentBranch, type Checkout } from '../git/checkout.ts';
import { gitText, splitZ } from '../git/run.ts';

/** Settings that describe the live repository's own layout, or that are already resolved. */
const NOT_COPIED =
  /^(?:include(?:if)?\.|extensions\.(?!objectformat|partialclone)|core\.(?:worktree|hookspath)$)/;
const OVERRIDES = `[core]
repositoryformatversion = 1
bare = false
fsmonitor =
ignorestat = false
splitindex = false
[submodule] recurse = false
[gc] auto = 0
[maintenance] auto = false
`;
const COPIED_FILES = ['shallow', 'info/exclude', 'info/attributes', 'info/sparse-checkout'];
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
  const config = splitZ(settings).map((entry) => settingOf(entry, live));
  writeFileSync(at('config'), config.join('') + OVERRIDES, { mode: 0o600 });

  const branch = `refs/heads/${currentBranch(live) ?? 'detached'}`;
  const others = refs.split('\n').filter((line) => line && !line.endsWith(` ${branch}`));
  const lines = commit ? [...others, `${commit} ${branch}`] : others;
  writeFileSync(at('packed-refs'), lines.map((line) => `${line}\n`).join(''));
  writeFileSync(at('HEAD'), `ref: ${branch}\n`);

  for (const name of COPIED_FILES) {
    const file = join(name === 'info/sparse-checkout' ? live.gitDir : live.commonDir, name);
    if (existsSync(file)) copyFileSync(file, at(name));
  }
  for (const name of FILTER_FOLDERS) {
    const folder = join(live.commonDir, name);
    if (existsSync(folder)) symlinkSync(folder, at(name), 'junction');
  }
}

/** An entry of `git config --list -z`, as a file has it. */
function settingOf(entry: string, { commonDir }: Checkout): string {
  const [key = '', ...lines] = entry.split('\n');
  if (NOT_COPIED.test(key)) return '';
  const value = lines.length === 0 ? 'true' : lines.join('\n');
  const [section, ...rest] = key.split('.');
  const name = rest.pop();
  const subsection = rest.length === 0 ? '' : ` ${quoted(rest.join('.'))}`;
  const text = key === 'lfs.storage' ? resolve(commonDir, value) : value;
  return `[${section}${subsection}] ${name} = ${quoted(text)}\n`;
}

function quoted(text: string): string {
  return `"${text.replace(/["\\]/g, '\\$&').replaceAll('\n', '\\n')}"`;
}
