import { option } from '@hooks/core';
import * as z from 'zod/mini';

const targets = z.array(z.string().check(z.minLength(1)));
const additive = { additive: true };

export const options = z.strictObject({
  production: option(targets, [], 'Further targets that count as production.', additive),
  disposable: option(targets, [], 'Targets on which anything may be done.', additive),
});

export type Options = z.output<typeof options>;
