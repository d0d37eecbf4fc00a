import { runProcess } from '@hooks/repo';
import { isNewer, type InstalledPack } from '@hooks/setup';
import { error, warning, type Finding } from './finding.ts';

/** The releases that added the handler fields which our snippets use, by the client's changelog. */
const SINCE = { args: '2.1.139', onFailure: '2.1.295' };

export async function checkClient(installed: readonly InstalledPack[]): Promise<Finding[]> {
  const handlers = installed.flatMap((pack) => pack.handlers);
  if (handlers.length === 0) return [];
  const { stdout } = await runProcess('claude', ['--version'], { timeoutMs: 10_000, brief: true });
  // An editor's extension brings its own client, so a missing one proves nothing.
  const version = /\d+\.\d+\.\d+/.exec(stdout)?.[0];
  if (version === undefined) return [];
  const lacks = (field: keyof typeof SINCE): boolean =>
    isNewer(SINCE[field], version) && handlers.some(({ handler }) => field in handler);
  const fix = 'Run: claude update';
  if (lacks('args'))
    return [
      error(
        `Claude Code ${version} is too old to start these hooks, which need ${SINCE.args}.`,
        fix,
      ),
    ];
  if (lacks('onFailure'))
    return [
      warning(
        `Claude Code ${version} is too old to stop a call when a guard crashes, which needs ${SINCE.onFailure}.`,
        fix,
      ),
    ];
  return [];
}
