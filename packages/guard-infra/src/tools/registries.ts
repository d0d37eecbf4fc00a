import { escapeRegExp } from '@hooks/core';
import type { Call } from '../call.ts';
import type { Name, Place, Tool, Tools } from '../tool.ts';
import { hostIn, isHere } from './shared.ts';

function registry(url: Name | undefined, what?: string): Place {
  const host = hostIn(url);
  return { what: what ?? 'a package', names: [host], isLocal: isHere(host) };
}

/** npm's order of settings. One for the package's scope beats them all. */
async function npmRegistry(call: Call): Promise<Place> {
  const { scope, rest, verb } = call;
  scope.enter(call.flag('-C --dir --prefix --cwd')?.text);
  if (scope.find(`${rest[0]?.text}/package.json`)) scope.enter(rest[0]?.text);
  const manifest = scope.findUp('package.json');
  const name =
    (verb === 'unpublish' ? rest[0] : undefined) ?? (await call.setting(manifest, 'name'));
  const user =
    call.variable('npm_config_userconfig', 'NPM_CONFIG_USERCONFIG')?.text ??
    call.userFile('.', '.npmrc');
  const setting = async (key: string): Promise<Name | undefined> => {
    const line = new RegExp(`^\\s*${escapeRegExp(key)}\\s*=\\s*["']?([^\\s"']+)`, 'm');
    return (
      call.flag(`--${key}`) ??
      (await call.setting(manifest, 'publishConfig', key)) ??
      call.variable(`npm_config_${key}`, `NPM_CONFIG_${key.toUpperCase()}`) ??
      call.search(scope.findUp('.npmrc'), line) ??
      call.search(user, line)
    );
  };
  const owner = /^@[^/]+/.exec(name?.text ?? '')?.[0];
  const yarn = verb === 'npm publish' ? scope.findUp('.yarnrc.yml') : undefined;
  const url =
    (await call.setting(yarn, 'npmPublishRegistry')) ??
    (await call.setting(yarn, 'npmRegistryServer')) ??
    (owner ? await setting(`${owner}:registry`) : undefined) ??
    (await setting('registry'));
  return registry(url, name?.text);
}

const npm: Tool = {
  defaultTarget: 'the public npm registry',
  valued:
    '--registry --tag --access --otp -C --dir --prefix --cwd -F --filter --workspace --loglevel',
  dryRun: '--dry-run',
  preview: 'the same command with --dry-run',
  destroy: ['unpublish'],
  publish: ['(workspace \\S+ |workspaces foreach |recursive )?(npm )?publish'],
  change: ['deprecate|dist-tags? (add|rm|set)'],
  place: npmRegistry,
};

const cargo: Tool = {
  defaultTarget: 'crates.io',
  valued: '--registry --index -p --package --token --manifest-path',
  dryRun: '-n --dry-run',
  preview: 'cargo publish --dry-run',
  publish: ['(\\+\\S+ )?publish'],
  change: ['yank'],
  async place(call) {
    const files = [
      call.scope.findUp('.cargo/config.toml'),
      call.userFile('.cargo', 'config.toml', 'CARGO_HOME'),
    ];
    const setting = async (...keys: string[]): Promise<Name | undefined> =>
      call.variable(`CARGO_${keys.join('_').replaceAll('-', '_').toUpperCase()}`) ??
      (await call.setting(files[0], ...keys)) ??
      call.setting(files[1], ...keys);
    const name = call.flag('--registry') ?? (await setting('registry', 'default'));
    return registry(
      call.flag('--index') ?? (name && (await setting('registries', name.text, 'index'))) ?? name,
      'a crate',
    );
  },
};

const twine: Tool = {
  defaultTarget: 'PyPI',
  valued: '-r --repository --repository-url --config-file -u --username -p --password',
  preview: 'twine check',
  publish: ['upload'],
  place(call) {
    const name = call.flag('-r --repository') ?? call.variable('TWINE_REPOSITORY');
    const file = call.flag('--config-file')?.text ?? call.userFile('.', '.pypirc');
    const url = call.flag('--repository-url') ?? call.variable('TWINE_REPOSITORY_URL');
    return registry(url ?? call.ini(file, name?.text ?? 'pypi', 'repository') ?? name);
  },
};

const python: Tool = {
  defaultTarget: 'PyPI',
  valued: '--publish-url --index -r --repository --directory --project -C -P',
  dryRun: '--dry-run',
  preview: 'the same command with --dry-run',
  publish: ['publish'],
  async place(call) {
    const name = call.flag('-r --repository --index');
    const key = name?.text ?? '';
    const url =
      call.flag('--publish-url') ??
      call.variable(
        call.program === 'uv'
          ? 'UV_PUBLISH_URL'
          : `POETRY_REPOSITORIES_${key.replaceAll('-', '_').toUpperCase()}_URL`,
      ) ??
      (await call.setting('pyproject.toml', 'tool', call.program, 'publish-url')) ??
      (await call.setting(
        call.scope.find(
          'poetry.toml',
          call.userFile('.config', 'pypoetry/config.toml', 'XDG_CONFIG_HOME'),
        ),
        'repositories',
        key,
        'url',
      ));
    return registry(url ?? name);
  },
};

const gem: Tool = {
  defaultTarget: 'RubyGems',
  valued: '--host -k --key --otp -v --version',
  destroy: ['yank'],
  publish: ['push'],
  place(call) {
    const spec = call.scope.list('.').find((file) => file.endsWith('.gemspec'));
    const allowed = call.search(spec, /^[^#\n]*allowed_push_host["']\]?\s*=>?\s*["'](http[^"']+)/m);
    return registry(call.flag('--host') ?? allowed ?? call.variable('RUBYGEMS_HOST'), 'a gem');
  },
};

export default {
  'npm pnpm yarn bun lerna changeset': npm,
  cargo,
  twine,
  'python python3 py': {
    ...twine,
    args: ({ args }) => (args[1]?.text === 'twine' ? args.slice(2) : []),
  },
  'uv poetry': python,
  gem,
} satisfies Tools;
