// One table of patterns, against every option that takes them.
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { createAgent, createSandbox, runBash, runEvent, type Sandbox } from '@hooks/kit';
import { describe, expect, test } from 'vitest';

const PATTERNS = [
  ['data', 'src/data/a.js', 'database/a.js'],
  ['data/', 'src/data/a.js', 'src/a.js'],
  ['./data', 'data/a.js', 'src/data/a.js'],
  ['/data', 'data/a.js', 'src/data/a.js'],
  ['*.js', 'src/.hidden/a.js', 'src/a.js.mjs'],
  ['data/**/a.*', 'data/x/y/a.js', 'data/b.js'],
  ['data/*.{js,ts}', 'data/a.ts', 'data/a.mjs'],
  ['app/(auth)', 'app/(auth)/page.mjs', 'app/auth/page.mjs'],
  ['app/[...slug]', 'app/[...slug]/page.mjs', 'app/slug/page.mjs'],
  ['log[0-9].mjs', 'log1.mjs', 'logs.mjs'],
  ['我的 数据', '我的 数据/a.mjs', '我的/a.mjs'],
  ['HOME/data', 'data/a.mjs', 'src/a.mjs'],
  ['PROJECT/data', 'data/a.mjs', 'src/a.mjs'],
  ['/PROJECT/data', 'data/a.mjs', 'src/a.mjs'],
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
  async 'guard-rules path'(box, pattern, path) {
    const rules = [{ path: pattern, reason: 'No.' }];
    return (await onFile('guard-rules', 'PreToolUse', box, path, { rules }))[0]?.kind === 'deny';
  },
  'format-on-write formatters': (box, pattern, path) => formats(box, path, pattern),
  'format-on-write exclude': async (box, pattern, path) =>
    !(await formats(box, path, '*', [pattern])),
  // With no ESLint installed, the pack says so of each file that it would lint.
  async 'lint-on-write exclude'(box, pattern, path) {
    box.write({ 'eslint.config.js': '' });
    rmSync(join(box.home, '.local/state/hook-packs/said'), { recursive: true, force: true });
    const said = await onFile('lint-on-write', 'PostToolUse', box, path, { exclude: [pattern] });
    return said.length === 0;
  },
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
