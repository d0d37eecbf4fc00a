import type { Contents } from '../disk/contents.ts';
import type { Target } from './finding.ts';

/** Each rule, with its verdict. */
export const RULES = {
  'temp files or a cache': 'nothing',
  'nothing but disposable files': 'nothing',
  'named ordinary files': 'nothing',
  'all held by git': 'nothing',
  "the agent's own scratch work": 'nothing',
  'outside the project': 'ask',
  'precious files': 'ask',
  "git's own data": 'ask',
  'work that git does not hold': 'ask',
  'shredding work': 'ask',
  'recursive or bulk delete of project files': 'ask',
} as const;

export type Rule = keyof typeof RULES;

export interface Judged {
  readonly target: Target;
  readonly contents: Contents;
  readonly rule: Rule;
}
