// Places in which a program can be shown the earlier texts, since the user's files are never touched.
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, delimiter, dirname, join, relative } from 'node:path';
import { ancestorsOf, attempt, pathWithin, removeTree } from '@hooks/core';
import { findCheckout, headCommit, realPathOf, withPrivateCheckout } from '@hooks/repo';
import type { Setting, Versions } from './linter.ts';

type InCopy = <Result>(
  setting: Setting,
  earlier: Versions,
  work: (root: string, env?: NodeJS.ProcessEnv) => Promise<Result>,
) => Promise<Result>;

/** Real folders down to the changed files, and links to all else. That is enough to lint a file. */
export const inMirror: InCopy = async ({ root }, earlier, work) => {
  const temp = realPathOf(mkdtempSync(join(tmpdir(), 'lint-on-write-')));
  const mirrored = (path: string): string => join(temp, basename(root), relative(root, path));
  const above = [...earlier.keys()].flatMap((file) => ancestorsOf(dirname(file)));
  const folders = new Set(above.filter((dir) => pathWithin(root, dir) !== undefined));
  try {
    for (const dir of folders) {
      mkdirSync(mirrored(dir), { recursive: true });
      for (const entry of attempt(() => readdirSync(dir, { withFileTypes: true })) ?? []) {
        const path = join(dir, entry.name);
        if (folders.has(path) || earlier.has(path)) continue;
        // Windows lets anyone make a junction to a folder, but few a link to a file.
        if (process.platform === 'win32' && entry.isFile()) cpSync(path, mirrored(path));
        else symlinkSync(path, mirrored(path), 'junction');
      }
    }
    for (const [file, text] of earlier)
      if (text !== undefined) writeFileSync(mirrored(file), text, { flag: 'wx' });
    return await work(mirrored(root));
  } finally {
    removeTree(temp);
  }
};

/** The work tree as it is, with the earlier texts over it. Generated code is among the ignored files, so all are linked. */
export const inPrivateCheckout: InCopy = ({ root, context, uncommitted = [] }, earlier, work) => {
  const live = findCheckout(root);
  if (!live) throw new Error('Outside git, there is no private checkout to check in.');
  const files = [...new Set([...uncommitted, ...earlier.keys()])].map((file) => ({
    path: pathWithin(root, file) ?? '',
    content: earlier.has(file) ? earlier.get(file) : attempt(() => readFileSync(file)),
  }));
  const plan = { purpose: 'lint', commit: headCommit(live), files, signal: context.signal };
  return withPrivateCheckout(live, { ...plan, link: () => true }, (copy) => {
    // Workspace links and editable installs would show the tool the present texts.
    const linked = copy.linksBack();
    copy.redirect(new Set(linked));
    const importRoots = linked
      .map((folder) => join(copy.root, folder))
      .filter((folder) => !existsSync(join(folder, '__init__.py')));
    const PYTHONPATH = [...importRoots, context.env['PYTHONPATH']].filter(Boolean).join(delimiter);
    return work(copy.root, { PYTHONPATH });
  });
};
