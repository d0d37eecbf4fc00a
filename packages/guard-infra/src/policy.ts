import { ask, deny, firstFew, shorten, type Context, type VerdictOf } from '@hooks/core';
import { matchesWildcards } from '@hooks/repo';
import { UNKNOWN } from '@hooks/shell';
import { soundsLikeStaging, tierOf, type Tier } from '@hooks/targets';
import type { Options } from './options.ts';
import type { Effect, Name, Place } from './tool.ts';

export interface Finding {
  /** The program and its verb. Never the other arguments, which may hold a secret. */
  readonly label: string;
  readonly effect: Exclude<Effect, 'read'>;
  readonly place: Place;
  /** The target, where nothing names one. */
  readonly home: string;
  readonly preview?: string | undefined;
}

type Objection = VerdictOf<'ask' | 'deny'>;

const REMOTE = {
  erase: 'ask',
  destroy: 'ask',
  publish: 'ask',
  unreviewed: 'ask',
  sync: 'ask',
} as const;

const RULES: Record<Tier, Partial<Record<Effect, 'ask' | 'deny'>>> = {
  production: { ...REMOTE, erase: 'deny', destroy: 'deny', change: 'ask' },
  remote: REMOTE,
  local: { erase: 'ask' },
  test: {},
};

const GONE = 'The repository cannot bring that back.';

const WORDING: Record<Finding['effect'], (what: string, target: string) => string> = {
  erase: (what, target) => `deletes ${what && `${what} on `}${target}. ${GONE}`,
  destroy: (what, target) => `deletes ${what && `${what} in `}${target}. ${GONE}`,
  publish: (what, target) =>
    `publishes ${what && `${what} `}to ${target}. Others can copy it at once.`,
  unreviewed: (_, target) =>
    `applies a plan that nobody has seen to ${target}. A plan can replace or delete resources.`,
  sync: (what, target) =>
    `deletes whatever its source lacks from ${what && `${what} in `}${target}.`,
  change: (what, target) => `changes ${what && `${what} in `}${target}.`,
};

export function verdictFor(
  findings: readonly Finding[],
  options: Options,
  { note }: Context,
): Objection | undefined {
  const objections = findings.flatMap(({ label, effect, place, home, preview }): Objection[] => {
    const [around, resources] = [shown(place.names), shown(place.resources ?? [])];
    const names = [...resources, ...around];
    const tier = tierFor(place, names, options);
    const rule = RULES[tier][effect];
    const target = describe(around) || home;
    const words = shown([{ text: (effect !== 'change' && place.what) || '' }]);
    const what = [describe(words), describe(resources)].filter(Boolean).join(' ');
    note('target', target);
    note('rule', `${effect} (${label}) on a ${tier} target: ${rule ?? 'nothing'}`);
    if (!rule) return [];
    const reason = [
      `\`${label}\` ${WORDING[effect](what, target)}`,
      tier === 'production' &&
        `That is production${rule === 'deny' ? ', so leave this command to the user' : ''}.`,
      preview && `To look first: ${preview}`,
    ]
      .filter(Boolean)
      .join('\n');
    if (rule === 'deny') return [deny(reason)];
    const repeatable =
      effect === 'change'
        ? `${label} ${names.map(({ text }) => text).join(' ') || home}`
        : undefined;
    const permit =
      names.length > 0
        ? 'The user can list a target under "disposable" in the options of guard-infra.'
        : undefined;
    return [ask(reason, permit, { repeatable })];
  });
  // A yes that is remembered for one change must not cover the rest of the line.
  const distinct = [...new Map(objections.map((each) => [each.text, each])).values()];
  const refusal = distinct.find(({ kind }) => kind === 'deny');
  const questions = distinct.filter((each) => each.kind === 'ask');
  if (refusal ?? questions.length < 2) return refusal ?? questions[0];
  const keys = questions.map(({ repeatable }) => repeatable);
  const reasons = questions.toSorted(
    (a, b) => Number(Boolean(a.repeatable)) - Number(Boolean(b.repeatable)),
  );
  const repeatable = keys.includes(undefined) ? undefined : keys.join(' and ');
  return ask(
    reasons
      .slice(0, 3)
      .map(({ text }) => text)
      .join('\n'),
    reasons[0]?.permit,
    { repeatable },
  );
}

function tierFor({ isLocal, isLive }: Place, given: readonly Name[], options: Options): Tier {
  const names = given.map(({ text }) => text);
  const isIn = (list: readonly string[]): boolean =>
    names.some((name) =>
      list.some((pattern) => matchesWildcards(name.toLowerCase(), [pattern.toLowerCase()])),
    );
  if (isIn(options.production)) return 'production';
  // On this machine, `prod` in a name is a rehearsal.
  if (isLocal) return isIn(options.disposable) ? 'test' : 'local';
  const tier = tierOf({ remote: 'remote', names }, options);
  return tier === 'remote' && isLive && !names.some(soundsLikeStaging) ? 'production' : tier;
}

/** Without what is unknown, or may be a secret: an assignment, or the start of a URL. */
function shown(names: Place['names']): Name[] {
  return names.flatMap((name) => {
    const text = name?.text.replace(/\/\/.*@/s, '//').replaceAll(UNKNOWN, '…') ?? '';
    return /^…?$|[=\n]/.test(text) ? [] : { ...name, text: shorten(text, 200) };
  });
}

function describe(names: readonly Name[]): string {
  const texts = names.map(({ kind, text, from }, at) =>
    [kind, text, from && from !== names[at + 1]?.from && `(${from})`].filter(Boolean).join(' '),
  );
  return firstFew([...new Set(texts)], 6).join(', ');
}
