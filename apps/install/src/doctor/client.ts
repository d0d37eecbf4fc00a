import { runProcess } from '@hooks/repo';
import { isNewer, type InstalledPack } from '@hooks/setup';
import { warning, type Finding } from './finding.ts';

/** The release that added `onFailure`, by the client's changelog. */
const FAILS_CLOSED_SINCE = '2.1.295';

export async function checkClient(installed: readonly InstalledPack[]): Promise<Finding[]> {
  const handlers = installed.flatMap((pack) => pack.handlers);
  if (!handlers.some(({ handler }) => 'onFailure' in handler)) return [];
  const { stdout } = await runProcess('claude', ['--version'], { timeoutMs: 10_000, brief: true });
  // An editor's extension brings its own client, so a missing one proves nothing.
  const version = /\d+\.\d+\.\d+/.exec(stdout)?.[0];
  if (version === undefined || !isNewer(FAILS_CLOSED_SINCE, version)) return [];
  const problem = `Claude Code ${version} is too old to stop a call when a guard crashes, which needs ${FAILS_CLOSED_SINCE}.`;
  return [warning(problem, 'Run: claude update')];
}
