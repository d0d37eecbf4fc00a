import type { Goal } from './scenario.ts';

/** Each contender takes at most so many times an empty script. */
export function withinScripts(scripts: number, contenders: readonly string[]): Goal[] {
  return contenders.map((name) => ({
    what: `${name} ÷ empty`,
    ratio: (ms) => ms(name) / ms('empty'),
    atMost: scripts,
  }));
}

/** Each takes at most so many empty scripts, plus the contender named `git status`. */
export function withinScriptsAndStatus(scripts: number, contenders: readonly string[]): Goal[] {
  return contenders.map((name) => ({
    what: `${name} ÷ (${scripts} × empty + git status)`,
    ratio: (ms) => ms(name) / (scripts * ms('empty') + ms('git status')),
    atMost: 1,
  }));
}
