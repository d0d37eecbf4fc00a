import { readCode } from '../config/code.ts';
import { findModule } from '../config/imports.ts';
import { at, unknownValue } from '@hooks/shell/code';
import { configured } from './connection.ts';
import type { Scope } from '../scope.ts';
import { inEnvironment, type Target } from './target.ts';

const DEFAULT_SETTINGS = /DJANGO_SETTINGS_MODULE["']\s*(?:,|\]\s*=)\s*["']([\w.]+)/;

/** The database of a Django project, given the values of `--settings` and `--database`. */
export async function djangoTargets(
  scope: Scope,
  given?: string,
  alias?: string,
): Promise<Target[]> {
  const manage = scope.read('manage.py') ?? '';
  if (/load_dotenv|read_dotenv/.test(manage)) scope.load(['.env']);
  const module =
    given ?? scope.variable('DJANGO_SETTINGS_MODULE')?.text ?? DEFAULT_SETTINGS.exec(manage)?.[1];
  const settings = await readCode(
    scope,
    module && findModule(scope, module, 'manage.py'),
    'python',
  );
  const targets = configured(scope, at(settings, 'DATABASES', alias ?? 'default') ?? unknownValue);
  // The first part of `live_chat.settings.prod` is the project's name, not an environment's.
  const environment = module?.replace(/^\w+\./, '').replace(/^settings(?:[._]|$)/, '') || undefined;
  return inEnvironment(environment, targets).map((each) => ({
    ...each,
    names: alias ? [alias] : [],
  }));
}
