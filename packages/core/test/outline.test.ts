import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fitted } from '../src/outline.ts';
import { outlined } from '../src/schemas/outlined.ts';
import { inputFor } from '../src/trigger.ts';
import * as triggers from '../src/triggers.ts';
import { payloads } from './payloads.ts';

const all = Object.values(triggers).map((whole) => ({
  whole,
  bundled: { ...JSON.parse(JSON.stringify(outlined(whole))), load: async () => whole },
}));
const outcomeOf = (trigger, payload) => inputFor(trigger, payload).catch(String);

function pathsIn(value) {
  if (typeof value !== 'object' || value === null) return [];
  return Object.entries(value).flatMap(([key, inner]) =>
    [[], ...pathsIn(inner)].map((path) => [key, ...path]),
  );
}

function withChange(payload, pick, value) {
  const copy = structuredClone(payload);
  const paths = pathsIn(copy);
  const path = paths[pick % paths.length];
  path.slice(0, -1).reduce((inner, key) => inner[key], copy)[path.at(-1)] = value;
  return JSON.parse(JSON.stringify(copy));
}

test.for(payloads)('%s needs no schema', async ([, payload]) => {
  const fired = [];
  for (const { whole, bundled } of all) {
    if (await inputFor(whole, payload)) fired.push(fitted(payload, bundled.outline));
  }
  expect(fired.length).toBeGreaterThan(0);
  for (const input of fired) expect(input).toEqual(payload);
});

test('an outline and its schema agree, whatever field is changed or missing', async () => {
  const value = fc.oneof(fc.constantFrom(undefined, null, '', 0, false, [], {}), fc.jsonValue());
  await fc.assert(
    fc.asyncProperty(fc.constantFrom(...payloads), fc.nat(), value, async ([, real], ...change) => {
      const payload = withChange(real, ...change);
      for (const { whole, bundled } of all.filter(
        (each) => each.whole.event === real.hook_event_name,
      ))
        expect(await outcomeOf(bundled, payload)).toEqual(await outcomeOf(whole, payload));
    }),
    { seed: 1, numRuns: 3000 },
  );
});

test('outlines use only what `fitted` reads, and hold nothing of the machine that made them', () => {
  const keywordsIn = ({ properties = {}, items, oneOf = [], ...rest }) => [
    ...Object.entries(rest).map(([key, value]) => (key === 'default' && value ? value : key)),
    ...[...Object.values(properties), items ?? [], oneOf].flat().flatMap(keywordsIn),
  ];
  expect(new Set(all.flatMap(({ bundled }) => keywordsIn(bundled.outline)))).toEqual(
    new Set(['type', 'const', 'default', 'required']),
  );
});

test('a Monitor call that watches a socket is passed over', async () => {
  const { bundled } = all.find(({ whole }) => whole === triggers.beforeBash);
  const call = { hook_event_name: 'PreToolUse', cwd: '/', tool_input: { ws: {} } };
  expect(await outcomeOf(bundled, { ...call, tool_name: 'Monitor' })).toBeUndefined();
  expect(await outcomeOf(bundled, { ...call, tool_name: 'Bash' })).toContain('tool_input.command');
});
