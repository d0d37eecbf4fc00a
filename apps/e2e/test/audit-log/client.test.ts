import { createSandbox, runProgram, type Sandbox } from '@hooks/kit';
import { expect, test } from 'vitest';
import { bash, builtHook, claude, installPacks } from '../support/index.ts';

function project() {
  const permissions = { deny: ['Bash(touch forbidden*)'] };
  const box = createSandbox({
    git: true,
    files: { 'a.txt': 'a\n', '.claude/settings.json': JSON.stringify({ permissions }) },
  });
  installPacks(box, 'audit-log');
  return box;
}

async function recordsIn(box: Sandbox) {
  const { stdout } = await runProgram(box, [
    process.execPath,
    builtHook('audit-log'),
    'show',
    '--json',
  ]);
  return stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
}

const outcomesOf = (
  records: { type: string; outcome: string; tool: string; input: { command?: string } }[],
) =>
  Object.fromEntries(
    records
      .filter(({ type }) => type === 'tool')
      .map(({ tool, input, outcome }) => [input.command ?? tool, outcome]),
  );

test('every call of a `claude -p` run is kept with its outcome, the last one too', async () => {
  const box = project();
  const agent = {
    description: 'Look',
    prompt: 'Look.',
    subagent_type: 'general-purpose',
    run_in_background: false,
  };
  await claude(box, {
    prompt: 'Tidy up.',
    turns: [
      { tool: 'Write', input: { file_path: box.path('b.txt'), content: 'PRIVATE' } },
      [bash('echo one'), bash('echo two')],
      bash('ls missing'),
      bash('touch forbidden'),
      {
        tool: 'Edit',
        input: { file_path: box.path('a.txt'), old_string: 'absent', new_string: 'PRIVATE' },
      },
      { tool: 'Agent', input: agent },
      bash('touch forbidden-too'),
      'Looked.',
      bash('echo last > last.txt'),
    ],
  });
  const records = await recordsIn(box);
  expect(outcomesOf(records)).toEqual({
    Write: 'ran',
    'echo one': 'ran',
    'echo two': 'ran',
    'ls missing': 'failed',
    'touch forbidden': 'never-ran',
    Edit: 'never-ran',
    Agent: 'ran',
    'touch forbidden-too': 'never-ran',
    'echo last > last.txt': 'ran',
  });
  expect(records).toContainEqual(expect.objectContaining({ type: 'prompt', text: 'Tidy up.' }));
  expect(records.at(-1)).toMatchObject({
    type: 'end',
    calls: { ran: 5, failed: 1, 'never-ran': 3 },
  });
  expect(JSON.stringify(records)).not.toContain('PRIVATE');
});

test('a run that saves no transcript is kept as well', async () => {
  const box = project();
  await claude(box, {
    args: ['--no-session-persistence'],
    turns: [bash('touch forbidden'), bash('echo last')],
  });
  expect(outcomesOf(await recordsIn(box))).toEqual({
    'touch forbidden': 'never-ran',
    'echo last': 'ran',
  });
});

test.skipIf(process.platform === 'win32')(
  'a call that was interrupted is not said to have never run',
  async () => {
    const box = project();
    const command = 'touch begun; sleep 60';
    let watch: ReturnType<typeof setInterval> | undefined;
    await claude(box, {
      turns: [bash(command)],
      onStart(client) {
        watch = setInterval(
          () => box.exists('begun') && client.kill('SIGINT') && clearInterval(watch),
          100,
        );
      },
    }).finally(() => clearInterval(watch));
    expect(outcomesOf(await recordsIn(box))).toEqual({ [command]: 'interrupted' });
  },
);

test.for([true, false])(
  "files that commands changed are listed once, and never the user's own (git: %s)",
  async (git) => {
    const box = createSandbox({ git, files: { 'a.txt': 'a\n', 'old.txt': '', 'mine.txt': '' } });
    installPacks(box, 'audit-log');
    box.write({ 'mine.txt': 'edited by the user\n' });
    const write = { tool: 'Write', input: { file_path: box.path('written.txt'), content: '' } };
    await claude(box, { turns: [bash('echo b >> a.txt; echo n > new.txt; rm old.txt'), write] });
    await claude(box, { args: ['--continue'], turns: [bash('echo again >> new.txt')] });

    const records = await recordsIn(box);
    expect(
      records
        .filter(({ tool, type }) => tool === 'Bash' || type === 'changes')
        .map(({ files }) => files),
    ).toEqual([['a.txt', 'new.txt', 'old.txt'].map(box.path), [box.path('new.txt')]]);
    expect(
      records.filter(({ type }) => type === 'end').map(({ filesChanged }) => filesChanged),
    ).toEqual([4, 1]);
  },
);
