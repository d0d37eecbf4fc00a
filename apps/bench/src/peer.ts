import { join } from 'node:path';
import { bashPayload, type Sandbox } from '@hooks/kit';
import { installed } from './projects.ts';
import { says, timed } from './timing.ts';

export const PEER = 'cc-safety-net';

/** The peer as its own installer registers it. Silence alone would not show that it judges. */
export async function peerCommand(box: Sandbox): Promise<string[]> {
  const script = join(installed(PEER), 'dist/bin/cc-safety-net.js');
  const argv = [process.execPath, script, 'hook', '--claude-code'];
  await timed(box, argv, says(/"deny".*reset --hard/s), bashPayload(box, 'git reset --hard'));
  return argv;
}
