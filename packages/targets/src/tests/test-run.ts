import { callOf } from '../commands/call.ts';
import { djangoTargets } from '../databases/django.ts';
import { laravelTargets } from '../databases/laravel.ts';
import { railsTargets } from '../databases/rails.ts';
import type { Scope } from '../scope.ts';
import { isNamed, type Target } from '../databases/target.ts';
import { soundsLikeTest } from '../words.ts';
import { plainTestTargets } from './plain.ts';
import { testRunnerOf } from './runners.ts';
import { sourcesOf } from './sources.ts';

const EMPTIES_TABLES = /\b(?:(?:Lazily)?RefreshDatabase|DatabaseMigrations|DatabaseTruncation)\b/;

export interface TestRun {
  readonly targets: readonly Target[];
  /** What empties the database before the tests, such as `RefreshDatabase`. */
  readonly wipedBy?: string | undefined;
}

/** The databases that a run of tests would reach. */
export async function testRunOf(scope: Scope): Promise<TestRun> {
  const runner = testRunnerOf(scope.invocation);
  const { text } = callOf(scope, '--settings --ds --env -c --configuration');
  if (runner === 'rails' && scope.findUp('config/database.yml')) {
    const targets = await railsTargets(scope, [scope.variable('RAILS_ENV')?.text ?? 'test']);
    return { targets: targets.filter(isNamed), wipedBy: 'Loading the fixtures and schema' };
  }
  if (runner === 'laravel' && scope.findUp('artisan')) {
    scope.enterProject('artisan');
    loadPhpUnit(scope, text('-c --configuration'));
    const wipedBy = sourcesOf(scope)
      .map((each) => (each.inTests ? usedTrait(each.text) : ''))
      .find(Boolean);
    return { targets: (await laravelTargets(scope, text('--env'))).filter(isNamed), wipedBy };
  }
  if (runner === 'django' || (/py/.test(scope.invocation.program) && scope.find('manage.py'))) {
    const configs = ['pytest.ini', 'pyproject.toml', 'setup.cfg', 'tox.ini'];
    const stored = runner === 'django' ? '' : configs.map((file) => scope.read(file)).join('\n');
    const settings = /^DJANGO_SETTINGS_MODULE\s*=\s*["']?([\w.]+)/m.exec(stored)?.[1];
    const targets = await djangoTargets(scope, text('--settings --ds') ?? settings);
    return { targets: targets.filter(isNamed).map(djangoCopyOf) };
  }
  return { targets: plainTestTargets(scope) };
}

/** Whether a database was set aside for tests, by its own name or by where it is named. */
export function isMarkedForTests({ database = '', host = '', from = '' }: Target): boolean {
  const setting = from.replace(/ in .*\//, ' in ');
  return (
    [database, host, setting].some(soundsLikeTest) || /phpunit|conftest|jest|vitest/.test(from)
  );
}

/** Django makes a database of its own on the same server, and keeps SQLite's in memory. */
function djangoCopyOf(target: Target): Target {
  const isFile = !target.host && !target.remote && /\.\w+$/.test(target.database ?? '');
  return isFile ? { inMemory: true } : { ...target, database: `test_${target.database ?? ''}` };
}

/** PHPUnit sets its `env` entries first, but replaces a variable only with `force`. */
function loadPhpUnit(scope: Scope, given: string | undefined): void {
  const file = scope.find(given, 'phpunit.xml', 'phpunit.dist.xml', 'phpunit.xml.dist') ?? '';
  const xml = (scope.read(file) ?? '').replace(/<!--[^]*?(?:-->|$)/g, '');
  for (const [tag, kind] of xml.matchAll(/<(env|server)\s[^<>]*>/g)) {
    const attribute = (key: string): string | undefined =>
      new RegExp(`\\b${key}\\s*=\\s*(["'])(.*?)\\1`).exec(tag)?.[2];
    const [name, text = ''] = ['name', 'value'].map(attribute);
    if (name && (kind === 'server' || attribute('force') === 'true' || !scope.variable(name)))
      scope.loaded.set(name, { text, from: `${name} in ${scope.nameOf(file)}` });
  }
}

/** An import alone, as in the framework's example test, does nothing. */
function usedTrait(php: string): string | undefined {
  return EMPTIES_TABLES.exec(php.replace(/^use .*/gm, ''))?.[0];
}
