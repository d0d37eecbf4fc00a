// One table of patterns, against every option that takes them.
import { createAgent, createSandbox, runBash, runEvent, type Sandbox } from '@hooks/kit';
import { describe, expect, test } from 'vitest';

const PATTERNS = [
  ['data', 'src/data/a.csv', 'database/a.csv'],
  ['data/', 'src/data/a.csv', 'src/a.csv'],
  ['./data', 'data/a.csv', 'src/data/a.csv'],
  ['/data', 'data/a.csv', 'src/data/a.csv'],
  ['*.csv', 'src/.hidden/a.csv', 'src/a.csv.txt'],
  ['data/**/a.*', 'data/x/y/a.csv', 'data/b.csv'],
  ['data/*.{csv,json}', 'data/a.json', 'data/a.txt'],
  ['app/(auth)', 'app/(auth)/page.txt', 'app/auth/page.txt'],
  ['app/[...slug]', 'app/[...slug]/page.txt', 'app/slug/page.txt'],
  ['log[0-9].txt', 'log1.txt', 'logs.txt'],
  ['我的 数据', '我的 数据/a.txt', '我的/a.txt'],
  ['HOME/data', 'data/a.txt', 'src/a.txt'],
  ['PROJECT/data', 'data/a.txt', 'src/a.txt'],
  ['/PROJECT/data', 'data/a.txt', 'src/a.txt'],
] as const;

const pack = async (name: string) =>
  (await import(`../../../../packages/${name}/src/index.ts`)).default;

type Probe = (box: Sandbox, pattern: string, path: string) => Promise<boolean>;

async function onFile(name: string, event: string, box: Sandbox, path: string, options: {}) {
  const call = {
    tool_name: 'Write',
    tool_input: { file_path: box.path(path), content: 'new' },
    tool_response: { type: 'create' },
  };
  return runEvent(await pack(name), event as 'PreToolUse', call, { box, options });
}

async function guardsFile(box: Sandbox, path: string, options: {}) {
  return (await onFile('guard-files', 'PreToolUse', box, path, options))[0]?.kind === 'ask';
}

async function removal(box: Sandbox, path: string, options: {}) {
  const command = `find '${path}' -delete`;
  return (await runBash(await pack('guard-rm'), command, { box, options }))?.kind;
}

async function formats(box: Sandbox, path: string, glob: string, exclude: string[] = []) {
  const formatters = [{ glob, command: 'echo formatted', stdin: true }];
  await onFile('format-on-write', 'PostToolUse', box, path, { formatters, exclude });
  return box.read(path).includes('formatted');
}

const PROBES: Record<string, Probe> = {
  'guard-rm protect': async (box, pattern, path) =>
    (await removal(box, path, { protect: [pattern] })) === 'deny',
  'guard-rm disposable': async (box, pattern, path) =>
    (await removal(box, path, { disposable: [pattern] })) === undefined,
  'guard-files secret': (box, pattern, path) => guardsFile(box, path, { secret: [pattern] }),
  'guard-files readOnly': (box, pattern, path) => guardsFile(box, path, { readOnly: [pattern] }),
  'guard-files exempt': async (box, pattern, path) =>
    !(await guardsFile(box, path, { readOnly: ['*'], exempt: [pattern] })),
  'format-on-write formatters': (box, pattern, path) => formats(box, path, pattern),
  'format-on-write exclude': async (box, pattern, path) =>
    !(await formats(box, path, '*', [pattern])),
  async 'stop-until-tests-pass globs'(box, pattern, path) {
    const gate = await pack('stop-until-tests-pass');
    const command = `echo ran > '${box.home}/ran'`;
    const setup = { box, options: { checks: [{ command, globs: [pattern] }] } };
    const agent = createAgent(box);
    await runEvent(gate, 'UserPromptSubmit', await agent.prompt(), setup);
    await agent.write({ [path]: 'new' });
    await runEvent(gate, 'Stop', await agent.stop(), setup);
    return box.exists(`${box.home}/ran`);
  },
};

describe.for(Object.entries(PROBES))('%s', ([, probe]) => {
  test.for(PATTERNS)('%s names %s and not %s', async ([written, named, other]) => {
    const box = createSandbox({ files: { [named]: 'old', [other]: 'old' }, git: true });
    const pattern = written
      .replace('HOME', box.project.replace(box.home, '~'))
      .replace('PROJECT', box.project);
    expect([await probe(box, pattern, other), await probe(box, pattern, named)]).toEqual([
      false,
      true,
    ]);
  });
});
