import { fromParts, parseAddress, readSettings, type Found, type Target } from '@hooks/targets';
import type { Call } from './tool.ts';

/** Where PostgreSQL's own clients connect. They ignore DATABASE_URL. */
export function libpqTarget({ scope, flag }: Call, name: Found | undefined): Target {
  const isAddress = name !== undefined && /^postgres(?:ql)?:\/\/|=/.test(name.text);
  const address = isAddress ? parseAddress(name.text) : {};
  const part = (text: string | undefined): Found | undefined =>
    name && text ? { text, from: name.from } : undefined;

  const service =
    /\bservice=([\w.-]+)/.exec(name?.text ?? '')?.[1] ?? scope.variable('PGSERVICE')?.text;
  const file = scope.variable('PGSERVICEFILE')?.text ?? `${scope.home}/.pg_service.conf`;
  const stored = readSettings(scope, service && file, service ?? '');
  const target = fromParts(
    part(address.host) ??
      flag('-h --host') ??
      stored.get('host') ??
      scope.variable('PGHOSTADDR', 'PGHOST'),
    part(isAddress ? address.database : name?.text) ??
      stored.get('dbname') ??
      scope.variable('PGDATABASE'),
  );
  // An address that the shell could not expand still has its variable's name.
  const from = target.from ?? (name && /^\$|production$/.test(name.from) ? name.from : undefined);
  return { ...target, from, names: service ? [`service ${service}`] : [] };
}
