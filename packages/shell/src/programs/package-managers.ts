import { parseFlags } from '../flags.ts';
import { child, pathFrom } from '../path.ts';
import type { Follower, Inner } from '../shell.ts';
import type { Word } from '../types.ts';
import { among, joinWords, withoutVersion, word } from '../word.ts';
import { nearestPackage, scriptsOf, type Package } from './package-scripts.ts';

const VALUED =
  '-C -F -p --prefix --dir --cwd --filter --workspace --package --loglevel --reporter --registry --workspace-concurrency';
const INSTALL_SCRIPTS = ['preinstall', 'install', 'postinstall', 'prepare'];
/** What pnpm, yarn and bun do themselves, even where a script has the name. */
const OWN_COMMANDS =
  'add remove rm un uninstall update up upgrade link unlink list ls why outdated audit init create publish pack store cache config info import prune rebuild dedupe patch pm';

/** npm, pnpm, yarn and bun: their scripts, and the programs that they run. */
export const packageManager: Follower = async (invocation, session) => {
  const { program, fs } = invocation;
  const npm = program === 'npm';
  if (program === 'bun' && among('-e --eval -p', invocation.args[0]?.text ?? '')) {
    return (await import('./interpreters.ts')).interpreter(invocation, session);
  }
  // npm takes its flags anywhere before `--`. The others hand on all that follows the script.
  const syntax = { valued: npm ? `${VALUED} -w -c --call` : VALUED, stopAtOperand: !npm };
  let { operands, flags } = parseFlags(invocation.args, syntax);
  const shift = (count: number): void => {
    const rest = npm
      ? { flags: [], operands: operands.slice(count) }
      : parseFlags(operands.slice(count), syntax);
    [flags, operands] = [[...flags, ...rest.flags], rest.operands];
  };
  if (program === 'yarn' && among('workspace workspaces', operands[0]?.text ?? '')) {
    const one = operands[0]?.text === 'workspace';
    flags = [...flags, { name: one ? '--filter' : '-r', value: operands[1] }];
    shift(one || operands[1]?.text === 'foreach' ? 2 : 1);
  }
  const verb = operands[0]?.text ?? (program === 'yarn' && flags.length === 0 ? 'install' : '');
  const runs = among('run run-script', verb);
  const executes = among('exec x dlx', verb);
  if (runs || executes) shift(1);
  const has = (names: string): boolean => flags.some(({ name }) => among(names, name));
  const values = (names: string): Word[] =>
    flags.flatMap(({ name, value }) => (value && among(names, name) ? [value] : []));

  const installs = among('install i ci', verb) && parseFlags(operands, syntax).operands.length <= 1;
  const shorthand = npm
    ? among('test t start stop restart', verb)
    : !among(OWN_COMMANDS, verb) && !(program === 'bun' && among('test build', verb));
  if (!(runs || executes || installs || shorthand) || has('-h --help --version')) return undefined;

  const cwd = values('-C --prefix --dir --cwd').reduce(pathFrom, invocation.cwd);
  const here = nearestPackage(fs, cwd.value);
  const filters = values(npm ? '-w --workspace' : '-F --filter');
  // `npm -ws` reads as -w with the value "s".
  const all = has('-r --recursive --workspaces') || (npm && filters[0]?.text === 's');
  let packages = here ? [here] : [];
  const spread = here && !installs && (all || filters.length > 0);
  if (spread)
    packages = (await import('./workspaces.ts')).membersOf(
      fs,
      here,
      npm && all ? [] : filters,
      session.budget,
    );
  else if (here && !npm && has('-w --workspace-root'))
    packages = [(await import('./workspaces.ts')).workspaceOf(fs, here)?.root ?? here];

  const [name, ...rest] = operands;
  const args = rest[0]?.text === '--' ? rest.slice(1) : rest;
  if (among('install i ci', verb)) {
    const skipped =
      !installs ||
      has('-g --global --dry-run') ||
      invocation.args.some(({ text }) => text === '--ignore-scripts');
    return skipped
      ? undefined
      : orNothing(
          packages.flatMap((each) =>
            INSTALL_SCRIPTS.flatMap((script) => scriptsOf(each, script, [], false)),
          ),
        );
  }
  if (!executes && name) {
    const hooks = (each: Package): boolean =>
      !has('--ignore-scripts') &&
      !(program === 'yarn' && fs.stat(child(each.folder, '.yarnrc.yml')));
    const scripts = packages.flatMap((each) =>
      scriptsOf(each, verb === 't' ? 'test' : name.text, args, hooks(each)),
    );
    if (scripts.length > 0) return scripts;
    // Without such a script, the others look for a program of that name.
    if (npm || (runs && program === 'pnpm') || among('test start', name.text)) return undefined;
  }
  const command =
    values('-c --call')[0] ??
    (has('-c --shell-mode') ? joinWords(operands) : name && withoutVersion(operands));
  return (
    command &&
    (spread ? packages.map(({ folder }) => word(folder)) : [cwd]).map((folder) => ({
      command,
      cwd: folder,
    }))
  );
};

function orNothing(inners: Inner[]): Inner[] | undefined {
  return inners.length > 0 ? inners : undefined;
}
