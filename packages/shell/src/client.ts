// The shell in which Claude Code runs a command. Each call starts a new one, so nothing that an
// earlier call set is left. Before the command, it runs the startup files and a snapshot of the
// user's aliases, functions and options.
import type { Dialect, FileSystem, ReadOptions } from './types.ts';

type Env = ReadOptions['env'];

const USUAL_FOLDERS = ['/bin', '/usr/bin', '/usr/local/bin', '/opt/homebrew/bin'];

/** Unless bash or zsh is named, the client looks for zsh. */
export function clientShell(env: Env, fs: FileSystem): Dialect {
  const named = [env['CLAUDE_CODE_SHELL'], env['SHELL']].find((path = '') => /bash|zsh/.test(path));
  if (named !== undefined) return /zsh[^/]*$/.test(named) ? 'zsh' : 'bash';
  const folders = [...(env['PATH']?.split(':') ?? []), ...USUAL_FOLDERS];
  return folders.some((folder) => fs.stat(`${folder}/zsh`)) ? 'zsh' : 'bash';
}

/** What that shell starts with in a conversation. */
export function asClient(options: ReadOptions, conversation: string): ReadOptions {
  const { env, fs, home, dialect } = options;
  const config = env['CLAUDE_CONFIG_DIR'] || `${home}/.claude`;
  const filesIn = (folder: string): string[] =>
    (fs.stat(folder) && fs.list(folder))?.map(({ name }) => `${folder}/${name}`).sort() ?? [];
  // A bash that no other shell started takes the client's socket for a remote login.
  const bashrc = env['SHLVL'] ? env['BASH_ENV'] : `${home}/.bashrc`;
  const profile = dialect === 'zsh' ? `${env['ZDOTDIR'] || home}/.zshenv` : bashrc;
  const byHooks = filesIn(`${config}/session-env/${conversation}`);
  const age = (path: string): number => -(fs.stat(path)?.modified ?? 0);
  return {
    ...options,
    // Hooks get this one, and commands do not.
    env: { ...env, CLAUDE_PROJECT_DIR: undefined },
    startup: [profile, env['CLAUDE_ENV_FILE'], ...byHooks].flatMap((file) =>
      file && fs.stat(file)?.size ? { file, isInherited: file === profile && !!env['SHLVL'] } : [],
    ),
    // Its name is random. All are taken from one profile, so the newest will do.
    snapshot: () =>
      filesIn(`${config}/shell-snapshots`)
        .filter((path) => path.includes(`/snapshot-${dialect}-`))
        .sort((a, b) => age(a) - age(b))[0],
  };
}
