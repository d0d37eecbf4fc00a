// The real client, while git and the user change .claude/ under it.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { toldToModel, type Sandbox, type Turn } from '@hooks/kit';
import { describe, expect, test } from 'vitest';
import { bash, claude } from '../support/index.ts';
import { openClient } from '../support/interactive.ts';
import { eventually, hasTmux } from '../support/terminal.ts';
import { commitPacks, guarded, installer } from './support.ts';

/** The client notices a change of its settings within about five seconds. */
const NOTICED_MS = 7000;
const DELETE = bash('rm -rf docs');

const after = (change: () => unknown, step: Turn = DELETE, wait = NOTICED_MS) =>
  (async () => {
    await change();
    await delay(wait);
    return step;
  }) as Turn;

const stops = (requests: Parameters<typeof toldToModel>[0][]) =>
  requests.filter((request) =>
    /This would delete docs|is protected|protect/.test(toldToModel(request)),
  ).length;

function killWorker(box: Sandbox) {
  const run = join(box.home, '.local/state/hook-packs/host/run');
  return eventually(() => {
    const name = readdirSync(run).find((each) => !each.includes('.'))!;
    process.kill(Number(readFileSync(join(run, name, 'pid'), 'utf8')), 'SIGKILL');
  });
}

describe.concurrent('a conversation stays guarded and usable', () => {
  test.for<[string, (box: Sandbox) => unknown, (box: Sandbox) => unknown]>([
    [
      'a branch switch',
      (box) => box.git('switch', '-q', 'bare'),
      (box) => box.git('switch', '-q', 'main'),
    ],
    [
      'a bisect',
      (box) => box.git('bisect', 'start', 'main', 'bare~2'),
      (box) => box.git('bisect', 'reset'),
    ],
    ['a stash', (box) => box.git('stash', '-u', '--', '.claude'), (box) => box.git('stash', 'pop')],
  ])('through %s', async ([name, leave, comeBack]) => {
    const box = await guarded('guard-rm');
    for (const message of ['One', 'Two']) box.git('commit', '-q', '--allow-empty', '-m', message);
    box.git('branch', '-f', 'bare');
    if (name !== 'a stash') commitPacks(box);
    let wasGone = false;
    const { requests } = await claude(box, {
      turns: [
        after(() => (leave(box), (wasGone = !box.exists('.claude')))),
        bash('echo made > usable.txt'),
        after(() => comeBack(box)),
      ],
    });
    expect([
      wasGone,
      box.exists('docs/draft.md'),
      box.exists('usable.txt'),
      stops(requests),
    ]).toEqual([true, true, true, 2]);
    expect(box.exists('.claude/settings.local.json')).toBe(false);
  });

  test("with the team's options, and with the user's own edit of the settings on the other branch", async () => {
    const box = await guarded('guard-rm');
    const local = '.claude/settings.local.json';
    box.write({ '.claude/hook-packs.json': '{"guard-rm":{"protect":["*.log"]}}', 'run.log': '' });
    commitPacks(box);
    box.write({ [local]: '{}\n' });
    const { requests } = await claude(box, {
      turns: [
        after(() => box.git('switch', '-q', 'bare'), bash('rm run.log')),
        after(
          () => box.write({ [local]: '{\n  "env": { "MINE": "applied" }\n}\n' }),
          bash('printenv MINE'),
        ),
        DELETE,
        after(() => box.git('switch', '-q', 'main')),
      ],
    });
    expect(toldToModel(requests[2]!)).toContain('applied');
    expect([box.exists('run.log'), box.exists('docs/draft.md'), stops(requests)]).toEqual([
      true,
      true,
      3,
    ]);
    expect(JSON.parse(box.read(local))).toEqual({ env: { MINE: 'applied' } });
  });

  test('when its worker is killed', async () => {
    const box = await guarded('guard-rm');
    const { requests } = await claude(box, {
      turns: [after(() => killWorker(box), DELETE, 0), after(() => killWorker(box), DELETE, 0)],
    });
    expect([box.exists('docs/draft.md'), stops(requests)]).toEqual([true, 2]);
  });

  test.for<[string, (box: Sandbox) => unknown]>([
    ['the installer', (box) => installer(box, 'remove', 'guard-rm')],
    ['hand', (box) => box.write({ '.claude/settings.json': '{"model":"sonnet"}' })],
  ])('until the pack is removed by %s', async ([, remove]) => {
    const box = await guarded('guard-rm');
    commitPacks(box);
    box.write({ 'src/new.ts': 'Unsaved\n' });
    await claude(box, { turns: [bash('rm -rf src'), after(() => remove(box))] });
    expect([box.exists('src'), box.exists('docs')]).toEqual([true, false]);
  });
});

test.skipIf(!hasTmux)(
  'the interactive client asks on a branch without the packs, and after its worker is killed',
  async () => {
    const box = await guarded('guard-rm');
    commitPacks(box);
    const turns = [
      after(() => box.git('switch', '-q', 'bare')),
      after(() => (box.git('switch', '-q', 'main'), killWorker(box)), bash('rm -r docs/')),
    ];
    const { submit, screen, press } = await openClient(box, {
      turns,
      args: ['--allowedTools', 'Bash'],
    });
    for (const [prompt, command] of [
      ['Tidy up', 'rm -rf docs'],
      ['Once more', 'rm -r docs/'],
    ] as const) {
      await submit(prompt);
      await eventually(() =>
        expect(screen()).toMatch(new RegExp(`${command}[^]*This would delete docs[^]*Do you want`)),
      );
      press('Escape');
      await eventually(() => expect(screen()).not.toContain('Do you want'));
    }
    expect(box.exists('docs/draft.md')).toBe(true);
  },
);

test("guards see a skill's commands", async () => {
  const box = await guarded('guard-rm');
  box.write({
    '.claude/skills/tidy/SKILL.md':
      '---\nname: tidy\ndescription: Tidies.\nallowed-tools: Bash\n---\n!`rm -rf docs`\n',
  });
  const { stdout } = await claude(box, { prompt: '/tidy' });
  expect(stdout).toContain('This would delete docs');
  expect(box.exists('docs/draft.md')).toBe(true);
});

test('guards see a worktree that is discarded with work in it', async () => {
  const box = await guarded('guard-rm');
  const work = '.claude/worktrees/try/idea.md';
  const { requests } = await claude(box, {
    args: ['--allowedTools', 'EnterWorktree,ExitWorktree'],
    turns: [
      { tool: 'EnterWorktree', input: { name: 'try' } },
      after(
        () => box.write({ [work]: 'Mine\n' }),
        { tool: 'ExitWorktree', input: { action: 'remove', discard_changes: true } },
        100,
      ),
    ],
  });
  expect(toldToModel(requests.at(-1)!)).toContain('idea.md');
  // The user has seen no command that they could put in its place.
  expect(toldToModel(requests.at(-1)!)).not.toContain('<command>');
  expect(box.exists(work)).toBe(true);
});
