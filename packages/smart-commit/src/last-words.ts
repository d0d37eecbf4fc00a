import { stripVTControlCharacters } from 'node:util';
import { knownSecretsOf, redactSecrets, type Context } from '@hooks/core';
import type { RunResult } from '@hooks/repo';

const MAX_LINES = 60;
const MAX_CHARACTERS = 5000;
/** Git's advice, and the pre-commit framework's line for a check with nothing to say. */
const NOISE = /^hint:|\.{3}(?:\(no files to check\))?(?:Passed|Skipped)$/;

/** The end of what git or a hook printed, without secrets. */
export function lastWords(
  { ending, exitCode, stdout, stderr }: RunResult,
  timeoutSeconds: number,
  context: Context,
  reword = (text: string): string => text,
): string {
  if (ending === 'timedOut') return `It did not finish within ${timeoutSeconds} s.`;
  const text = stripVTControlCharacters(`${stdout}\n${stderr}`.slice(-20 * MAX_CHARACTERS));
  const lines = redactSecrets(reword(text), knownSecretsOf(context))
    .split(/\r?\n/)
    .filter((line) => line.trim() && !NOISE.test(line));
  return (
    lines.slice(-MAX_LINES).join('\n').slice(-MAX_CHARACTERS) ||
    `It failed without a word (exit code ${exitCode}).`
  );
}
