// Installs and builds the workspace with the pinned pnpm, given only Node and npm.
// Without --all it installs only what the installer's build needs: no test tools, client or peers.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync, realpathSync, rmSync } from 'node:fs';
import { join } from 'node:path';

const root = join(import.meta.dirname, '..');
const manifestIn = (dir) => JSON.parse(readFileSync(join(root, dir, 'package.json'), 'utf8'));
const { packageManager } = manifestIn('.');
const { npm_config_user_agent: agent = '', npm_lifecycle_event: event } = process.env;

// The outer npm's settings, such as --global or --prefix, must not steer this install.
const inherited =
  /^npm_(?!config_(registry|cache|userconfig|offline|prefer_offline|(https_)?proxy|cafile)$)/i;
const env = Object.fromEntries(Object.entries(process.env).filter(([key]) => !inherited.test(key)));

/** Runs pnpm once for each list of arguments, under one npm. */
function pnpm(...calls) {
  const script = calls.map((args) => ['pnpm', ...args].join(' ')).join(' && ');
  const { status } = spawnSync(`npm exec --yes --package=${packageManager}`, {
    cwd: root,
    env: { ...env, npm_config_call: script, TURBO_TELEMETRY_DISABLED: '1' },
    shell: true,
    // npm pack prints its result on stdout.
    stdio: ['ignore', 2, 2],
  });
  if (status !== 0) process.exit(status ?? 1);
}

/** pnpm hoists from among the packages that it adds, so a later install can replace our tools. */
function makeNextInstallWhole() {
  rmSync(join(root, 'node_modules/.pnpm/lock.yaml'), { force: true });
}

/** Whether the root has the very tools that these two packages declare. */
function hasDeclaredTools() {
  return ['apps/toolchain', 'apps/checks'].every((dir) =>
    Object.keys(manifestIn(dir).devDependencies).every((name) => {
      const [ours, hoisted] = [dir, '.'].map((base) => join(root, base, 'node_modules', name));
      return existsSync(hoisted) && realpathSync(hoisted) === realpathSync(ours);
    }),
  );
}

// `pnpm install` runs this script as `prepare`; whoever types that also types `pnpm build`.
if (!(agent.startsWith('pnpm/') && event === 'prepare')) {
  // A filtered install would take the test tools away from a checkout that has them.
  const everything =
    process.argv.includes('--all') || existsSync(join(root, 'node_modules/vitest'));
  const install = ['install', '--frozen-lockfile', '--config.confirmModulesPurge=false'];
  const packages = '"--filter=./packages/*"';
  const build = ['turbo', 'run', 'build', '--output-logs=errors-only'];
  if (everything) {
    pnpm(install);
    if (!hasDeclaredTools()) {
      makeNextInstallWhole();
      pnpm(install);
    }
    pnpm(['build']);
  } else {
    const installer = '--filter=@hooks/install';
    pnpm(
      [...install, packages, installer, '--filter=@hooks/toolchain'],
      [...build, packages],
      [installer, 'build'],
    );
    makeNextInstallWhole();
  }
}
