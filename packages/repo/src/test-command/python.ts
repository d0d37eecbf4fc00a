import { join } from 'node:path';
import { ancestorsOf } from '@hooks/core';
import { folderAt, folderOf, type Env, type Folder } from './folder.ts';

const PYTEST_SETTINGS = {
  'pyproject.toml': '[tool.pytest',
  'setup.cfg': '[tool:pytest]',
  'tox.ini': '[pytest]',
};
const MANAGERS = { 'uv.lock': 'uv', 'poetry.lock': 'poetry', 'pdm.lock': 'pdm', Pipfile: 'pipenv' };
const SYSTEM = process.platform === 'win32' ? 'python' : 'python3';
const TEST_FILE = /^test_.*\.py$|_test\.py$|^conftest\.py$/;

export function pythonTests(
  folder: Folder,
  env: Env,
  python = projectPython(folder),
): string | undefined {
  const isConfigured =
    folder.has('pytest.ini', 'pytest.toml', 'conftest.py') ||
    Object.entries(PYTEST_SETTINGS).some(([name, section]) => folder.text(name).includes(section));
  // Django's tests do not run under a pytest that was not set up for them.
  if (!isConfigured && folder.text('manage.py').includes('DJANGO_SETTINGS_MODULE')) {
    return `${python ?? SYSTEM} manage.py test --noinput`;
  }
  if (!isConfigured && !hasTestFiles(folder)) return undefined;
  // A pytest from pipx, say, which the Python on the PATH cannot import.
  const isStandalone = folderOf('pytest', env)?.has('python3') === false;
  return python === undefined && isStandalone ? 'pytest' : `${python ?? SYSTEM} -m pytest`;
}

/** How to start the Python of a folder's project, or of the workspace that it is in. */
export function pythonIn(dir: string, root: string): string {
  const isManaged = ancestorsOf(dir).some(
    (each) => each.length >= root.length && folderAt(each).has('uv.lock'),
  );
  return projectPython(folderAt(dir)) ?? (isManaged ? 'uv run python' : SYSTEM);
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
