import { matcher } from '../bash/pattern.ts';
import { parseFlags } from '../flags.ts';
import type { Follower, Inner } from '../shell.ts';
import type { Word } from '../types.ts';
import { among, entryOf, splitWord, word } from '../word.ts';
import { nearestPackage, packageIn, scriptsOf, type Package } from './package-scripts.ts';
import { membersOf } from './workspaces.ts';

const concurrently: Follower = ({ args, cwd, fs }) => {
  const valued =
    '-n -c -p -s -m -t -l --names --prefix-colors --prefix --success --max-processes --restart-tries --hide';
  return parseFlags(args, { valued }).operands.flatMap((command) => {
    const script = /^(?:npm|pnpm|yarn|bun|node):(.+)/s.exec(command.text)?.[1];
    return script
      ? matchingScripts(nearestPackage(fs, cwd.value), word(script), true)
      : [{ command }];
  });
};

const runAll: Follower = ({ args, cwd, fs }) =>
  parseFlags(args, { valued: '--max-parallel --npm-path' }).operands.flatMap((task) =>
    matchingScripts(nearestPackage(fs, cwd.value), task, task.text.includes('**')),
  );

const inEveryPackage: Follower = ({ program, args, cwd, fs }, { budget }) => {
  const { operands, beforeDashes, has, values } = parseFlags(args, {
    valued: '-F --filter --scope --concurrency',
  });
  const here = nearestPackage(fs, cwd.value);
  if (!here || has('--dry --dry-run') || (program === 'lerna' && operands[0]?.text !== 'run'))
    return undefined;
  const tasks = operands.slice(0, beforeDashes).filter(({ text }) => text !== 'run');
  return membersOf(fs, here, values('-F --filter --scope'), budget).flatMap((member) =>
    tasks.flatMap(({ text }) => scriptsOf(member, text, operands.slice(beforeDashes ?? Infinity))),
  );
};

const composer: Follower = ({ args, cwd, fs }) => {
  const { operands } = parseFlags(args);
  const name = operands.find(({ text }) => !among('run run-script', text))?.text ?? '';
  const manifest = cwd.value === undefined ? undefined : packageIn(fs, cwd.value, 'composer.json');
  if (!manifest) return undefined;
  return [entryOf(manifest.scripts, name)].flat().flatMap((line): Inner[] => {
    if (typeof line !== 'string') return [];
    const command = word(
      line.replace(/^@(?:(php|composer) )?/, (_, own?: string) =>
        own ? `${own} ` : 'composer run ',
      ),
    );
    return [{ command, via: { kind: 'package-script', name, file: manifest.file } }];
  });
};

/** Programs that run several scripts or commands. */
export const TASK_RUNNERS = {
  'concurrently conc': concurrently,
  'npm-run-all npm-run-all2 run-s run-p': runAll,
  'turbo lerna': inEveryPackage,
  composer,
};

/** The scripts that a task such as `clean:* -- --flag` names. Unless `deep`, `*` stops at a colon. */
function matchingScripts(from: Package | undefined, task: Word, deep: boolean): Inner[] {
  const [pattern, ...args] = splitWord(task, /\s+/).filter(({ text }) => text !== '--');
  if (!from || !pattern) return [];
  const matches = matcher(pattern.text);
  return Object.keys(from.scripts)
    .filter(
      (name) =>
        matches(name) && (deep || name.split(':').length === pattern.text.split(':').length),
    )
    .flatMap((name) => scriptsOf(from, name, args));
}
