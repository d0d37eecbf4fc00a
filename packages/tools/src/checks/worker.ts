import { findPackage } from '../programs.ts';
import type { WorkerJob } from '../warm/wire.ts';
import type { Finding, Linter } from './linter.ts';

export interface WorkerTask extends WorkerJob {
  readonly files: readonly string[];
  /** Null where the file did not exist. */
  readonly earlier: Readonly<Record<string, string | null>>;
  readonly isAtStop?: boolean;
}

/** Keeps an npm package warm. Only a Stop has `uncommitted`. */
export function inWorker(npmName: 'eslint' | 'typescript'): Linter['check'] {
  return async ({ linter: { name }, home, files }, setting, earlier = new Map()) => {
    const dir = findPackage(npmName, home.path);
    if (!dir) throw new Error(`This project uses ${name}, but it is not in node_modules.`);
    const task: WorkerTask = {
      cwd: home.path,
      file: files[0] ?? home.path,
      files,
      earlier: Object.fromEntries([...earlier].map(([file, text]) => [file, text ?? null])),
      isAtStop: setting.uncommitted !== undefined,
    };
    return setting.workers.ask<Finding[]>({ name, dir }, task, setting.timeoutMs);
  };
}
