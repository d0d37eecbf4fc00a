import { firstFew } from './text.ts';
import type { VerdictOf } from './verdicts.ts';

export type Objection = VerdictOf<'ask' | 'deny'>;

const SHOWN_REASONS = 5;

/** One refusal for all the refusals, or else one question for all the questions. */
export function gravest(given: readonly (Objection | undefined)[]): Objection | undefined {
  const refusals = given.filter((each) => each?.kind === 'deny');
  if (refusals.length > 0) {
    const final = refusals.some((each) => each.final) || undefined;
    return { kind: 'deny', ...joined(refusals), final };
  }
  const questions = given.filter((each) => each?.kind === 'ask');
  if (questions.length === 0) return undefined;
  const permits = distinct(questions, 'permit');
  const keys = distinct(questions, 'repeatable');
  return {
    kind: 'ask',
    // What cannot be taken back comes first.
    ...joined(questions.toSorted((a, b) => Number(!b.repeatable) - Number(!a.repeatable))),
    permit: permits.length === 1 ? permits[0] : undefined,
    // A yes that is remembered for one thing must not cover the others.
    repeatable: keys.includes(undefined) ? undefined : keys.join(' and '),
  };
}

/** A line of advice that several reasons share is said once, after the last of them. */
function joined(objections: readonly Objection[]): Pick<Objection, 'text' | 'subject'> {
  const reasons = firstFew(
    distinct(objections, 'text'),
    SHOWN_REASONS,
    (count) => `And ${count} more.`,
  );
  const lines = reasons.join('\n').split('\n');
  const subjects = distinct(objections, 'subject');
  return {
    text: lines.filter((line, at) => lines.lastIndexOf(line) === at).join('\n'),
    subject: subjects.includes(undefined) ? undefined : subjects.join(', '),
  };
}

function distinct<Item, Key extends keyof Item>(items: readonly Item[], key: Key): Item[Key][] {
  return [...new Set(items.map((item) => item[key]))];
}
