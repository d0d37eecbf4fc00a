import { execFileSync } from 'node:child_process';
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  realpathSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { removeTree } from '@hooks/core';

export type Files = Readonly<Record<string, string | Uint8Array>>;

export interface SandboxSetup {
  /** Written to the project, and committed if it has git. */
  readonly files?: Files;
  /** Make the project a repository, on `main`. */
  readonly git?: boolean;
  /** The project's folder name. */
  readonly name?: string;
  /** Where the sandbox is made. The temp folder by default. */
  readonly parent?: string;
}

/** A scratch home with a project in it. Paths are relative to the project. */
export interface Sandbox {
  readonly home: string;
  readonly project: string;
  /** A whole environment that reaches nothing of the real user's. Tests may add to it. */
  readonly env: Record<string, string>;
  readonly path: (relative: string) => string;
  readonly write: (files: Files) => void;
  readonly read: (relative: string) => string;
  readonly exists: (relative: string) => boolean;
  /** Runs real git in the project, and gives its output without the closing line break. */
  readonly git: (...args: string[]) => string;
  readonly remove: () => void;
}

const GIT_CONFIG = `[user]
name = Test
email = test@example.invalid
[init]
defaultBranch = main
[maintenance]
auto = false
`;

/** What programs need from the real environment in order to start at all. */
const INHERITED = ['PATH', 'PATHEXT', 'SystemRoot', 'ComSpec'];

export function createSandbox(setup: SandboxSetup = {}): Sandbox {
  const root = realpathSync(mkdtempSync(join(setup.parent ?? tmpdir(), 'box-')));
  const home = join(root, 'home');
  const project = join(home, 'work', setup.name ?? 'shop');
  const temp = join(root, 'tmp');
  const env: Record<string, string> = {
    ...Object.fromEntries(INHERITED.map((key) => [key, process.env[key] ?? ''])),
    HOME: home,
    USERPROFILE: home,
    USER: 'dev',
    // Without it, the client and the guards take zsh on a machine that has one.
    ...(process.platform !== 'win32' && { SHELL: '/bin/bash' }),
    TMPDIR: temp,
    TEMP: temp,
    GIT_CONFIG_NOSYSTEM: '1',
  };
  for (const dir of [project, temp]) mkdirSync(dir, { recursive: true });
  writeFileSync(join(home, '.gitconfig'), GIT_CONFIG);

  const path = (relative: string): string => resolve(project, relative);
  const box: Sandbox = {
    home,
    project,
    env,
    path,
    write(files) {
      for (const [name, content] of Object.entries(files)) {
        mkdirSync(dirname(path(name)), { recursive: true });
        writeFileSync(path(name), content);
      }
    },
    read: (relative) => readFileSync(path(relative), 'utf8'),
    exists: (relative) => existsSync(path(relative)),
    git: (...args) =>
      execFileSync('git', args, { cwd: project, env, stdio: 'pipe', maxBuffer: Infinity })
        .toString()
        .replace(/\n$/, ''),
    remove: () => removeTree(root),
  };
  box.write(setup.files ?? {});
  if (setup.git) {
    box.git('init', '-q', '--template=');
    box.git('add', '-A');
    box.git('commit', '-q', '--allow-empty', '-m', 'Start');
  }
  return box;
}
