import { messageOf } from '@hooks/core';
import { realPathOf } from '@hooks/repo';
import { findPackage } from '../programs.ts';
import { askWorker } from '../warm/client.ts';
import type { Finding, Linter } from './linter.ts';

export interface WorkerTask {
  readonly cwd: string;
  readonly file: string;
  readonly files: readonly string[];
  /** Null where the file did not exist. */
  readonly earlier: Readonly<Record<string, string | null>>;
  readonly isAtStop: boolean;
}

/** Keeps an npm package warm. Only a Stop has `uncommitted`. */
export function inWorker(name: 'eslint' | 'typescript'): Linter['check'] {
  return async ({ linter, home, files }, { context, pack, timeoutMs, uncommitted }, earlier) => {
    const toolDir = findPackage(name, home.path);
    if (!toolDir)
      throw new Error(`This project uses ${linter.name}, but it is not in node_modules.`);
    const task: WorkerTask = {
      cwd: home.path,
      file: files[0] ?? home.path,
      files,
      earlier: Object.fromEntries([...(earlier ?? [])].map(([file, text]) => [file, text ?? null])),
      isAtStop: uncommitted !== undefined,
    };
    const id = { pack, root: realPathOf(context.projectDir), toolDir };
    return askWorker<Finding[]>(id, task, context, timeoutMs).catch((error: unknown) => {
      throw new Error(
        `${linter.name} failed: ${messageOf(error).split('\n').slice(0, 2).join(' ')}`,
      );
    });
  };
}
