import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, symlinkSync } from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import { basename, join } from 'node:path';
import { createSandbox, payloadFor, runHook } from '@hooks/kit';
import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest';
import { checkout } from '../support/index.ts';
import { newcomer, packed, pnpmPath, PUBLISHED, type, verdictOn } from './support.ts';

const tarballs: Record<string, string> = {};
let pnpm: string;

beforeAll(async () => {
  pnpm = pnpmPath();
  for (const dir of PUBLISHED) tarballs[basename(dir)] = await packed(dir, pnpm);
}, 900_000);

test.for(PUBLISHED.map((dir) => basename(dir)))(
  '%s passes publint and carries its README and licence',
  async (name) => {
    const box = createSandbox();
    const files = (await type(box, `tar -xvzf "${tarballs[name]}"`)).split('\n');
    // Given the tarball, publint misreads paths of over 100 characters.
    await type(box, `"${checkout}/node_modules/.bin/publint" run package --strict --pack false`);
    const isBundle = files.some((file) => file.endsWith('/hook/hook.cjs'));
    expect(files).toEqual(
      expect.arrayContaining([
        'package/README.md',
        'package/LICENSE',
        ...(isBundle ? ['package/dist/NOTICES'] : []),
      ]),
    );
  },
);

test("the installer's tarball alone", async () => {
  const box = newcomer();
  await type(box, `npx -y --offline file:${tarballs.install} guard-rm`);
  expect(await verdictOn(box, 'rm -rf src')).toBe('ask');
});

test("one pack's tarball alone: its bin, its snippet merged by hand, and its typed declaration", async () => {
  const box = newcomer();
  await type(
    box,
    `npm install --offline --save-dev ${tarballs['guard-rm']} && npx guard-rm install`,
  );
  expect(await verdictOn(box, 'rm -rf src')).toBe('ask');
  expect(await type(box, 'npx guard-rm --help')).toMatch(/undo[^]*install/);
  const registered = JSON.parse(box.read('.claude/settings.json'));

  await type(box, 'npx guard-rm remove');
  box.env.PATH = process.env.PATH!;
  await type(
    box,
    'mkdir -p .claude/hooks && cp -r node_modules/@hooks/guard-rm/dist/hook .claude/hooks/guard-rm',
  );
  expect(JSON.parse(box.read('node_modules/@hooks/guard-rm/dist/settings.json'))).toEqual(
    registered,
  );
  expect(await verdictOn(box, 'rm -rf src')).toBe('ask');

  box.write({
    'use.mts': `import pack, { type Options } from '@hooks/guard-rm';
      const mode: Options['recoverable'] = 'pass';
      // @ts-expect-error
      const wrong: Options['recoverable'] = 'never';
      // @ts-expect-error
      const alsoWrong: number = pack.name;
      console.log(pack.name, mode);`,
  });
  expect(
    await type(
      box,
      `"${checkout}/node_modules/.bin/tsc" --strict --module nodenext use.mts && node use.mjs`,
    ),
  ).toBe('guard-rm pass\n');
});

test.for([
  ['fork guard-rm mine', 'mine'],
  ['new no-publish', 'no-publish'],
] as const)(
  '%s: a package that installs, builds and passes on its own',
  { timeout: 900_000 },
  async ([verb, dir]) => {
    const box = newcomer();
    box.env.PATH = process.env
      .PATH!.split(':')
      .filter((path) => !path.includes('node_modules'))
      .join(':');
    const installer = `npx -y --offline file:${tarballs.install}`;
    await type(box, `${installer} ${verb}`);
    await type(box, 'npm install && npm test && npm run typecheck', box.path(dir));
    if (dir === 'no-publish') {
      await type(box, `${installer} ./${dir}`);
      expect(await verdictOn(box, 'sudo npm publish', dir)).toBe('deny');
      return;
    }
    box.write({ 'sketches/a': '' });
    await type(box, `${installer} ./${dir}`);
    expect(await verdictOn(box, 'rm -rf sketches')).toBe('ask');
    const rules = `${dir}/src/options.ts`;
    box.write({
      [rules]: box.read(rules).replace(/(disposable: option\([^]*?)\[\]/, "$1['sketches']"),
    });
    await type(box, `${installer} ./${dir}`);
    expect(await verdictOn(box, 'rm -rf sketches')).toBeUndefined();
  },
);

describe('from a registry on loopback', () => {
  let stop = () => {};
  let registry: string;

  beforeAll(async () => {
    const probe = createServer().listen(0, '127.0.0.1');
    await once(probe, 'listening');
    const { port } = probe.address() as AddressInfo;
    await once(probe.close(), 'close');
    registry = `http://127.0.0.1:${port}/`;
    // It has no uplink, so nothing can pass through it to another registry.
    const config = {
      storage: './storage',
      max_body_size: '100mb',
      packages: { '**': { access: '$all', publish: '$all' } },
      log: { type: 'stdout', level: 'fatal' },
      web: { enable: false },
    };
    const box = createSandbox({ files: { 'config.yaml': JSON.stringify(config) } });
    const bin = join(import.meta.dirname, '../../node_modules/verdaccio/bin/verdaccio');
    const server = spawn(
      process.execPath,
      [bin, '--config', box.path('config.yaml'), '--listen', registry],
      { env: box.env, stdio: 'ignore' },
    );
    stop = () => void server.kill();
    await vi.waitFor(() => fetch(`${registry}-/ping`), { timeout: 120_000, interval: 200 });
    box.write({
      [join(box.home, '.npmrc')]: `registry=${registry}\n//127.0.0.1:${port}/:_authToken=none\n`,
    });
    for (const name of ['install', 'guard-rm'])
      await type(box, `npm publish --registry ${registry} "${tarballs[name]}"`);
  });
  afterAll(() => stop());

  const user = () => {
    const box = newcomer();
    symlinkSync(pnpm, join(box.home, 'bin/pnpm'));
    Object.assign(box.env, {
      npm_config_registry: registry,
      npm_config_cache: join(box.home, '.npm'),
      npm_config_userconfig: join(box.home, '.npmrc'),
    });
    return box;
  };

  test('npx @hooks/install format-on-write', async () => {
    const box = user();
    box.env.FORMAT_ON_WRITE_IDLE_SECONDS = '1';
    await type(box, 'npx @hooks/install format-on-write');
    box.write({ 'src/new.ts': 'const a   = 1' });
    const tool_input = { file_path: box.path('src/new.ts'), content: 'const a   = 1' };
    const payload = payloadFor(box, 'PostToolUse', {
      tool_name: 'Write',
      tool_input,
      tool_response: { type: 'create', originalFile: null },
    });
    await runHook(box, box.path('.claude/hooks/format-on-write/hook.cjs'), payload);
    expect(box.read('src/new.ts')).toBe('const a = 1;\n');
  });

  test('pnpm add @hooks/guard-rm, then pnpm exec guard-rm install', async () => {
    const box = user();
    await type(box, 'pnpm add @hooks/guard-rm');
    const { version } = JSON.parse(
      readFileSync(box.path('node_modules/@hooks/guard-rm/package.json'), 'utf8'),
    );
    expect(await type(box, 'pnpm exec guard-rm install')).toContain(
      `guard-rm ${version} installed`,
    );
    await type(box, 'rm -rf node_modules');
    expect(await verdictOn(box, 'rm -rf src')).toBe('ask');
  });
});
