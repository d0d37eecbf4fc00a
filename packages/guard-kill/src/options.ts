import { option } from '@hooks/core';
import * as z from 'zod/mini';

export const options = z.strictObject({
  disposable: option(
    z.array(z.string().check(z.minLength(1))),
    [],
    'Programs that may be ended unasked, by name. `*` matches any text.',
    { additive: true },
  ),
});

export type Options = z.output<typeof options>;
