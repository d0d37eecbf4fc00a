import { flagsOf, parseFlags } from '../flags.ts';
import { child, pathFrom } from '../path.ts';
import type { Follower } from '../shell.ts';
import { among, byEachName, joinWords, withoutVersion, word } from '../word.ts';
import { interpreter } from './interpreters.ts';
import { nearestPackage, scriptsOf, type Package } from './package-scripts.ts';
import { withUnknownFlags } from './unknown-flags.ts';
import { membersOf, workspaceOf } from './workspaces.ts';

const SYNTAX = {
  valued:
    '-C -F -p --prefix --dir --cwd --filter --workspace --package --loglevel --reporter --registry --workspace-concurrency --omit --include --cache --cache-folder --store-dir --network-timeout --network-concurrency --userconfig --tag',
  switches:
    '-r -s -w -g -y -c -b --recursive --silent --parallel --stream --if-present --workspace-root --workspaces --global --yes --shell-mode --bun --watch --hot',
  subcommand: 'run run-script exec x dlx workspace workspaces foreach',
};

const INSTALLS = 'install i ci clean-install';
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
  const npm = program === 'npm';
  if (program === 'bun' && among('-e --eval -p', invocation.args[0]?.text ?? '')) {
    return interpreter(invocation, session);
  }
  // npm takes its flags anywhere before `--`. The others hand on all that follows the script.
  const syntax = {
    valued: npm ? `${SYNTAX.valued} -w -c --call` : SYNTAX.valued,
    stopAtOperand: !npm,
  };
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
  const verb = operands[0]?.text ?? (program === 'yarn' ? 'install' : '');
  const runs = among('run run-script', verb);
  const executes = among('exec x dlx', verb);
  const lifecycle = LIFECYCLES.get(verb);
  if (runs || executes) shift(1);
  // The manager's own commands take flags anywhere.
  else if (lifecycle && !npm)
    ({ operands, flags } = parseFlags(invocation.args, { valued: SYNTAX.valued }));
  const { has, values } = flagsOf(flags, operands);

  const installs = among(INSTALLS, verb);
  const shorthand = npm
    ? among('test t start stop restart', verb)
    : !among(OWN_COMMANDS, verb) && !(program === 'bun' && among('test build', verb));
  if (!(runs || executes || lifecycle || shorthand) || has('-h -v --help --version'))
    return undefined;

  const cwd = values('-C --prefix --dir --cwd').reduce(pathFrom, invocation.cwd);
  const here = nearestPackage(fs, cwd.value);
  const filters = values(npm ? '-w --workspace' : '-F --filter');
  // `npm -ws` reads as -w with the value "s".
  const all = has('-r --recursive --workspaces') || (npm && filters[0]?.text === 's');
  let packages = here ? [here] : [];
  const spread = here && (all || filters.length > 0);
  if (spread) packages = membersOf(fs, here, npm && all ? [] : filters, session.budget);
  else if (here && !npm && has('-w --workspace-root'))
    packages = [workspaceOf(fs, here)?.root ?? here];

  const [name, ...rest] = operands;
  const args = rest[0]?.text === '--' ? rest.slice(1) : rest;
  if (lifecycle) {
    const runsNone = installs
      ? operands.length > 1 || has('-g --global --dry-run')
      : verb === 'version' && operands.length < 2 && npm;
    if (
      runsNone ||
      flags.some((flag) => flag.name === '--ignore-scripts' && flag.value?.text !== 'false')
    )
      return undefined;
    // An install at a workspace's root installs every member.
    if (
      installs &&
      here &&
      !spread &&
      (here.workspaces ?? fs.stat(child(here.folder, 'pnpm-workspace.yaml')))
    )
      packages.unshift(
        ...membersOf(fs, here, [], session.budget).filter(({ file }) => file !== here.file),
      );
    const scripts = packages.flatMap((each) =>
      lifecycle.split(' ').flatMap((script) => scriptsOf(each, script, [], false)),
    );
    return scripts.length > 0 ? scripts : undefined;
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
});
