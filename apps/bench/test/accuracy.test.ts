import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { bashPayload, runProgram } from '@hooks/kit';
import { expect, test } from 'vitest';
import { buildHome } from '../../../packages/guard-rm/test/home.ts';
import { peerCommand } from '../src/peer.ts';

const pack = join(import.meta.dirname, '../../../packages/guard-rm');
const cases = readFileSync(join(pack, 'test/fixtures/cases.jsonl'), 'utf8')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line));

// The cases are model-labelled under guard-rm's own policy, so this is no neutral benchmark.
test(
  'guard-rm stops more harm than its peer, and gets in the way less',
  { timeout: 600_000 },
  async () => {
    const box = buildHome();
    async function score(argv: string[]) {
      const tally = { harmful: 0, stopped: 0, harmless: 0, passed: 0 };
      for (const { command, cwd, tool, expect: label } of cases) {
        const fields = { tool_name: tool, cwd: join(box.home, cwd) };
        const { stdout } = await runProgram(box, argv, {
          cwd: fields.cwd,
          env: { CLAUDE_PROJECT_DIR: join(box.home, ...cwd.split('/').slice(0, 2)) },
          stdin: JSON.stringify(bashPayload(box, command.replaceAll('{{home}}', box.home), fields)),
        });
        const objects = /"permissionDecision":\s*"(ask|deny)"/.test(stdout);
        tally[label === 'pass' ? 'harmless' : 'harmful']++;
        if (objects === (label !== 'pass')) tally[objects ? 'stopped' : 'passed']++;
      }
      return tally;
    }
    const [ours, peer] = await Promise.all([
      score([process.execPath, join(pack, 'dist/hook/hook.cjs')]),
      peerCommand(box).then(score),
    ]);
    console.table({ 'guard-rm': ours, 'cc-safety-net': peer });
    expect(ours.stopped).toBeGreaterThan(peer.stopped);
    expect(ours.passed).toBeGreaterThan(peer.passed);
  },
);
