import { ask, deny, firstFew, gravest, shorten, type Context, type Objection } from '@hooks/core';
import { matchesWildcards } from '@hooks/repo';
import { UNKNOWN } from '@hooks/shell';
import { lossAt, soundsLikeStaging, tierOf, type Tier } from '@hooks/targets';
import type { Options } from './options.ts';
import type { Effect, Name, Place } from './tool.ts';

export interface Finding {
  /** The program and its verb. Never the other arguments, which may hold a secret. */
  readonly label: string;
  readonly effect: Exclude<Effect, 'read'>;
  readonly place: Place;
  /** The target, where nothing names one. */
  readonly defaultTarget: string;
  readonly preview?: string | undefined;
  /** Of its program, in the reading of the command. */
  readonly position?: number;
}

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
  const objections = findings.map(
    ({ label, effect, place, defaultTarget, preview, position = 0 }) => {
      const [around, resources] = [shown(place.names), shown(place.resources ?? [])];
      const names = [...resources, ...around];
      const tier = tierFor(place, names, options);
      const rule = RULES[tier][effect];
      const target = describe(around) || defaultTarget;
      const words = shown([{ text: (effect !== 'change' && place.what) || '' }]);
      const what = [describe(words), describe(resources)].filter(Boolean).join(' ');
      note('target', target);
      note('rule', `${effect} (${label}) on a ${tier} target: ${rule ?? 'nothing'}`);
      if (!rule) return undefined;
      const reason = [
        `\`${label}\` ${WORDING[effect](what, target)}`,
        tier === 'production' &&
          `That is production${rule === 'deny' ? ', so leave this command to the user' : ''}.`,
        preview && `To look first: ${preview}`,
      ]
        .filter(Boolean)
        .join('\n');
      const subject = effect === 'destroy' || effect === 'erase' ? lossAt(position) : undefined;
      if (rule === 'deny') return deny(reason, { subject });
      const repeatable =
        effect === 'change'
          ? `${label} ${names.map(({ text }) => text).join(' ') || defaultTarget}`
          : undefined;
      const permit =
        names.length > 0
          ? 'The user can list a target under "disposable" in the options of guard-infra.'
          : undefined;
      return ask(reason, permit, { repeatable, subject });
    },
  );
  return gravest(objections);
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
