import { option } from '@hooks/core';
import * as z from 'zod/mini';

const targets = z.array(z.string().check(z.minLength(1)));
const additive = { additive: true };

/** guard-migrations' options, which also hold for whatever else reaches a database. */
export const databaseOptions = z.strictObject({
  production: option(targets, [], 'Further targets that count as production.', additive),
  development: option(targets, [], 'Remote targets that count as local.', additive),
  disposable: option(targets, [], 'Targets that count as test databases.', additive),
});

export type DatabaseOptions = z.output<typeof databaseOptions>;
