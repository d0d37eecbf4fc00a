import { stateDir } from './storage/paths.ts';

/** What to tell a person about an error. Where Node's own words name no cause, these do. */
export function messageOf(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  const { message, syscall, path } = error as NodeJS.ErrnoException;
  if (syscall === 'uv_cwd') return 'the current folder no longer exists';
  if (typeof path === 'string' && path.startsWith(stateDir())) {
    return `the state folder cannot be used (${message}); XDG_STATE_HOME chooses another`;
  }
  return message;
}

/** The result, or undefined if it throws: for work whose failure needs no explanation. */
export function attempt<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}
