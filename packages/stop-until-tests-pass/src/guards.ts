import { messageOf } from '@hooks/core';
import { explainCommand, installedGuards } from '@hooks/setup';
import type { Check } from './checks.ts';

/** Why an installed guard would not let the agent run this. A guard that cannot answer objects. */
export async function objectionTo(check: Check, projectDir: string): Promise<string | undefined> {
  const objections = installedGuards(projectDir).map(async ({ name, dir }) => {
    try {
      const { verdict, reason } = await explainCommand(dir, projectDir, check.command, check.dir);
      return verdict === 'pass' ? [] : [`${name} objects: ${reason}`];
    } catch (error) {
      return [`${name} could not be asked: ${messageOf(error)}`];
    }
  });
  const reasons = (await Promise.all(objections)).flat();
  if (reasons.length === 0) return undefined;
  return [...reasons, 'To run it all the same, list it in "checks".'].join('\n');
}
