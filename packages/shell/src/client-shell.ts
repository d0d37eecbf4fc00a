import type { Dialect, FileSystem, ReadOptions } from './types.ts';

const USUAL_FOLDERS = ['/bin', '/usr/bin', '/usr/local/bin', '/opt/homebrew/bin'];

/** The shell in which the client runs a command. Unless bash or zsh is named, it looks for zsh. */
export function clientShell(env: ReadOptions['env'], fs: FileSystem): Dialect {
  const named = [env['CLAUDE_CODE_SHELL'], env['SHELL']].find((path) =>
    /bash|zsh/.test(path ?? ''),
  );
  if (named !== undefined) return /zsh[^/]*$/.test(named) ? 'zsh' : 'bash';
  const folders = [...(env['PATH']?.split(':') ?? []), ...USUAL_FOLDERS];
  return folders.some((folder) => fs.stat(`${folder}/zsh`)) ? 'zsh' : 'bash';
}
