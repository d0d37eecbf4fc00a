import { join } from 'node:path';
import { folderOf, type Env, type Folder } from './folder.ts';

const PYTEST_SETTINGS = {
  'pyproject.toml': '[tool.pytest',
  'setup.cfg': '[tool:pytest]',
  'tox.ini': '[pytest]',
};
const MANAGERS = { 'uv.lock': 'uv', 'poetry.lock': 'poetry', 'pdm.lock': 'pdm', Pipfile: 'pipenv' };
const TEST_FILE = /^test_.*\.py$|_test\.py$|^conftest\.py$/;

export function pythonTests(
  folder: Folder,
  env: Env,
  python = projectPython(folder),
): string | undefined {
  const isConfigured =
    folder.has('pytest.ini', 'pytest.toml', 'conftest.py') ||
    Object.entries(PYTEST_SETTINGS).some(([name, section]) => folder.text(name).includes(section));
  const system = process.platform === 'win32' ? 'python' : 'python3';
  // Django's tests do not run under a pytest that was not set up for them.
  if (!isConfigured && folder.text('manage.py').includes('DJANGO_SETTINGS_MODULE')) {
    return `${python ?? system} manage.py test --noinput`;
  }
  if (!isConfigured && !hasTestFiles(folder)) return undefined;
  // A pytest from pipx, say, which the Python on the PATH cannot import.
  const isStandalone = folderOf('pytest', env)?.has('python3') === false;
  return python === undefined && isStandalone ? 'pytest' : `${python ?? system} -m pytest`;
}

function projectPython(folder: Folder): string | undefined {
  const inside = process.platform === 'win32' ? 'Scripts/python.exe' : 'bin/python';
  const own = ['.venv', 'venv'].map((name) => join(name, inside)).find((path) => folder.has(path));
  const manager = Object.entries(MANAGERS).find(([name]) => folder.has(name))?.[1];
  return own ?? (manager && `${manager} run python`);
}

export function hasTestFiles({ names }: Folder): boolean {
  const below = ['tests', 'test'].flatMap((dir) => [
    dir,
    ...names(dir).map((name) => join(dir, name)),
  ]);
  return ['', ...below].some((dir) => names(dir).some((name) => TEST_FILE.test(name)));
}
