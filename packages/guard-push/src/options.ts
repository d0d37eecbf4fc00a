import { option } from '@hooks/core';
import * as z from 'zod/mini';

export const options = z.strictObject({
  protect: option(
    z.array(z.string()),
    [],
    'Branches to protect besides the default branch, main, master, develop and release/*. A plain push to one named here is asked about whatever its history. `*` matches any text and a leading `!` excludes.',
    { additive: true },
  ),
  allowPush: option(
    z.array(z.string()),
    [],
    'Protected branches that take a plain push unasked, such as `["main"]` when you work alone. With the default branch here, pull requests merge unasked too. Forcing or deleting them is still denied.',
    { additive: true },
  ),
});

export type Options = z.output<typeof options>;
