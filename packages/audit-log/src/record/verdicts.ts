import { knownSecretsOf, type Context } from '@hooks/core';
import type { Said } from '../entries.ts';
import { reasonOf } from './excerpt.ts';

/** What the other packs answered at this event, a line each. */
export function verdictsIn(context: Context): Said[] | undefined {
  const said = context.earlier.flatMap(({ pack, failed, verdicts }): Said[] =>
    failed
      ? [{ pack, kind: 'error', text: 'it did not run' }]
      : verdicts
          .filter(({ kind }) => kind !== 'terminal' && kind !== 'output')
          .map((verdict) => ({
            pack,
            kind: verdict.kind === 'report' ? verdict.outcome : verdict.kind,
            text: reasonOf(verdict.text, knownSecretsOf(context)),
          })),
  );
  return said.length > 0 ? said : undefined;
}
