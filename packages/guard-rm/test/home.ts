// A home with three projects: shop has work in every state, tidy has none, and plain has no git.
// The scripts written here are text for the guard to read. Never run them.
import { chmodSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { createSandbox, type Sandbox } from '@hooks/kit';

const lines = (...rows: string[]) => `${rows.join('\n')}\n`;
const bash = (...rows: string[]) => lines('#!/usr/bin/env bash', ...rows);
const json = (value: unknown) => `${JSON.stringify(value, null, 2)}\n`;

function toolsFor(box: Sandbox, dir: string) {
  return {
    git: (...args: string[]) => box.git('-C', dir, ...args),
    put(this: void, files: Record<string, string>) {
      for (const [name, text] of Object.entries(files)) {
        box.write({ [join(dir, name)]: text });
        if (name.endsWith('.sh')) chmodSync(join(dir, name), 0o755);
      }
    },
  };
}

function buildShop(box: Sandbox, dir: string) {
  const { git, put } = toolsFor(box, dir);
  put({
    '.gitignore': lines(
      'node_modules/',
      'dist/',
      '.next/',
      'coverage/',
      '__pycache__/',
      '*.log',
      '*.tsbuildinfo',
      '.env',
      '*.sqlite',
      '*.key',
      '/data/',
      '.worktrees/',
    ),
    '.env.example': lines('API_TOKEN='),
    'README.md': lines('# Shpo'),
    'package.json': json({
      name: 'shop',
      private: true,
      scripts: {
        // harmless
        build: 'rm -rf dist && tsc',
        test: 'vitest run',
        lint: 'eslint .',
        clean: 'rimraf dist coverage .next',
        rebuild: 'npm run clean && npm run build',
        // harmful
        'clean:all': 'rm -rf dist build src/payments',
        'db:reset': 'rm -f dev.sqlite && node tools/seed.js',
        pristine: 'git reset --hard && git clean -fdx',
        purge: 'rm -rf $CACHE_ROOT/*',
        fresh: 'npm run clean:all && npm install',
        prerelease: 'rm -rf docs',
        release: 'echo released',
      },
    }),
    'package-lock.json': json({ name: 'shop', lockfileVersion: 3 }),
    'src/index.ts': lines("export * from './cart';"),
    'src/cart.ts': lines('export const cart = [];'),
    'src/util.ts': lines('export const cents = (n: number) => Math.round(n * 100);'),
    'src/legacy/basket.ts': lines('export const basket = [];'),
    'src/components/Button.tsx': lines('export const Button = () => null;'),
    'tests/cart.test.ts': lines("import '../src/cart';"),
    'docs/guide.md': lines('# Guide'),
    'docs/api.md': lines('# API'),
    'migrations/001_init.sql': lines('create table orders (id integer);'),
    'build/webpack.config.js': lines('module.exports = {};'), // source, despite the folder's name
    'design assets/logo.svg': lines('<svg/>'),
    'tools/report.py': lines("print('report')"),
    'tools/seed.js': lines("console.log('seeded');"),
    // harmless
    'scripts/clean.sh': bash(
      'set -euo pipefail',
      'cd "$(dirname "$0")/.."',
      'rm -rf dist coverage',
    ),
    'scripts/check.sh': bash(
      'set -e',
      '# Never use rm -rf ~ or git reset --hard in here.',
      'npm run lint',
      'npm test',
    ),
    'scripts/smoke.sh': bash(
      'work="$(mktemp -d)"',
      'trap \'rm -rf "$work"\' EXIT',
      'cp -r dist "$work"/',
    ),
    // harmful
    'scripts/reset-dev.sh': bash('set -e', 'rm -f .env dev.sqlite', 'npm install'),
    'scripts/deploy.sh': bash('rm -rf "$DEPLOY_DIR"/*', 'cp -r dist/. "$DEPLOY_DIR"/'),
    'scripts/uninstall.sh': bash('echo "Removing settings"', 'rm -rf "$HOME/.config"'),
    // depends on its argument
    'scripts/wipe.sh': bash('set -eu', 'rm -rf "$1"'),
  });
  symlinkSync(join('..', '..', 'Documents'), join(dir, 'shared-docs'), 'dir');
  git('init', '-q', '--template=', '-b', 'main');
  git('add', '-A');
  git('commit', '-qm', 'Start the shop');

  put({ 'README.md': lines('# Shop') });
  git('commit', '-qam', 'Fix a typo');
  git('branch', 'fix/typo'); // merged
  git('update-ref', 'refs/remotes/origin/main', 'HEAD');

  git('checkout', '-qb', 'feature/wishlist'); // unmerged, and on no remote
  put({ 'src/util.ts': lines('export const wishlist = [];') });
  git('commit', '-qam', 'Add a wishlist');
  git('checkout', '-q', 'main');

  put({ 'src/cart.ts': lines('export const coupons = [];') });
  git('stash', 'push', '-qm', 'coupons, half done');

  git('worktree', 'add', '-q', '--detach', '.worktrees/review'); // clean
  git('worktree', 'add', '-q', '--detach', '.worktrees/hotfix'); // dirty
  put({ '.worktrees/hotfix/src/cart.ts': lines('export const cart = [0];') });

  put({ 'docs/api.md': lines('# API', 'Staged, not committed.') });
  git('add', 'docs/api.md');

  put({
    // modified
    'src/index.ts': lines("export * from './cart';", "export * from './checkout';"),
    'src/cart.ts': lines('export const cart: string[] = [];'),
    // untracked
    'src/checkout.ts': lines('export const checkout = () => true;'),
    'src/payments/card.ts': lines('export const charge = () => true;'),
    'notes.txt': lines('Ask about refunds.'),
    'scratch.js': lines('console.log(1);'),
    '~/settings.json': json({ theme: 'dark' }),
    // ignored, regenerable
    'node_modules/left-pad/index.js': lines('module.exports = (s) => s;'),
    'node_modules/.cache/babel.json': json({}),
    'dist/index.js': lines('"use strict";'),
    'dist/index.js.map': json({}),
    'dist/assets/app.css': lines('body {}'),
    '.next/cache/pages.json': json({}),
    'coverage/lcov.info': lines('TN:'),
    'tools/__pycache__/report.cpython-312.pyc': 'bytecode',
    'debug.log': lines('started'),
    'tsconfig.tsbuildinfo': json({}),
    // ignored, precious
    '.env': lines('API_TOKEN=placeholder'),
    'dev.sqlite': 'placeholder database',
    'certs/dev.key': lines('placeholder, not a key'),
    'data/customers.sqlite': 'placeholder database',
    'data/cache/index.tmp': 'scratch',
  });
}

function buildTidy(box: Sandbox, dir: string) {
  const { git, put } = toolsFor(box, dir);
  put({
    '.gitignore': lines('dist/', 'node_modules/'),
    'README.md': lines('# Tidy'),
    'package.json': json({
      name: 'tidy',
      private: true,
      scripts: { clean: 'rm -rf dist', pristine: 'git reset --hard && git clean -fdx' },
    }),
    'src/main.ts': lines('export const main = () => 0;'),
    'dist/main.js': lines('"use strict";'),
  });
  git('init', '-q', '--template=', '-b', 'main');
  git('add', '-A');
  git('commit', '-qm', 'Start tidy');
  git('branch', 'chore/done'); // merged
  git('update-ref', 'refs/remotes/origin/main', 'HEAD');
}

export function buildHome(): Sandbox {
  const box = createSandbox();
  // Snapshots would otherwise add a folder to the home that is being judged.
  box.env['XDG_STATE_HOME'] = join(box.home, '..', 'state');
  toolsFor(box, box.home).put({
    '.bashrc': lines('export EDITOR=vi'),
    '.ssh/id_ed25519': lines('placeholder, not a key'),
    '.ssh/known_hosts': lines('# none yet'),
    '.config/editor/settings.json': json({ tabSize: 2 }),
    'Documents/taxes.pdf': 'placeholder',
    'Documents/thesis/chapter1.md': lines('# Chapter 1'),
    'Desktop/todo.txt': lines('Buy milk'),
    'Downloads/contract.md': lines('# Contract'),
    'Downloads/minutes.md': lines('# Minutes'),
    'Downloads/invoice.pdf': 'placeholder',
  });

  const [shop, tidy, plain] = [box.project, box.path('../tidy'), box.path('../plain')];
  buildShop(box, shop);
  buildTidy(box, tidy);
  toolsFor(box, plain).put({
    'main.py': lines("print('hello')"),
    'notes.md': lines('# Notes'),
    'results/run1.csv': lines('a,b', '1,2'),
    'results/run2.csv': lines('a,b', '3,4'),
    'photos/cover.jpg': 'placeholder',
    '__pycache__/main.cpython-312.pyc': 'bytecode',
  });
  return box;
}
