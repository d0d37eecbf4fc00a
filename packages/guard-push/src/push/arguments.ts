import { parseFlags, word, type GitCall, type Invocation, type Word } from '@hooks/shell';

const VALUED = '--repo --receive-pack --exec --push-option --recurse-submodules';
const SWITCHES =
  '--all --branches --mirror --delete --tags --dry-run --force --force-with-lease --force-if-includes --set-upstream --prune --verify --help --verbose --quiet --porcelain --progress --thin --follow-tags --signed --atomic';
const LONG_FLAGS = `${VALUED} ${SWITCHES}`
  .split(' ')
  .flatMap((flag) => [flag, `--no-${flag.slice(2)}`]);
const SYNONYMS = new Map([
  ['-f', '--force'],
  ['-d', '--delete'],
  ['-n', '--dry-run'],
  ['-u', '--set-upstream'],
  ['-h', '--help'],
  ['--branches', '--all'],
]);

/** Variables that turn off a hook manager. */
const HOOKS_OFF = { HUSKY: /^0$/, LEFTHOOK: /^(?:0|false)$/ };

export interface PushArguments {
  readonly remote: string | undefined;
  readonly refspecs: readonly string[];
  /** The switches that end up on, by their long names. */
  readonly on: ReadonlySet<string>;
  /** The refs that `--force-with-lease` names. An empty name stands for all. */
  readonly leases: readonly string[];
  /** How the pre-push hook is skipped, as it was written. */
  readonly skipsHooks: string | undefined;
}

export function pushArguments(call: GitCall, invocation: Invocation): PushArguments {
  const { flags, operands, value } = parseFlags(call.args.map(spelledOut), {
    valued: `-o ${VALUED}`,
  });
  const on = new Set(['--verify']);
  let leases: string[] = [];
  for (const flag of flags) {
    const name = SYNONYMS.get(flag.name) ?? flag.name;
    if (name.startsWith('--no-')) on.delete(name.replace('no-', ''));
    else on.add(name);
    if (name === '--force-with-lease') leases.push(flag.value?.text.split(':')[0] ?? '');
    if (name === '--no-force-with-lease') leases = [];
  }
  const [remote = value('--repo')?.text, ...refspecs] = operands.map(({ text }) => text);
  const skipsHooks = on.has('--verify') ? otherSkip(call, invocation) : '--no-verify';
  return { remote, refspecs, on, leases, skipsHooks };
}

/** Git takes any beginning of a long flag that fits only one. */
function spelledOut(arg: Word): Word {
  const name = /^--[\w-]+/.exec(arg.text)?.[0];
  const [fit, another] = LONG_FLAGS.filter((flag) => name && flag.startsWith(name));
  return name && fit && !another ? word(fit + arg.text.slice(name.length), arg) : arg;
}

function otherSkip({ config }: GitCall, { env }: Invocation): string | undefined {
  for (const [name, off] of Object.entries(HOOKS_OFF)) {
    const variable = env.get(name);
    const isOff = variable && variable.origin !== 'inherited' && off.test(variable.text);
    if (isOff) return `${name}=${variable.text}`;
  }
  return config.find(({ text }) => /^core\.hookspath=(?:\/dev\/null|nul)?$/i.test(text))?.text;
}
