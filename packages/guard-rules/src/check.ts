import { resolve } from 'node:path';
import type { Context } from '@hooks/core';
import { portable, readCommand } from '@hooks/shell/node';
import { addsEach } from './adds.ts';
import type { Rule } from './options.ts';
import { fileTest } from './path.ts';
import { compileAll, nameOf, runawayMessage, type Compiled } from './rules.ts';

/** Bad and runaway patterns, and examples that do not hold. */
export async function problemsOf(rules: readonly Rule[], context: Context): Promise<string[]> {
  const problems: string[] = [];
  for (const compiled of compileAll(rules)) {
    const { rule, adds, fault } = compiled;
    if (fault ?? (adds && runsAway(adds))) {
      problems.push(fault ?? runawayMessage(rule));
      continue;
    }
    for (const kind of ['match', 'pass'] as const) {
      for (const example of rule.examples?.[kind] ?? []) {
        const matches = await isMatch(compiled, example, context).catch(() => undefined);
        if (matches === (kind === 'match')) continue;
        const outcome =
          matches === undefined ? 'cannot read' : matches ? 'wrongly matches' : 'does not match';
        problems.push(`${nameOf(rule)} ${outcome} its example "${example}"`);
      }
    }
  }
  return problems;
}

async function isMatch(
  { command, adds, path, tool }: Compiled,
  example: string,
  { projectDir, env }: Context,
): Promise<boolean | undefined> {
  if (command) return (await readCommand(example, projectDir, env)).some(command);
  if (adds) return addsEach([{ pattern: adds, before: '', after: example }])[0];
  return path
    ? fileTest(portable(resolve(projectDir, example)), projectDir)(path)
    : tool?.(example);
}

/** Tries a long run of each character that the pattern may repeat, with no match at its end. */
function runsAway(pattern: RegExp): boolean {
  const start = /^\^?([\w ]*)(?![*?{])/.exec(pattern.source)?.[1];
  const runs = [...new Set(`a0 ${pattern.source}`)].map(
    (letter) => `${start}${letter.repeat(60)}\0`,
  );
  return addsEach(runs.map((after) => ({ pattern, before: '', after }))).includes(undefined);
}
