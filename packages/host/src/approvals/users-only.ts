import { definePack, deny } from '@hooks/core';
import type { Invocation } from '@hooks/shell';

/** Our programs, and what npx makes of `@hooks/install`, a clone, a tarball or a git URL. */
const OURS =
  /(?:^|[\\/])(?:(?:host|hook|cli)\.cjs|hook-packs(?:\.\w+)?|@hooks\/install(?:@[^/]*)?)$/;
const FETCHED = /^(?:\.{1,2}(?:[\\/]|$)|[\\/~]|file:|git\+)/;
const RUNS_PACKAGES = new Set(['npx', 'pnpx', 'bunx', 'npm', 'pnpm', 'yarn']);
const RUNS_SCRIPTS = new Set(['node', 'bun', 'deno']);

/** Runs beside any guard: `allow` would be worth nothing if the agent could use it. */
export const usersOnly = definePack({
  name: 'host',
  summary: 'Keeps `allow` for the user.',
  onError: 'ask',
  hooks: {
    async beforeBash(call, _, context) {
      const { readingOf } = await import('@hooks/shell/node');
      // The guards say it if a command cannot be read.
      const invocations = await readingOf(call, context).catch(() => []);
      if (!invocations.some(runsAllow)) return undefined;
      return deny(
        '`allow` lifts a guard, so only the user may run it, in a terminal of their own.',
        { final: true },
      );
    },
  },
});

function runsAllow({ program, name, args }: Invocation): boolean {
  const words = [name, ...args].map(({ text }) => text).filter((word) => !word.startsWith('-'));
  return words.some((word, at) => {
    const before = words[at - 1];
    if (word !== 'allow' || before === undefined) return false;
    if (RUNS_PACKAGES.has(program)) return OURS.test(before) || FETCHED.test(before);
    return OURS.test(before) && (at === 1 || RUNS_SCRIPTS.has(program));
  });
}
