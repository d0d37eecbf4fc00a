import { findCheckout, realPathOf, type Checkout } from '../git/checkout.ts';

/** The fields that every hook payload has. */
export interface Conversation {
  readonly session_id: string;
  readonly transcript_path: string;
  readonly cwd: string;
  readonly prompt_id?: string | undefined;
}

export interface Project {
  readonly projectDir: string;
  /** Store nothing. */
  readonly dryRun?: boolean;
}

/** One conversation at work in one folder. */
export interface Workspace {
  /** The top of the checkout or, outside git, the project's folder. Symlinks are resolved. */
  readonly root: string;
  readonly checkout: Checkout | undefined;
  readonly sessionId: string;
  readonly transcript: string;
}

/** The project's checkout, or the worktree of it that `cwd` lies in. */
export function checkoutFor(cwd: string, projectDir: string): Checkout | undefined {
  const project = findCheckout(projectDir);
  const current = cwd === projectDir ? project : findCheckout(cwd);
  return current?.commonDir === project?.commonDir ? current : project;
}

export function workspaceOf(input: Conversation, { projectDir }: Project): Workspace {
  const checkout = checkoutFor(input.cwd, projectDir);
  return {
    root: checkout?.root ?? realPathOf(projectDir),
    checkout,
    sessionId: input.session_id,
    transcript: input.transcript_path,
  };
}
