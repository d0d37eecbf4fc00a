import { mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { afterAll } from 'vitest';
import { display, type ReadOptions } from '../src/index.ts';
import { invocationsOf, portable } from '../src/node.ts';

const FILES = {
  '../Documents/taxes.pdf': 'taxes',
  '.env': 'TOKEN=abc\nURL="postgres://db/shop"\n',
  'notes.txt': 'notes',
  'list.txt': 'src/a.ts\ndist\n',
  'src/a.ts': 'basket',
  'src/b.ts': 'cart',
  'src/lib/c.ts': 'basket',
  'dist/a.js': '',
  'dist/a.js.map': '{}',
  'my docs/read me.md': 'hello',
};

/** A home folder on the real disk with a project in it. Commands are only read, never run. */
export function project(files: Record<string, string> = {}) {
  const home = portable(realpathSync.native(mkdtempSync(join(tmpdir(), 'shell-'))));
  const cwd = `${home}/app`;
  for (const [name, text] of Object.entries({ ...FILES, ...files })) {
    mkdirSync(dirname(join(cwd, name)), { recursive: true });
    writeFileSync(join(cwd, name), text);
  }
  symlinkSync(join(home, 'Documents'), join(cwd, 'link'), 'junction');
  afterAll(() => rmSync(home, { recursive: true }));

  const short = (text: string) =>
    text.replaceAll(`${cwd}/`, '').replaceAll(cwd, '.').replaceAll(home, '~');
  const read = (command: string, options: Partial<ReadOptions> = {}) =>
    invocationsOf(
      { tool_name: 'Bash', tool_input: { command }, cwd },
      { home, env: { HOME: home }, ...(!options.env?.SHELL && { dialect: 'bash' }), ...options },
    );

  return {
    home,
    cwd,
    read,
    /** Every invocation as one line. */
    runs: async (command: string, options?: Partial<ReadOptions>) =>
      (await read(command, options)).map(({ program, args }) =>
        short([program, ...args.map(display)].join(' ')),
      ),
    /** Every effect, such as `delete -r src, move a b`. An unknown path is `?`, after its folder. */
    effects: async (command: string, options?: Partial<ReadOptions>) =>
      (await read(command, options))
        .flatMap(({ effects }) => effects)
        .map(({ kind, recursive, path, within, to }) =>
          short(
            [
              kind,
              recursive && kind === 'delete' && '-r',
              path ?? (within ? `${within}/?` : '?'),
              to,
            ]
              .filter(Boolean)
              .join(' '),
          ),
        )
        .join(', '),
  };
}
