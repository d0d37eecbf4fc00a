import { flagsOf, parseFlags } from '../flags.ts';
import type { Follower } from '../follow.ts';
import { child, pathFrom } from '../path.ts';
import type { Flags, Invocation } from '../types.ts';
import { among, byEachName, joinWords, word } from '../word.ts';
import { membersOf, nearestPackage, scriptsOf, workspaceOf } from './packages.ts';
import { withoutVersion, withUnknownFlags } from './wrappers.ts';

const RUNS = 'run run-script';
const EXECUTES = 'exec x dlx';
const INSTALLS = 'install i ci clean-install';
const SYNTAX = {
  valued:
    '-C -F -p --prefix --dir --cwd --filter --workspace --package --loglevel --reporter --registry --workspace-concurrency --omit --include --cache --cache-folder --store-dir --network-timeout --network-concurrency --userconfig --tag',
  switches:
    '-r -s -w -g -y -c -b --recursive --silent --parallel --stream --if-present --workspace-root --workspaces --global --yes --shell-mode --bun --watch --hot',
  subcommand: `${RUNS} ${EXECUTES} workspace workspaces foreach`,
};

/** The scripts that a command runs by itself, in order. */
const LIFECYCLES = byEachName({
  [INSTALLS]:
    'pnpm:devPreinstall preinstall install postinstall prepublish preprepare prepare postprepare',
  pack: 'prepack prepare postpack',
  publish: 'prepublishOnly prepack prepare postpack publish postpublish',
  version: 'preversion version postversion',
});
/** What pnpm, yarn and bun do themselves, even where a script has the name. */
const OWN_COMMANDS =
  'add remove rm un uninstall update up upgrade link unlink list ls why outdated audit init create publish pack store cache config info import prune rebuild dedupe patch pm';

/** npm, pnpm, yarn and bun: their scripts, and the programs that they run. */
export const packageManager: Follower = withUnknownFlags(SYNTAX, async (invocation, session) => {
  const { program, fs } = invocation;
  const isNpm = program === 'npm';
  if (program === 'bun' && among('-e --eval -p', invocation.args[0]?.text))
    return (await import('./interpreters.ts')).interpreter(invocation, session);
  const [verb, { operands, flags, has, values }] = readArguments(invocation);
  const lifecycle = LIFECYCLES.get(verb)?.split(' ');
  const isShorthand = isNpm
    ? among('test t start stop restart', verb)
    : !among(OWN_COMMANDS, verb) && !(program === 'bun' && among('test build', verb));
  const runsAny = among(`${RUNS} ${EXECUTES}`, verb) || lifecycle || isShorthand;
  if (!runsAny || has('-h -v --help --version')) return undefined;

  const cwd = values('-C --prefix --dir --cwd').reduce(pathFrom, invocation.cwd);
  const here = nearestPackage({ cwd, fs });
  const filters = values(isNpm ? '-w --workspace' : '-F --filter');
  // `npm -ws` reads as -w with the value "s".
  const isAll = has('-r --recursive --workspaces') || (isNpm && filters[0]?.text === 's');
  const spreads = here && (isAll || filters.length > 0);
  const root = here && !isNpm && has('-w --workspace-root') && workspaceOf(fs, here)?.root;
  const packages = spreads
    ? membersOf(fs, here, isNpm && isAll ? [] : filters, session.budget)
    : [root || here].filter((each) => each !== undefined);
  const ignoresScripts = flags.some(
    (it) => it.name === '--ignore-scripts' && it.value?.text !== 'false',
  );

  const [name, ...rest] = operands;
  if (lifecycle) {
    const installs = among(INSTALLS, verb);
    const isOther = installs
      ? rest[0] || has('-g --global --dry-run')
      : verb === 'version' && isNpm && !rest[0];
    if (isOther || ignoresScripts) return undefined;
    // An install at a workspace's root installs every member.
    if (installs && here && !spreads && workspaceOf(fs, here)?.root.file === here.file)
      packages.unshift(
        ...membersOf(fs, here, [], session.budget).filter((it) => it.file !== here.file),
      );
    const scripts = packages.flatMap((it) =>
      lifecycle.flatMap((step) => scriptsOf(it, step, [], false)),
    );
    return scripts.length > 0 ? scripts : undefined;
  }
  if (name && !among(EXECUTES, verb)) {
    const script = verb === 't' ? 'test' : name.text;
    const args = rest[0]?.text === '--' ? rest.slice(1) : rest;
    const scripts = packages.flatMap((each) => {
      const isNewYarn = program === 'yarn' && fs.stat(child(each.folder, '.yarnrc.yml'));
      return scriptsOf(each, script, args, !ignoresScripts && !isNewYarn);
    });
    if (scripts.length > 0) return scripts;
    // Without such a script, the others look for a program of that name.
    const givesUp = isNpm || (program === 'pnpm' && among(RUNS, verb));
    if (givesUp || among('test start', name.text)) return undefined;
  }
  const given = has('-c --shell-mode') ? joinWords(operands) : name && withoutVersion(operands);
  const command = values('-c --call')[0] ?? given;
  const folders = spreads ? packages.map(({ folder }) => word(folder)) : [cwd];
  return command && folders.map((folder) => ({ command, cwd: folder }));
});

/** The verb, and the flags. `run` and `exec` are not among the operands. */
function readArguments({ program, args }: Invocation): [verb: string, flags: Flags] {
  // npm takes its flags anywhere before `--`. The others hand on all that follows the script.
  const isNpm = program === 'npm';
  const valued = isNpm ? `${SYNTAX.valued} -w -c --call` : SYNTAX.valued;
  let { operands, flags } = parseFlags(args, { valued, stopAtOperand: !isNpm });
  const shift = (count: number): void => {
    const left = operands.slice(count);
    const rest = isNpm ? flagsOf([], left) : parseFlags(left, { valued, stopAtOperand: true });
    [flags, operands] = [[...flags, ...rest.flags], rest.operands];
  };
  if (program === 'yarn' && among('workspace workspaces', operands[0]?.text)) {
    const isOne = operands[0]?.text === 'workspace';
    flags = [...flags, { name: isOne ? '--filter' : '-r', value: operands[1] }];
    shift(isOne || operands[1]?.text === 'foreach' ? 2 : 1);
  }
  const verb = operands[0]?.text ?? (program === 'yarn' ? 'install' : '');
  if (among(`${RUNS} ${EXECUTES}`, verb)) shift(1);
  // The manager's own commands take flags anywhere.
  return [verb, LIFECYCLES.has(verb) ? parseFlags(args, { valued }) : flagsOf(flags, operands)];
}
