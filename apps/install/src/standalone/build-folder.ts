import { existsSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { MANIFEST_FILE } from '@hooks/core/runtime';
import { runProcess } from '@hooks/repo';
import { shortPath, sourceIn, type Source } from '@hooks/setup';
import { whileSpinning } from '../spinner.ts';

/** The pack in a folder, built first if its source has changed since the last build. */
export async function builtPackIn(dir: string): Promise<Source> {
  if (!existsSync(join(dir, 'package.json')))
    throw new Error(`${dir} has no package.json, so it holds no pack.`);
  if (existsSync(join(dir, 'src', 'index.ts')) && isStale(dir)) {
    if (!existsSync(join(dir, 'node_modules'))) await npm(dir, 'install');
    await npm(dir, 'run', 'build');
  }
  const source = sourceIn(dir);
  if (!source)
    throw new Error(`${dir} holds no built pack. Its build script must run: hooks-kit build`);
  return source;
}

function isStale(dir: string): boolean {
  const changedAt = (path: string): number =>
    statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
  const filesIn = (folder: string): string[] =>
    existsSync(folder)
      ? readdirSync(folder, { recursive: true, encoding: 'utf8' }).map((name) => join(folder, name))
      : [];
  const libraries = existsSync(join(dir, 'vendor'))
    ? readdirSync(join(dir, 'vendor')).filter((name) => !name.endsWith('.tgz'))
    : [];
  const sources = ['src', ...libraries.map((name) => join('vendor', name, 'src'))].flatMap(
    (folder) => filesIn(join(dir, folder)),
  );
  const builtAt = changedAt(join(dir, 'dist', 'hook', MANIFEST_FILE));
  return [join(dir, 'package.json'), ...sources].some((path) => changedAt(path) > builtAt);
}

async function npm(dir: string, ...args: string[]): Promise<void> {
  const command = `npm ${args.join(' ')}`;
  // Under npx, the outer npm's prefix would steer this one to the wrong folder.
  const env = { npm_config_local_prefix: undefined, npm_config_prefix: undefined };
  const { ok, stdout, stderr } = await whileSpinning(`${command} in ${shortPath(dir)}`, () =>
    runProcess('npm', args, { cwd: dir, env }),
  );
  if (!ok)
    throw new Error(`${command} failed in ${dir}:\n${(stdout + stderr).trim().slice(-2000)}`);
}
