import { ask, deny, firstFew, shorten, type Context, type Objection } from '@hooks/core';
import { UNKNOWN } from '@hooks/shell';
import { listedIn, lossAt, soundsLikeStaging, tierOf } from '@hooks/targets';
import type { Name, Scope, Tier } from '@hooks/targets';
import type { Options } from './options.ts';
import type { Effect, Target, Tool } from './tool.ts';

export interface Finding extends Pick<Tool, 'defaultTarget' | 'preview'> {
  /** The program and its verb. Never the other arguments, which may hold a secret. */
  readonly label: string;
  readonly effect: Effect;
  readonly target: Target;
  readonly scope: Scope;
}

const REMOTE = {
  erase: 'ask',
  destroy: 'ask',
  publish: 'ask',
  unreviewed: 'ask',
  sync: 'ask',
} as const;

const RULES: Record<Tier, Partial<Record<Effect, 'ask' | 'deny'>>> = {
  production: { ...REMOTE, erase: 'deny', destroy: 'deny', change: 'ask', unknown: 'ask' },
  remote: REMOTE,
  local: { erase: 'ask' },
  test: {},
};

const GONE = 'The repository cannot bring that back.';
const PERMIT = 'The user can list a target under "disposable" in the options of guard-infra.';

/** A verb, the word between a resource and its place, and a remark. */
const WORDING: Record<Effect, readonly [string, string, string?]> = {
  erase: ['deletes', 'on', GONE],
  destroy: ['deletes', 'in', GONE],
  publish: ['publishes', 'to', 'Others can copy it at once.'],
  unreviewed: [
    'applies a plan that nobody has seen to',
    'in',
    'A plan can replace or delete resources.',
  ],
  sync: ['deletes whatever its source lacks from', 'in'],
  change: ['changes', 'in'],
  unknown: ['may change', 'in', 'The command is not one that is known only to read.'],
};

export function objectionTo(
  finding: Finding,
  options: Options,
  { note }: Context,
): Objection | undefined {
  const { label, effect, target, defaultTarget = 'this machine', preview, scope } = finding;
  const [around, resources] = [shown(target.names), shown(target.resources ?? [])];
  const names = [...resources, ...around].map(({ text }) => text);
  const tier = tierFor(target, names, options);
  const rule = RULES[tier][effect];
  const place = describe(around) || defaultTarget;
  note('target', place);
  note('rule', `${effect} (${label}) on a ${tier} target: ${rule ?? 'nothing'}`);
  if (!rule) return undefined;

  const [verb, preposition, remark = ''] = WORDING[effect];
  const lost = /change|unknown|unreviewed/.test(effect) ? [] : shown([{ text: target.what ?? '' }]);
  const what = `${describe(lost)} ${describe(resources)}`.trim();
  const lines = [
    `\`${label}\` ${verb} ${what && `${what} ${preposition} `}${place}. ${remark}`.trim(),
    tier === 'production' &&
      `That is production${rule === 'deny' ? ', so leave this command to the user' : ''}.`,
    preview && `To look first: ${preview}`,
  ];
  const reason = lines.filter(Boolean).join('\n');
  const subject = remark === GONE ? lossAt(scope) : undefined;
  if (rule === 'deny') return deny(reason, { subject });
  const repeatable = effect === 'change' ? `${label} ${names.join(' ') || place}` : undefined;
  return ask(reason, names.length > 0 ? PERMIT : undefined, { repeatable, subject });
}

function tierFor({ isLocal, isLive }: Target, names: readonly string[], options: Options): Tier {
  if (listedIn(options.production, names).length > 0) return 'production';
  // On this machine, `prod` in a name is a rehearsal.
  if (isLocal) return listedIn(options.disposable, names).length > 0 ? 'test' : 'local';
  const tier = tierOf({ remote: 'remote', names }, options);
  return tier === 'remote' && isLive && !names.some(soundsLikeStaging) ? 'production' : tier;
}

/** Without what is unknown, or may be a secret: an assignment, or the start of a URL. */
function shown(names: Target['names']): Name[] {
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
