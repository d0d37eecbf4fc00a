import { join } from 'node:path';
import { hashOf, stateDir, type Context } from '@hooks/core';
import { findCheckout, realPathOf, type Checkout } from '../git/checkout.ts';

/** The fields of a payload that say who is at work, and where. */
export interface Conversation {
  readonly session_id: string;
  readonly cwd: string;
  readonly prompt_id?: string | undefined;
  readonly agent_id?: string | undefined;
}

export type Project = Pick<Context, 'projectDir' | 'env' | 'running'>;

/** A work tree that the timeline follows. */
export interface Place {
  /** The top of the checkout or, outside git, the project's folder. Symlinks are resolved. */
  readonly root: string;
  readonly checkout: Checkout | undefined;
  /** The timeline's folder, which all work trees share. */
  readonly store: string;
  /** This work tree's folder in it. */
  readonly dir: string;
  readonly env: Context['env'];
  /** Ignored files are copied only for a user who asked for undo. */
  readonly copiesIgnored: boolean;
}

export function timelineDir(): string {
  return stateDir('timeline');
}

/** The project's checkout, or the worktree of it that `cwd` lies in. */
export function checkoutFor(cwd: string, projectDir: string): Checkout | undefined {
  const project = findCheckout(projectDir);
  const current = cwd === projectDir ? project : findCheckout(cwd);
  return current?.commonDir === project?.commonDir ? current : project;
}

export function placeOf(cwd: string, { projectDir, env, running }: Project): Place {
  const checkout = checkoutFor(cwd, projectDir);
  const root = checkout?.root ?? realPathOf(projectDir);
  const store = timelineDir();
  const dir = join(store, 'trees', hashOf(root));
  return { root, checkout, store, dir, env, copiesIgnored: running.has('guard-rm') };
}
