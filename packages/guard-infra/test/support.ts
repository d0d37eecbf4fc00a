import { createSandbox, runBash, type Files } from '@hooks/kit';
import { describe, expect, test } from 'vitest';
import pack from '../src/index.ts';

export const SECRET = ['Kite', '62', 'wren'].join('');

/**
 * One test for each line, `verdict command`, which may end in `=> a part of the reason`. Files
 * under `~/` go to the home folder, and `<project>` in them is the project's path. No command is run.
 */
export function project(name: string, files: Files, lines: string, options = {}) {
  describe(name, () => {
    const box = createSandbox();
    for (const [path, text] of Object.entries(files))
      box.write({
        [path.replace(/^~/, box.home)]: String(text).replaceAll('<project>', box.project),
      });
    for (const line of lines.trim().split('\n')) {
      const [, kind, command = '', reason = ''] = /^\s*(\w+) +(.*?)(?: => (.*))?$/.exec(line) ?? [];
      test(`${kind} ${command.replaceAll(SECRET, '…')}`, async () => {
        const verdict = await runBash(pack, command, { box, options });
        const text = verdict?.text ?? '';
        expect(verdict?.kind ?? 'pass', text).toBe(kind);
        expect(text).toContain(reason);
        // The runner turns a crash into an ask, and hides a leak. Neither may stand in for a verdict.
        expect(text).not.toMatch(
          new RegExp(`could not (decide|check)|redacted|undefined|${SECRET}`),
        );
      });
    }
  });
}

export const kubeconfig = (current: string) =>
  JSON.stringify({
    'current-context': current,
    contexts: [
      { name: 'prod-eu', context: { cluster: 'prod-eu' } },
      { name: 'staging', context: { cluster: 'staging' } },
      { name: 'admin@main', context: { cluster: 'shop-prod' } },
      { name: 'shared', context: { cluster: 'staging', namespace: 'live' } },
      { name: 'default', context: { cluster: 'k3s' } },
    ],
    clusters: [
      { name: 'prod-eu', cluster: { server: 'https://127.0.0.1:8443' } },
      { name: 'k3s', cluster: { server: 'https://127.0.0.1:6443' } },
    ],
  });
