import { baseName, display, UNKNOWN, type Effect, type Invocation } from '@hooks/shell';
import { survey } from '../disk/contents.ts';
import { CACHE_FOLDERS, GENERATED_SCRIPT, TOOL_FOLDERS } from '../disk/names.ts';
import { destroys } from '../triage.ts';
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
    if (path !== undefined || kind !== 'delete' || !(recursive || target.bulk)) continue;
    const isHarmless = await isSurelyHarmless(effect, invocation, scene);
    findings.push({
      verdict: isHarmless ? 'nothing' : 'ask',
      invocation,
      rule: isHarmless ? 'unknown, but only disposable files can be meant' : 'unknown target',
      stake: `delete ${recursive ? 'whole folders' : 'files'} that cannot be known beforehand: ${display(target)}`,
      advice: 'Safe way: print the paths first, then delete them by name.',
      irreversible: isHarmless ? undefined : 'nothing could be snapshotted',
    });
  }
  return findings;
}

async function isSurelyHarmless(
  { target, within }: Effect,
  { via, fs }: Invocation,
  { places, disposable, protect }: Scene,
): Promise<boolean> {
  if (target.fromScript && via.some(({ file = '' }) => GENERATED_SCRIPT.test(file))) return true;
  const name = baseName(target.text);
  if (target.text.slice(target.text.indexOf(UNKNOWN)).split('/').includes('..')) return false;
  if (TOOL_FOLDERS.has(name) || CACHE_FOLDERS.has(name)) return true;
  if (within === undefined || protect?.covering(within)) return false;

  const { zone, top } = places.zoneOf(within);
  const couldBeAll = within === top && target.bulk && name.startsWith(UNKNOWN);
  if (zone === 'cache' || (zone === 'temp' && !couldBeAll)) return true;
  if (!fs.stat(within)) return true;
  if (within === top || zone !== 'project') return false;
  const { saved, unsaved } = await (await survey([within], places, disposable)).contentsOf(within);
  return saved.length + unsaved.length === 0;
}
