import { messageOf } from '@hooks/core';
import type { Invocation } from '@hooks/shell';
import { commandTest } from './command.ts';
import type { Rule } from './options.ts';
import { pathPatterns, type PathPatterns } from './path.ts';
import { wordTest } from './word.ts';

/** A rule with its patterns compiled. A condition that the rule lacks is absent. */
export interface Compiled {
  readonly rule: Rule;
  readonly tool?: (name: string) => boolean;
  readonly command?: (invocation: Invocation) => boolean;
  readonly path?: PathPatterns;
  readonly adds?: RegExp;
  /** Why it cannot be used. */
  readonly fault?: string;
}

// The options are the same object for as long as their files are unchanged.
const cache = new WeakMap<readonly Rule[], Compiled[]>();

export function compileAll(rules: readonly Rule[]): Compiled[] {
  const compiled = cache.get(rules) ?? rules.map(compile);
  cache.set(rules, compiled);
  return compiled;
}

function compile(rule: Rule): Compiled {
  const { tool, command, path, adds } = rule;
  try {
    return {
      rule,
      ...(tool && { tool: wordTest(tool) }),
      ...(command && { command: commandTest(command) }),
      ...(path && { path: pathPatterns([path].flat()) }),
      // `\p{L}` needs the Unicode flag, which refuses a harmless escape such as `\-`.
      ...(adds && { adds: new RegExp(adds, /\\p\{/i.test(adds) ? 'gmu' : 'gm') }),
    };
  } catch (error) {
    return { rule, fault: `${nameOf(rule)} is skipped: ${messageOf(error)}` };
  }
}

/** `the rule for src/** adding console\.log` */
export function nameOf({ tool, command, path, adds }: Rule): string {
  const parts = [tool, command, path, adds && `adding ${adds}`].flat().filter(Boolean);
  return `the rule for "${parts.join(' ')}"`;
}

export function runawayMessage(rule: Rule): string {
  return `${nameOf(rule)} is skipped where its pattern takes too long. Avoid a repeat inside a repeat, as in (a+)+`;
}
