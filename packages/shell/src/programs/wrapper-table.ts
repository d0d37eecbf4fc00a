/** A program that runs the rest of its arguments as a command. Names are separated by spaces. */
export interface PlainWrapper {
  /** Its flags that take a value. */
  readonly valued?: string;
  /** It wraps only under one of these subcommands. */
  readonly subcommand?: string;
  /** Operands of its own before the command. */
  readonly skip?: number;
  /** Words after which the command starts, whatever came before. */
  readonly after?: string;
  /** It sets variables that cannot be known. */
  readonly injects?: true;
  /** Flags with which it runs nothing. */
  readonly inert?: string;
  /** Flags that set the directory. */
  readonly chdir?: string;
  /** Flags whose value is shell text to run. */
  readonly script?: string;
  /** It takes `NAME=value` before the command. */
  readonly assigns?: true;
  /** It joins the command into shell text: always, or only a command of one word. */
  readonly joins?: true | 'lone';
  /** A word that ends the command. */
  readonly until?: string;
  /** The command is named as an npm package, perhaps with a version. */
  readonly npmPackage?: true;
}

const plain: PlainWrapper = {};
const run: PlainWrapper = { subcommand: 'run' };
const exec: PlainWrapper = { subcommand: 'exec' };
const timeout: PlainWrapper = { valued: '-s -k --signal --kill-after', skip: 1 };
const npx: PlainWrapper = {
  valued: '-p -c -w --package --call --workspace --registry --prefix',
  script: '-c --call',
  npmPackage: true,
};
const conda: PlainWrapper = {
  subcommand: 'run',
  valued: '-n -p --name --prefix --cwd',
  chdir: '--cwd',
};
const dotenv: PlainWrapper = { valued: '-e -f --file -v', after: '--', injects: true };
const UV_VALUED =
  '-p -w --python --with --from --project --directory --env-file --extra --group --package --index --with-requirements';

export const PLAIN_WRAPPERS: Readonly<Record<string, PlainWrapper>> = {
  sudo: {
    valued: '-u -g -h -p -C -D -R -T -U -r -t --user --group --chdir --prompt',
    inert: '-l -v -K -V -e --list --validate',
    chdir: '-D --chdir',
    assigns: true,
  },
  doas: { valued: '-u -C' },
  sshpass: { valued: '-p -f -d -P' },
  su: { valued: '-c -s -g --command --shell', script: '-c --command', skip: Infinity },
  runuser: { valued: '-u -c -g', script: '-c' },
  env: {
    valued: '-u -C -S -P --unset --chdir --split-string',
    chdir: '-C --chdir',
    script: '-S --split-string',
    assigns: true,
  },
  'cross-env': { assigns: true },
  'cross-env-shell': { assigns: true, joins: true },
  command: { inert: '-v -V' },
  builtin: plain,
  exec: { valued: '-a' },
  time: { valued: '-f -o --format --output' },
  timeout,
  gtimeout: timeout,
  nice: { valued: '-n --adjustment' },
  ionice: { valued: '-c -n --class' },
  chrt: { skip: 1 },
  taskset: { skip: 1 },
  stdbuf: { valued: '-i -o -e' },
  flock: { valued: '-w -E -c --timeout --command', script: '-c --command', skip: 1 },
  watch: { valued: '-n --interval', joins: true },
  strace: { valued: '-e -o -p -s' },
  caffeinate: { valued: '-t -w' },
  'xvfb-run': { valued: '-n -s -f -e' },
  nohup: plain,
  setsid: plain,
  unbuffer: plain,
  chronic: plain,
  noglob: plain,
  fakeroot: plain,
  busybox: plain,
  toybox: plain,
  winpty: plain,
  arch: { valued: '-arch -d -e' },
  pkexec: { valued: '-u --user' },
  unshare: { valued: '-w -R -S -G --wd --root', chdir: '-w --wd' },
  proxychains: { valued: '-f' },
  proxychains4: { valued: '-f' },
  script: { valued: '-c --command', script: '-c --command', skip: 1 },
  'systemd-run': { valued: '-p -u -E --property --unit --setenv --slice' },
  tmux: {
    subcommand: 'new new-session new-window neww split-window splitw',
    valued: '-s -n -t -c -e -x -y -l -F -L -S',
    chdir: '-c',
    joins: 'lone',
    until: ';',
  },
  shx: plain,
  corepack: { npmPackage: true },
  npx,
  pnpx: npx,
  bunx: npx,
  uv: { subcommand: 'run', valued: UV_VALUED, chdir: '--directory' },
  uvx: { valued: UV_VALUED, npmPackage: true },
  poetry: { subcommand: 'run', valued: '-C -P --directory --project', chdir: '-C --directory' },
  pipenv: run,
  pipx: { subcommand: 'run', valued: '--spec' },
  pdm: run,
  hatch: run,
  rye: run,
  pixi: run,
  conda,
  mamba: conda,
  micromamba: conda,
  bundle: exec,
  rbenv: exec,
  pyenv: exec,
  asdf: exec,
  volta: { subcommand: 'run', valued: '--node --npm --pnpm --yarn --env' },
  fnm: { subcommand: 'exec', valued: '--using' },
  mise: { subcommand: 'exec x', valued: '-c --command', script: '-c --command', after: '--' },
  nix: { subcommand: 'develop shell', after: '-c --command', skip: Infinity, injects: true },
  'nix-shell': {
    valued: '--run --command',
    script: '--run --command',
    skip: Infinity,
    injects: true,
  },
  devbox: { subcommand: 'run', valued: '-c -e --config --env', joins: 'lone', injects: true },
  nx: { subcommand: 'exec', after: '--' },
  direnv: { subcommand: 'exec', skip: 1, injects: true },
  dotenv,
  'dotenv-cli': dotenv,
  dotenvx: { ...dotenv, subcommand: 'run' },
  'env-cmd': dotenv,
  doppler: {
    subcommand: 'run',
    valued: '-c -p --config --project --command',
    script: '--command',
    injects: true,
  },
  'aws-vault': { subcommand: 'exec', skip: 1, after: '--', injects: true },
  op: { subcommand: 'run', valued: '--env-file --account', injects: true },
  infisical: {
    subcommand: 'run',
    valued: '-e -c --env --path --projectId --command',
    script: '-c --command',
    injects: true,
  },
  spring: plain,
  herd: plain,
};
