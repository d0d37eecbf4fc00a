import type { Context } from '@hooks/core';
import type { Checkout } from '@hooks/repo';
import type { Options } from './options.ts';

/** Where a commit is being made, and under which rules. */
export interface Job {
  readonly checkout: Checkout;
  readonly options: Options;
  readonly context: Context;
}
