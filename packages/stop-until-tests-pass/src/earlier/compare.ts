import { existsSync } from 'node:fs';
import { basename, join, relative, resolve } from 'node:path';
import { isLockfile, isToolFolder, pathWithin } from '@hooks/core';
import { isDependency, withPrivateCheckout, type PrivateCheckout, type Stop } from '@hooks/repo';
import type { Check } from '../checks.ts';
import { withoutNumbers, type Failure } from '../failures/reader.ts';
import { narrowed } from '../run/narrow.ts';
import { refusalOf } from '../run/refusal.ts';
import { runCheck, type RunTerms } from '../run/run-check.ts';
import { stepsOf } from '../run/steps.ts';
import { redirectPython } from './python.ts';
import { earlierTree, isProse } from './tree.ts';

type Terms = Pick<RunTerms, 'context' | 'deadline' | 'log'>;

const ENV_FILE = /(?:^|\/)\.env(?:\.[\w.]+)?$/;
/** Ignored files that no test needs. */
const CLUTTER = /^(?:\.claude|\.idea|\.vscode|\.DS_Store|coverage|target|.+\.log)$/;

/** The failures that also happen without the agent's work, in a private checkout. In doubt, none. */
export async function oldAmong(
  failures: readonly Failure[],
  check: Check,
  stop: Stop,
  terms: Terms & { paths: readonly string[] },
): Promise<Failure[]> {
  const tree = stop.checkout && earlierTree(stop, terms.paths);
  // The installed dependencies would be the new ones.
  if (!stop.checkout || !tree || tree.changed.some(pinsInstalls)) return [];
  const link = (path: string): boolean => isDependency(path) || ENV_FILE.test(path);
  const plan = { ...tree, purpose: 'test', link, signal: terms.context.signal };
  return withPrivateCheckout(stop.checkout, plan, async (place) => {
    const roots = [place.root, stop.root] as const;
    const dir = join(place.root, relative(stop.root, check.dir));
    const isNewFile = ({ file }: Failure): boolean =>
      file !== undefined && existsSync(resolve(check.dir, file)) && !existsSync(resolve(dir, file));
    const candidates = failures.filter((failure) => !isNewFile(failure));
    if (candidates.length === 0 || pathWithin(place.root, dir) === undefined) return [];
    const changed = tree.changed.filter((path) => !isProse(path));
    const env = await isolate(check, place, { ...terms, roots, changed });
    if (!env) return [];

    const there = { ...check, dir, steps: await stepsOf({ ...check, dir }, terms.context) };
    if (await refusalOf(there, terms.context)) return [];
    const command = narrowed(there, candidates, { byTitle: false }) ?? check.command;
    const result = await runCheck({ ...there, command }, { ...terms, roots, env });
    const earlier = new Map(
      result.outcome === 'failed' ? result.failures.map((each) => [each.id, each]) : [],
    );
    const missing = place.missing.filter(
      (path) => !path.split('/').some((name) => CLUTTER.test(name) || isToolFolder(name)),
    );
    return candidates.filter((failure) => isSame(failure, earlier.get(failure.id), missing));
  });
}

/** Gives the variables under which no changed file is loaded from the live tree, if there are any. */
async function isolate(
  check: Check,
  place: PrivateCheckout,
  terms: Terms & { roots: readonly [string, string]; changed: string[] },
): Promise<NodeJS.ProcessEnv | undefined> {
  const { roots, changed } = terms;
  const holdsChange = (folder: string): boolean => changed.some((path) => isIn(folder, path));
  const links = place.linksBack();
  const own = relative(roots[1], check.dir).replaceAll('\\', '/');
  const packages = links.filter((folder) => existsSync(join(place.root, folder, 'package.json')));
  // Unless the change is in one of them, the live packages serve better: they are built.
  const isOwnOnly = packages.every((folder) => folder === own || !holdsChange(folder));
  const redirected = new Set(
    packages.filter((folder) => !isOwnOnly || (folder === own && holdsChange(own))),
  );
  place.redirect(redirected);

  const isPython =
    changed.some((path) => path.endsWith('.py')) || /\bpy(?:thon|test)/.test(check.command);
  const python = isPython ? await redirectPython(check, roots, terms) : { env: {}, folders: [] };
  // Composer's class map names the live folders.
  const composer = existsSync(join(place.root, own, 'vendor/composer')) ? [own] : [];
  const isRedirected = (folder: string): boolean =>
    redirected.has(folder) || python?.folders.some((outer) => isIn(outer, folder)) === true;
  const leaks = links.filter((folder) => !isRedirected(folder));
  if (!python || [...leaks, ...composer].some(holdsChange)) return undefined;
  // In a shared target folder, cargo would later take this build for the live tree's.
  return { ...place.env, ...python.env, CARGO_TARGET_DIR: join(place.root, '..', 'target') };
}

/** Where ignored files are missing, the earlier run may have failed for want of them. */
function isSame(now: Failure, before: Failure | undefined, missing: readonly string[]): boolean {
  if (before === undefined) return false;
  if (missing.length === 0) return withoutNumbers(now.error) === withoutNumbers(before.error);
  const steady = (text: string): string => text.replace(/\w*\d{4}\w*|\d+\.\d+|:\d+/g, '');
  const isWanting = missing.some((path) => before.error.includes(`${basename(path)}/`));
  return !isWanting && steady(now.error) === steady(before.error);
}

function pinsInstalls(path: string): boolean {
  const isPin = isLockfile(path) || /(?:^|\/)requirements[^/]*\.txt$/.test(path);
  return isPin && !/(?:Cargo\.lock|go\.sum)$/.test(path);
}

function isIn(folder: string, path: string): boolean {
  return folder === '' || `${path}/`.startsWith(`${folder}/`);
}
