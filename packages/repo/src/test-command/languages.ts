import type { Env, Folder } from './folder.ts';
import { denoTests, nodeTests } from './node.ts';
import { pythonTests } from './python.ts';

export interface Language {
  /** Its test command, if the folder is such a project. */
  readonly commandIn: (folder: Folder, env: Env) => string | undefined;
  /** Whether a folder inside a project of this language is left out by that project's command. */
  readonly standsAlone?: (folder: Folder) => boolean;
}

const GRADLE_FILE = /^(?:build|settings)\.gradle(?:\.kts)?$/;
const DOTNET_FILE = /\.(?:slnx?|[cf]sproj|vbproj)$/;

export const NODE: Language = { commandIn: nodeTests };
export const PYTHON: Language = {
  commandIn: pythonTests,
  standsAlone: ({ has }) => has('pyproject.toml', 'setup.py', 'manage.py', 'pytest.ini'),
};
export const GO: Language = {
  commandIn: ({ has }) => (has('go.mod') ? 'go test ./...' : undefined),
};
export const RUST: Language = {
  commandIn({ has, text }) {
    if (!has('Cargo.toml')) return undefined;
    // Otherwise an old failure in one target would hide a new one in the next.
    const command = 'cargo test --no-fail-fast';
    return /^\[workspace\]/m.test(text('Cargo.toml')) ? `${command} --workspace` : command;
  },
};

export const LANGUAGES: readonly Language[] = [
  NODE,
  { commandIn: denoTests },
  PYTHON,
  GO,
  RUST,
  { commandIn: rspecTests, standsAlone: ({ has }) => has('Gemfile') },
  {
    commandIn: ({ has }) =>
      has('bin/rails') && has('test/test_helper.rb') ? 'ruby bin/rails test' : undefined,
  },
  { commandIn: phpTests },
  { commandIn: jvmTests, standsAlone: ({ has }) => has('settings.gradle', 'settings.gradle.kts') },
  {
    commandIn: ({ names }) =>
      names().some((name) => DOTNET_FILE.test(name)) ? 'dotnet test' : undefined,
    standsAlone: () => false,
  },
];

/** For a folder in which no language has a command. */
export const MAKE: Language = {
  commandIn({ text }) {
    const makefile = text('GNUmakefile') || text('makefile') || text('Makefile');
    const declares = (target: string): boolean =>
      new RegExp(`^(?:[\\w-]+ +)*${target}(?: +[\\w-]+)* *:(?!:?=)`, 'm').test(makefile);
    const target = ['test', 'tests', 'check'].find(declares);
    return target && `make ${target}`;
  },
  standsAlone: () => false,
};

function rspecTests({ has, names }: Folder): string | undefined {
  const hasSpecs = names('spec').some((name) => /^spec_helper\.rb$|_spec\.rb$/.test(name));
  if (!hasSpecs && !has('.rspec')) return undefined;
  return has('Gemfile') ? 'bundle exec rspec' : 'rspec';
}

function phpTests({ has, text }: Folder): string | undefined {
  const manifest = text('composer.json');
  if (manifest.includes('"pestphp/pest"') || has('tests/Pest.php')) return 'php vendor/bin/pest';
  if (!has('phpunit.xml', 'phpunit.xml.dist', 'phpunit.dist.xml')) return undefined;
  const isLocal = has('vendor/bin/phpunit') || manifest.includes('"phpunit/phpunit"');
  return isLocal ? 'php vendor/bin/phpunit' : 'phpunit';
}

function jvmTests({ has, names }: Folder): string | undefined {
  const program = (wrapper: string, installed: string): string =>
    has(wrapper) ? `.${process.platform === 'win32' ? '\\' : '/'}${wrapper}` : installed;
  if (has('pom.xml')) return `${program('mvnw', 'mvn')} --batch-mode --fail-at-end test`;
  const isGradle = names().some((name) => GRADLE_FILE.test(name));
  return isGradle ? `${program('gradlew', 'gradle')} --continue test` : undefined;
}
