import type { Manifest } from '@hooks/core/runtime';
import type { HookFile } from '@hooks/setup';

export interface Finding {
  /** With an error, some hook cannot work. */
  readonly level: 'error' | 'warning';
  readonly problem: string;
  readonly fix: string;
  readonly file?: string | undefined;
}

/** What the doctor looks at. */
export interface Patient {
  readonly cwd: string;
  readonly projectDir: string;
  readonly files: readonly HookFile[];
  /** The packs that an install would bring. */
  readonly offered: readonly Manifest[];
  /** All by default. */
  readonly agents?: readonly string[] | undefined;
}

export function error(problem: string, fix: string, file?: string): Finding {
  return { level: 'error', problem, fix, file };
}

export function warning(problem: string, fix: string, file?: string): Finding {
  return { level: 'warning', problem, fix, file };
}
