import { baseName, display, UNKNOWN, type Effect, type Invocation, type Word } from '@hooks/shell';
import { survey } from '../disk/contents.ts';
import { CACHE_FOLDERS, GENERATED_SCRIPT, JUNK_FILE, TOOL_FOLDERS } from '../disk/names.ts';
import { isWithin } from '../paths.ts';
import { destroys } from '../triage.ts';
import { emptying } from './critical.ts';
import type { Finding, Scene } from './finding.ts';

/** The effects that have no file to look at: on a block device, or on a path not yet known. */
export async function blindFindings(invocation: Invocation, scene: Scene): Promise<Finding[]> {
  const findings: Finding[] = [];
  for (const effect of invocation.effects.filter(destroys)) {
    const { kind, path, target, device, recursive } = effect;
    if (device && kind !== 'delete') {
      findings.push({
        verdict: 'deny',
        invocation,
        rule: 'block device',
        stake: `write over ${path ?? display(target)}, a disk, and destroy all that is on it`,
        advice: 'Write to an image file instead, or leave this to the user.',
      });
    }
    // From WSL, `C:/Windows` cannot be looked at, but it is known by its name.
    if (recursive && kind === 'delete' && path?.[1] === ':' && !invocation.fs.stat(path)) {
      const refusal = emptying({ invocation, word: target }, path, scene.places, 'delete');
      if (refusal) findings.push(refusal);
    }
    if (path !== undefined || kind !== 'delete' || !(recursive || target.bulk)) continue;
    const { within } = effect;
    const special =
      within !== undefined &&
      target.everything &&
      emptying({ invocation, word: target }, within, scene.places);
    const isHarmless = !special && (await isSurelyHarmless(effect, invocation, scene));
    const what = `delete ${recursive ? 'whole folders' : 'files'}`;
    const finding = unknowable(
      invocation,
      what,
      target,
      'print the paths first, then delete them by name.',
    );
    const harmless = {
      verdict: 'nothing',
      invocation,
      stake: finding.stake,
      rule: 'only disposable files can be meant',
    } as const;
    findings.push(special || (isHarmless ? harmless : finding));
  }
  return findings;
}

/** `what` names the deed, as in `delete branches`. */
export function unknowable(
  invocation: Invocation,
  what: string,
  target: Word,
  safeWay: string,
): Finding {
  return {
    verdict: 'ask',
    invocation,
    rule: 'unknown target',
    stake: `${what} that cannot be known beforehand: ${display(target)}`,
    advice: `Safe way: ${safeWay}`,
    irreversible: 'nothing could be snapshotted',
  };
}

async function isSurelyHarmless(
  { target, within }: Effect,
  { via, fs }: Invocation,
  { places, disposable, protect }: Scene,
): Promise<boolean> {
  if (target.fromScript && via.some(({ file = '' }) => GENERATED_SCRIPT.test(file))) return true;
  const name = baseName(target.text);
  if (target.text.slice(target.text.indexOf(UNKNOWN)).split('/').includes('..')) return false;
  if (TOOL_FOLDERS.has(name) || CACHE_FOLDERS.has(name) || name === '.DS_Store') return true;
  if (within === undefined || protect?.covering(within)) return false;

  const { zone, top } = places.zoneOf(within);
  if (zone === 'project' && JUNK_FILE.test(name)) return true;
  const couldBeAll =
    name === UNKNOWN && (isWithin(places.project, within) || (within === top && target.bulk));
  if (zone === 'cache' || (zone === 'temp' && !couldBeAll)) return true;
  if (!fs.stat(within)) return true;
  if (within === top || zone !== 'project') return false;
  const { saved, unsaved } = await (await survey([within], places, disposable)).contentsOf(within);
  return saved.length + unsaved.length === 0;
}
