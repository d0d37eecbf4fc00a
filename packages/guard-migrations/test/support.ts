import { createSandbox, runBash, type Files } from '@hooks/kit';
import { describe, expect, test } from 'vitest';
import pack from '../src/index.ts';

export const PASSWORD = ['Kite', '62', 'wren'].join('');
export const url = (host: string, database: string) =>
  `postgres://app:${PASSWORD}@${host}:5432/${database}`;
export const PROD = url('db.prod.example.com', 'shop');
export const STAGING = url('db.staging.example.com', 'shop');
export const LOCAL = url('localhost', 'shop_dev');
export const TEST = url('localhost', 'shop_test');

/** A command, its verdict, and a part of the reason. */
export type Row = readonly [command: string, verdict: 'pass' | 'ask' | 'deny', reason?: string];

interface Setup {
  readonly env?: Record<string, string>;
  readonly options?: Record<string, unknown>;
  readonly git?: boolean;
}

/** One test for each row, in a project with these files. No command is run. */
export function project(name: string, files: Files, rows: readonly Row[], setup: Setup = {}) {
  describe(name, () => {
    const box = createSandbox({ files, git: setup.git });
    Object.assign(box.env, setup.env);
    for (const [command, kind, reason = ''] of rows) {
      test(`${command.replaceAll(PASSWORD, '…')} -> ${kind}`, async () => {
        const verdict = await runBash(pack, command, { box, options: setup.options });
        const text = verdict?.text ?? '';
        expect(verdict?.kind ?? 'pass', text).toBe(kind);
        expect(text).toContain(reason);
        expect(text).not.toContain(PASSWORD);
        // The runner turns a crash into an ask, and hides a leak. Neither may stand in for a verdict.
        expect(text).not.toMatch(/could not decide|could not check|\[redacted\]/);
      });
    }
  });
}

export function packageJson(scripts: Record<string, string> = {}, more = {}) {
  return JSON.stringify(
    { name: 'shop', scripts, devDependencies: { dotenv: '^17' }, ...more },
    null,
    2,
  );
}

export const PRISMA_SCHEMA = `generator client {
  provider = "prisma-client-js"
}

datasource db {
  provider = "postgresql"
  // url   = "postgres://old.prod.example.com/shop"
  url      = env("DATABASE_URL")
}
`;
