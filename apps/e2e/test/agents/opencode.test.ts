import { hasAgent, runAgent, runProgram, scriptAgent } from '@hooks/kit';
import { expect, onTestFinished, test } from 'vitest';
import { RED_TURN, shop, sideReply, TURN_PACKS } from './support.ts';

const real = test.skipIf(!hasAgent('opencode'));

real(
  'a red turn is sent back, mended, formatted and committed while OpenCode stays open',
  async () => {
    const box = await shop('opencode', TURN_PACKS);
    box.write({ 'notes.js': 'mine( )\n' });
    const { program, requests, close } = await scriptAgent('opencode', box, {
      steps: RED_TURN,
      sideReply,
    });
    onTestFinished(close);
    const url = await new Promise<string>((resolve) => {
      void runProgram(box, [program, 'serve', '--hostname', '127.0.0.1', '--port', '0'], {
        onStart(server) {
          onTestFinished(() => void server.kill('SIGKILL'));
          server.stdout?.on('data', (text) =>
            String(text)
              .match(/http:\S+/g)
              ?.forEach(resolve),
          );
        },
      });
    });
    await runProgram(box, [program, 'run', '--attach', url, '--dir', box.project, 'Go.']);

    const subject = () => box.git('log', '-1', '--format=%s');
    await expect
      .poll(subject, { timeout: 90_000, interval: 500 })
      .toBe('refactor: swap the terms of the sum');
    expect(requests.filter(({ offersTools }) => offersTools)[4]?.told).toContain('sum is wrong');
    expect(box.git('show', 'HEAD:src/sum.js')).toBe('exports.sum = (a, b) => b + a;');
    expect(box.git('show', '--name-only', '--format=')).toBe('src/one.js\nsrc/sum.js');
    expect(box.read('notes.js')).toBe('mine( )\n');
  },
);

real('`opencode run` waits for the commit of a green turn', async () => {
  const box = await shop('opencode', ['stop-until-tests-pass', 'smart-commit']);
  await runAgent('opencode', box, { steps: [{ write: 'src/one.js', content: '1;\n' }], sideReply });
  expect(box.git('show', '--name-only', '--format=')).toBe('src/one.js');
});
