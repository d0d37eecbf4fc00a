import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { attempt, pathWithin } from '@hooks/core';
import { pythonIn, runShell } from '@hooks/repo';
import type { Check } from '../checks.ts';
import type { RunTerms } from '../run/run-check.ts';

/** Prints the environment's folder, then each folder that imports come from, editable installs included. */
const PROBE = `
import importlib.metadata, importlib.util, json, os, sys
roots = list(sys.path)
for dist in importlib.metadata.distributions():
    if '"editable": true' in (dist.read_text('direct_url.json') or '').replace('":true', '": true'):
        for name in (dist.read_text('top_level.txt') or '').split():
            spec = importlib.util.find_spec(name)
            places = spec and (spec.submodule_search_locations or [spec.origin]) or []
            roots += [os.path.dirname(place) for place in places]
print(json.dumps([os.path.realpath(path) for path in [sys.prefix] + roots if path]))
`;

export interface Redirection {
  readonly env: NodeJS.ProcessEnv;
  /** The live folders, from the root, that Python now finds in the private checkout. */
  readonly folders: readonly string[];
}

/**
 * Makes the private checkout win over an editable install of the live tree, in whichever
 * environment that is. Undefined if Python could not be asked.
 */
export async function redirectPython(
  { dir, steps }: Check,
  [root, liveRoot]: readonly [string, string],
  { context, deadline }: Pick<RunTerms, 'context' | 'deadline'>,
): Promise<Redirection | undefined> {
  const named = steps.find(({ runner }) => runner)?.invocation.name.text ?? '';
  const beside =
    /^[\w./-]+\/(?:python[\d.]*|pytest)$/.test(named) && named.replace(/pytest$/, 'python');
  const { stdout } = await runShell(`${beside || pythonIn(dir, liveRoot)} -`, {
    cwd: dir,
    env: { ...context.env, UV_NO_SYNC: '1' },
    input: PROBE,
    timeoutMs: Math.max(deadline - Date.now(), 1),
    signal: context.signal,
  });
  const [prefix, ...paths] = attempt(() => JSON.parse(stdout) as string[]) ?? [];
  if (prefix === undefined) return undefined;
  const folders = paths
    .filter((path) => pathWithin(prefix, path) === undefined)
    .flatMap((path) => pathWithin(liveRoot, path) ?? []);
  const first = folders.map((folder) => join(root, folder));
  const PYTHONPATH = [...first, context.env['PYTHONPATH']].filter(Boolean).join(delimiter);
  // Poetry and Pipenv would make a new environment for a folder that they do not know.
  const active = existsSync(join(prefix, 'pyvenv.cfg')) ? { VIRTUAL_ENV: prefix } : {};
  return { env: { PYTHONPATH, ...active }, folders };
}
