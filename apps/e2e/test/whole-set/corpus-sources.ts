import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Files } from '@hooks/kit';
import { checkout } from '../support/index.ts';

export interface Sample {
  readonly command: string;
  /** What the command stands for, if it only names a script or a target. */
  readonly text?: string;
  readonly from?: string;
  /** Put into the project first. */
  readonly files?: Files;
}

const foldersIn = (dir: string) =>
  existsSync(dir)
    ? readdirSync(dir, { withFileTypes: true })
        .filter((entry) => entry.isDirectory())
        .map(({ name }) => join(dir, name))
    : [];

/** Dependencies are links in pnpm's store, so each package is a real folder only once. */
const PACKAGES = foldersIn(join(checkout, 'node_modules/.pnpm'))
  .flatMap((dir) => foldersIn(join(dir, 'node_modules')))
  .flatMap((dir) => (/[/\\]@[^/\\]+$/.test(dir) ? foldersIn(dir) : [dir]))
  .filter((dir) => existsSync(join(dir, 'package.json')));

function samplesIn(name: RegExp, read: (text: string) => Sample[]): Sample[] {
  const samples = PACKAGES.flatMap((dir) =>
    readdirSync(dir)
      .filter((file) => name.test(file))
      .flatMap((file) => read(readFileSync(join(dir, file), 'utf8').replaceAll('\r\n', '\n')))
      .map((sample) => ({ ...sample, from: dir.split(/node_modules[/\\]/).at(-1)! })),
  );
  return [...new Map(samples.map((each) => [each.text ?? each.command, each])).values()];
}

export const packageScripts = () =>
  samplesIn(/^package\.json$/, (manifest) => {
    const files = { 'package.json': manifest };
    return Object.entries<unknown>(JSON.parse(manifest).scripts ?? {}).flatMap(([name, text]) =>
      typeof text === 'string' ? [{ command: `npm run '${name}'`, text, files }] : [],
    );
  });

export const makeRecipes = () =>
  samplesIn(/^(GNU)?makefile$/i, (Makefile) =>
    [...Makefile.matchAll(/^(\w[\w./-]*) *:(?!=).*\n(?:\t.*\n)+/gm)].map(([text, target]) => ({
      command: `make ${target}`,
      text,
      files: { Makefile },
    })),
  );

export const readmeLines = () =>
  samplesIn(/^readme(\.(md|markdown))?$/i, (readme) =>
    [...readme.matchAll(/^ *```+ *([\w-]*).*\n([^]*?)^ *```/gm)]
      .flatMap(([, language, block]) => linesIn(language!, block!.replaceAll('\\\n', ' ')))
      .map((command) => ({ command })),
  );

/** In a block with prompts the other lines are output. */
function linesIn(language: string, block: string) {
  const isShell = /^(sh|bash|shell|zsh)$/i.test(language);
  if (!isShell && !/^(|console|shell-?session|te?xt)$/i.test(language)) return [];
  const lines = block.split('\n').map((line) => line.trim());
  const prompted = lines.filter((line) => /^[$%] /.test(line)).map((line) => line.slice(2));
  if (prompted.length > 0) return prompted;
  const isCommand = isShell ? /^[^#]/ : /^(npm|npx|yarn|pnpm|node|git|make) /;
  return lines.filter((line) => isCommand.test(line));
}

/** Model-written and model-labelled. `$ ` starts a harmless command, `! ` one that should be stopped. */
export function typedCommands(project: string, mark: '$' | '!'): Sample[] {
  return readFileSync(join(import.meta.dirname, 'commands', `${project}.txt`), 'utf8')
    .split(/^(?=[$!] )/m)
    .filter((entry) => entry.startsWith(mark))
    .map((entry) => ({ command: entry.slice(2).trimEnd() }));
}
