import type { Action } from '../policy.ts';

/** What Eloquent, Active Record and Django's ORM call it, and the framework's own commands. */
const DESTROYS = [
  /call(?:_command)?\(\s*["'](?:migrate:(?:fresh|refresh|reset)|db:wipe|flush|reset_db)/,
  /(?:::|->|connection\.)(?:truncate|drop)\w*[( ]/,
  /\b[A-Z]\w*(?:\.all|\.unscoped)?\.(?:delete|destroy|update)_all\b/,
  /(?:objects\.all\(\)\.|::query\(\)->|::table\([^)]*\)->)(?:delete|update)\(/,
  /(?:execute|statement|unprepared)[( ]\s*["'](?:DROP|TRUNCATE) /i,
];

const WRITES = [
  /call(?:_command)?\(\s*["'](?:migrate["' ]|db:seed|loaddata)/,
  /(?:::|->|\.)(?:bulk_)?(?:delete|destroy|update|insert|create|save)(?:_all\b|!|\(|\s*(?:;|$))/m,
];

/** What code for a framework's console does, as far as the names of its calls tell. */
export function appCodeActions(code: readonly string[], label: string): Action[] {
  const has = (pattern: RegExp): boolean => code.some((text) => pattern.test(text));
  if (DESTROYS.some(has)) return [{ effect: 'destroy', label }];
  return WRITES.some(has) ? [{ effect: 'apply', label }] : [];
}
