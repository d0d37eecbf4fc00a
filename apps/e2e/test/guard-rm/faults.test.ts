import { spawnSync } from 'node:child_process';
import { readdirSync, rmSync, watch } from 'node:fs';
import { join } from 'node:path';
import { payloadFor, runHook, runProgram, type Sandbox } from '@hooks/kit';
import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { builtHook } from '../support/index.ts';
import { HOOK, project, run } from './project.ts';

const stateOf = (box: Sandbox) => join(box.home, '.local/state/hook-packs');
const eventOf = (box: Sandbox, event, command: string, tool_use_id = 'one') =>
  payloadFor(box, event, { tool_name: 'Bash', tool_input: { command }, tool_use_id });

test('writers that are killed at random moments lose no version, and spoil no log', async () => {
  const box = project();
  const hooks = [box.path(HOOK), builtHook('audit-log'), builtHook('reinject-context-on-compact')];
  const prompt = payloadFor(box, 'UserPromptSubmit', { prompt: 'Go.', transcript_path: '' });
  for (const hook of hooks) await runHook(box, hook, prompt);
  let kills = 0;
  /** The kill comes after so many writes to the state folder. The host then runs the event again. */
  async function twice(hook: string, payload, writes: number) {
    const folders = readdirSync(stateOf(box), { recursive: true, withFileTypes: true })
      .filter((entry) => entry.isDirectory())
      .map((entry) => watch(join(entry.parentPath, entry.name)).on('error', () => {}));
    const { signal } = await runHook(box, hook, payload, {
      onStart(child) {
        for (const it of folders) it.on('change', () => writes-- === 0 && child.kill('SIGKILL'));
      },
    });
    for (const folder of folders) folder.close();
    if (signal === 'SIGKILL') kills++;
    return signal ? (await runHook(box, hook, payload)).stdout : undefined;
  }

  const moments = fc.sample(fc.tuple(fc.nat(14), fc.nat(14), fc.nat(4)), { seed: 24, numRuns: 8 });
  for (const [round, [before, after, other]] of moments.entries()) {
    const [path, id] = [`draft-${round}.md`, `call-${round}`];
    box.write({ [path]: path });
    expect((await twice(hooks[0], eventOf(box, 'PreToolUse', './tool', id), before)) ?? '').toBe(
      '',
    );
    rmSync(box.path(path));
    const told = await twice(hooks[0], eventOf(box, 'PostToolUse', './tool', id), after);
    if (told !== undefined) expect(told).toContain(path);
    await twice(hooks[1 + (round % 2)], { ...prompt, prompt: `Round ${round}.` }, other);
  }
  expect(kills).toBeGreaterThan(3);
  for (const round of [...moments.keys()].reverse()) {
    await run(box, 'undo');
    expect(box.read(`draft-${round}.md`)).toBe(`draft-${round}.md`);
  }
  const shown = await runProgram(box, [process.execPath, hooks[1], 'show']);
  expect(shown.stdout).toMatch(/Round 0[^]*Round 2[^]*Round 4[^]*Round 6/);
  const compact = payloadFor(box, 'SessionStart', { source: 'compact', transcript_path: '' });
  expect((await runHook(box, hooks[2], compact)).stdout).toMatch(
    /Round 1.*Round 3.*Round 5.*Round 7/,
  );
});

const canMount = spawnSync('unshare', ['-rm', 'true']).status === 0;

test.skipIf(!canMount)(
  'on a full disk each pack says so, undo works, and all goes on later',
  async () => {
    const box = project();
    const payloads = {
      prompt: payloadFor(box, 'UserPromptSubmit', { prompt: 'Go.' }),
      notes: eventOf(box, 'PreToolUse', 'rm notes.txt', 'notes'),
      tool: eventOf(box, 'PreToolUse', './tool', 'tool'),
      draft: eventOf(box, 'PreToolUse', 'rm draft.md', 'draft'),
    };
    for (const [name, it] of Object.entries(payloads))
      box.write({ [`../${name}`]: JSON.stringify(it) });
    // The small disk exists only in this script's own namespace.
    const script = `
    export XDG_STATE_HOME="$HOME/disk"
    mkdir "$HOME/disk" && mount -t tmpfs -o size=8m tmpfs "$HOME/disk" || exit 1
    say() { echo "== $1: $("$0" "$2" $4 < "../$3" 2>&1 | tr '\\n' ' ')"; }
    say start "$1" prompt; say start "$2" prompt; say kept "$1" notes; rm notes.txt
    cat /dev/zero > "$HOME/disk/filler" 2> /dev/null
    echo draft > draft.md
    say tool "$1" tool; say draft "$1" draft
    for n in $(seq 30); do say log "$2" prompt; done | tail -1
    say undo "$1" prompt undo
    rm "$HOME/disk/filler"
    say again "$1" draft; rm draft.md; say back "$1" prompt undo`;
    const args = [process.execPath, box.path(HOOK), builtHook('audit-log')];
    const { stdout } = await runProgram(box, ['unshare', '-rm', 'sh', '-c', script, ...args]);
    expect(stdout).toMatch(/== tool: .*not being recorded.*no space left/);
    expect(stdout).toMatch(/== draft: .*"ask"[^=]*cannot be undone.*no space left/);
    expect(stdout).toMatch(/== log: .*audit-log.*no space left/);
    expect(stdout).toMatch(/== undo: Restored 1 file/);
    expect(stdout).toMatch(/== again: \n/);
    expect(['notes.txt', 'draft.md'].map(box.read)).toEqual(['notes', 'draft\n']);
  },
);

test('with no worker, a save while the question waits is still kept', async () => {
  const box = project();
  const env = { CLAUDE_CODE_SESSION_ATTENDED: '1', CLAUDE_PID: String(process.pid) };
  const fire = (event) =>
    runHook(box, box.path(HOOK), { ...eventOf(box, event, 'rm -rf src'), duration_ms: 0 }, { env });
  expect((await fire('PreToolUse')).stdout).toContain('"ask"');
  box.write({ 'src/checkout.ts': 'saved meanwhile' });
  const names = () => readdirSync(join(stateOf(box), 'guard-rm'), { recursive: true }).join();
  await vi.waitUntil(() => names().includes('saves.jsonl'), 60_000);
  rmSync(box.path('src'), { recursive: true });
  await fire('PostToolUse');
  await run(box, 'undo');
  expect(box.read('src/checkout.ts')).toBe('saved meanwhile');
});
