import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { execFileSync } from 'node:child_process';
import { homedir } from 'node:os';
import { dirname, join } from 'node:path';
import { bashPayload, createSandbox, runHook, runProgram, type Sandbox } from '@hooks/kit';
import { expect } from 'vitest';
import which from 'which';
import { checkout } from '../support/index.ts';

export const INSTALLER = join(checkout, 'apps/install');
export const CLI = join(INSTALLER, 'dist/cli.cjs');
export const PACKS = readdirSync(join(INSTALLER, 'dist/packs'));
export const PUBLISHED = [
  ...readdirSync(join(checkout, 'packages')).map((name) => join(checkout, 'packages', name)),
  INSTALLER,
];

/** How this machine reaches its registry, and its caches, which keep these tests quick. */
const NETWORK = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(([key]) =>
      /^(NODE_EXTRA_CA_CERTS|SSL_CERT_FILE|(https?|no)_proxy|npm_config_registry)$/i.test(key),
    ),
  ),
  npm_config_userconfig: process.env.npm_config_userconfig ?? join(homedir(), '.npmrc'),
  npm_config_cache: process.env.npm_config_cache ?? join(homedir(), '.npm'),
  npm_config_prefer_offline: 'true',
};

/** A project with source to protect, on a machine whose PATH has Node, npm, git and the system's tools. */
export function newcomer() {
  const box = createSandbox({
    git: true,
    files: { 'package.json': '{"private":true}\n', 'src/cart.ts': 'export {};\n' },
  });
  const bin = join(box.home, 'bin');
  mkdirSync(bin);
  for (const name of ['node', 'npm', 'npx', 'git']) symlinkSync(which.sync(name), join(bin, name));
  const system = ['/usr/bin', '/bin'].flatMap((dir) =>
    readdirSync(dir)
      .filter((name) => /^(sh|bash|env|sed|dirname|basename|uname|rm|readlink)$/.test(name))
      .map((name) => join(dir, name)),
  );
  for (const path of system)
    if (!existsSync(join(bin, path.split('/').at(-1)!)))
      symlinkSync(path, join(bin, path.split('/').at(-1)!));
  Object.assign(box.env, NETWORK, { PATH: bin });
  return box;
}

/** Runs a command line as typed, and expects it to succeed. */
export async function type(box: Sandbox, command: string, cwd = box.project) {
  const result = await runProgram(box, ['sh', '-c', command], { cwd, timeoutMs: 900_000 });
  expect(result.exitCode, `${command}\n${result.stdout}${result.stderr}`).toBe(0);
  return result.stdout;
}

export async function verdictOn(box: Sandbox, command: string, pack = 'guard-rm') {
  const { output } = await runHook(
    box,
    box.path(`.claude/hooks/${pack}/hook.cjs`),
    bashPayload(box, command),
  );
  return (output?.hookSpecificOutput as { permissionDecision?: string } | undefined)
    ?.permissionDecision;
}

/** The pinned pnpm, as `npm test` has fetched it. */
export function pnpmPath() {
  const { packageManager } = JSON.parse(readFileSync(join(checkout, 'package.json'), 'utf8'));
  return execFileSync(
    'npm',
    ['exec', '--yes', '--prefer-offline', `--package=${packageManager}`, '-c', 'command -v pnpm'],
    { encoding: 'utf8' },
  ).trim();
}

/** Packs what is already built: building again would pull the files from under other tests. */
export async function packed(dir: string, pnpm: string) {
  const box = createSandbox();
  await type(
    box,
    `"${pnpm}" pack --config.ignore-scripts=true --pack-destination "${box.project}"`,
    dir,
  );
  return box.path(readdirSync(box.project)[0]!);
}

/** A repository with the checkout's files as they are now, and nothing installed or built. */
export function freshRepository(dir: string, box: Sandbox) {
  const files = execFileSync(
    'git',
    ['ls-files', '-z', '--cached', '--others', '--exclude-standard'],
    { cwd: checkout, encoding: 'utf8' },
  );
  for (const file of files.split('\0').filter((name) => name && existsSync(join(checkout, name)))) {
    mkdirSync(dirname(join(dir, file)), { recursive: true });
    cpSync(join(checkout, file), join(dir, file));
  }
  for (const args of [
    ['init', '-q'],
    ['add', '-A'],
    ['commit', '-qm', 'Copy'],
  ])
    box.git('-C', dir, ...args);
}
