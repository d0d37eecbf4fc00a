import { ask, deny, type Context, type Objection } from '@hooks/core';
import { describeTarget, isNamed, lossAt, type Target, type Tier } from '@hooks/targets';

/** A `rollback` is one step down: apply on a local target, destroy on any other. Tests may write. */
type Effect = 'read' | 'test' | 'apply' | 'rollback' | 'destroy';

export interface Action {
  readonly effect: Effect;
  /** In our words, never the command's, which may hold a password: `migrate reset`, `TRUNCATE`. */
  readonly label: string;
  /** A yes to it on one database lasts for the conversation. */
  readonly isRepeatable?: boolean;
  /** A database that the action names itself, as `DROP DATABASE shop` does. */
  readonly on?: Target | undefined;
}

export interface Finding {
  /** The tool's name. */
  readonly tool: string;
  readonly action: Action;
  readonly target: Target;
  readonly tier: Tier;
  /** A file that could have changed the answer, and why it was not read. */
  readonly unreadable?: string | undefined;
  /** Of its program, in the reading of the command. */
  readonly position?: number;
}

const RULES: Record<Tier, Partial<Record<Effect, 'ask' | 'deny'>>> = {
  production: { test: 'ask', apply: 'deny', rollback: 'deny', destroy: 'deny' },
  remote: { apply: 'ask', rollback: 'deny', destroy: 'deny' },
  local: { destroy: 'ask' },
  test: {},
};

const ADVICE: Record<Tier, string> = {
  production:
    'That is production. Use a local or test database, or leave this command to the user.',
  remote: 'That database is remote, and others may rely on it. A local or test database is safer.',
  local: 'Its data may not be recoverable. A new migration or a test database would keep it.',
  test: '',
};

export function objectionTo(finding: Finding, { note }: Context): Objection | undefined {
  const { action, target, tier, unreadable, position = 0 } = finding;
  const isBlind =
    unreadable !== undefined && !/^(?:read|test)$/.test(action.effect) && tier !== 'test';
  const rule = RULES[tier][action.effect] ?? (isBlind ? 'ask' : undefined);
  note('database', describeTarget(target));
  note('rule', `${action.effect} (${action.label}) on a ${tier} target: ${rule ?? 'nothing'}`);
  if (rule === undefined) return undefined;
  const subject = action.effect === 'destroy' ? lossAt(position) : undefined;
  return rule === 'deny'
    ? deny(reasonFor(finding), { subject })
    : ask(reasonFor(finding), permitFor(finding), { repeatable: keyOf(finding), subject });
}

function keyOf({ tool, action, target, unreadable }: Finding): string | undefined {
  if (!action.isRepeatable || unreadable || !isNamed(target)) return undefined;
  return `${subjectOf(tool, action.label)} on ${describeTarget({ ...target, from: undefined })}`;
}

function reasonFor({ tool, action, target, tier, unreadable }: Finding): string {
  return [
    `${subjectOf(tool, action.label)} ${verbFor(action)} ${describeTarget(target)}.`,
    unreadable && `${unreadable}, so this could not be checked in full.`,
    RULES[tier][action.effect] && ADVICE[tier],
    tier === 'remote' &&
      'If it is only for development, the user can list it under "development" in the options of guard-migrations.',
  ]
    .filter(Boolean)
    .join('\n');
}

function subjectOf(tool: string, label: string): string {
  if (tool === '' || label.startsWith(tool)) return label;
  return /^[A-Z]|\(/.test(label) ? `${label} through ${tool}` : `${tool} ${label}`;
}

function permitFor({ tier, unreadable }: Finding): string | undefined {
  if (tier !== 'local' || unreadable) return undefined;
  return 'If its data does not matter, the user can list it under "disposable" in the options of guard-migrations.';
}

function verbFor({ effect, label }: Action): string {
  if (effect === 'test') return 'can change or empty';
  if (effect === 'apply') return 'changes';
  if (/reset|fresh|shadow/.test(label)) return 'resets';
  if (/^DROP (?:INDEX|VIEW|FUNCTION)/.test(label)) return 'removes a part of';
  return effect === 'rollback' ? 'rolls back' : 'destroys data in';
}
