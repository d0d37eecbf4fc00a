import type { Check } from './checks.ts';
import { oldAmong } from './earlier/compare.ts';
import type { Failure } from './failures/reader.ts';
import type { Ids } from './memory.ts';
import type { Red, Result } from './run/run-check.ts';
import { logOf, type Round } from './run/run-checks.ts';

/** At a turn's first run. `failing` is what failed on the contents that the turn began with. */
export function recallOldFailures(
  { stop, memory }: Pick<Round, 'stop' | 'memory'>,
  failing: Ids = {},
): void {
  const own = new Set(memory.files);
  // The agent's work that was held back may be the cause of those that were not old then.
  const isHeld =
    memory.hold !== undefined && stop.treeBeforeTurn().files.some(({ path }) => own.has(path));
  const old = Object.entries(failing).map(([label, ids]) => {
    const known = new Set(isHeld ? memory.old[label] : ids);
    return [label, ids.filter((id) => known.has(id))] as const;
  });
  memory.old = Object.fromEntries(old);
  // A rebase moves the commit under that work, and changes nothing about whose failures they are.
  const isAccepted = stop.files.some(
    ({ path, committed }) => committed && memory.pending.includes(path),
  );
  if (isHeld && !isAccepted) memory.caused.commit = stop.treeBeforeTurn().commit;
  memory.hasRun = true;
}

/** Sorts the failures that are not yet known into `memory.old` and `memory.caused`. */
export async function findOldFailures(
  results: readonly Result[],
  checks: readonly Check[],
  round: Round,
): Promise<void> {
  const { stop, memory, context, deadline } = round;
  const red = results.filter((result) => result.outcome === 'failed');
  if (red.length === 0) return;
  const commit = stop.checkout && stop.treeBeforeTurn().commit;
  if (memory.caused.commit !== commit) memory.caused = { commit, ids: {} };
  for (const result of red) {
    const { label } = result;
    const unknown = without(without(result, memory.old), memory.caused.ids).failures;
    const named = unknown.filter(({ kind }) => kind !== 'unnamed');
    const check = checks.find((each) => each.label === label);
    const terms = {
      context,
      deadline,
      paths: memory.pending,
      log: logOf(stop, `earlier ${label}`),
    };
    const old =
      check && named.length > 0 ? await oldAmong(named, check, stop, terms).catch(inDoubt) : [];
    add(memory.old, label, old);
    add(
      memory.caused.ids,
      label,
      unknown.filter((failure) => !old.includes(failure)),
    );
  }

  function inDoubt(): Failure[] {
    context.signal.throwIfAborted();
    return [];
  }
}

/** A test that was fixed counts as new when it breaks again. A new failure may only be hiding it. */
export function forgetFixed(results: readonly Result[], lists: readonly Ids[]): void {
  for (const result of results) {
    const { label } = result;
    const failures = result.outcome === 'failed' ? result.failures : [];
    const ranAll =
      result.outcome === 'failed' && !result.isPartial && failures.every(({ title }) => title);
    if (result.outcome !== 'passed' && !ranAll) continue;
    const failing = new Set(failures.map(({ id }) => id));
    for (const ids of lists) ids[label] = ids[label]?.filter((id) => failing.has(id)) ?? [];
  }
}

export function without(red: Red, ids: Ids): Red {
  const known = new Set(ids[red.label]);
  return { ...red, failures: red.failures.filter(({ id }) => !known.has(id)) };
}

export function add(ids: Ids, label: string, failures: readonly Pick<Failure, 'id'>[]): void {
  ids[label] = [...new Set([...(ids[label] ?? []), ...failures.map(({ id }) => id)])];
}
