import { join } from 'node:path';
import { userConfigDir } from '../storage/paths.ts';

export type Scope = 'user' | 'project' | 'local';

export interface OptionsFile {
  readonly scope: Scope;
  readonly path: string;
}

/** Lowest priority first. */
export function optionsFiles(projectDir: string): OptionsFile[] {
  const user = join(userConfigDir(), 'hook-packs.json');
  const project = join(projectDir, '.claude', 'hook-packs.json');
  return [
    { scope: 'user', path: user },
    // With the client started in the home folder, the two are one file.
    ...(project === user ? [] : [{ scope: 'project', path: project } as const]),
    { scope: 'local', path: join(projectDir, '.claude', 'hook-packs.local.json') },
  ];
}
