import { randomUUID } from 'node:crypto';
import { relative, sep } from 'node:path';
import { knownSecretsOf, redactSecrets, writePrivate, type Context } from '@hooks/core';
import { runShell } from '@hooks/repo';
import type { Check } from '../checks.ts';
import { Output } from '../failures/output.ts';
import { FailureReader, type Failure } from '../failures/reader.ts';
import { endLeftovers, RUN_MARK } from './leftovers.ts';
import { STOPS_AT_A_FAILURE } from './runners.ts';
import { testsRunLast } from './steps.ts';

export interface Red {
  readonly label: string;
  readonly outcome: 'failed';
  readonly log: string;
  readonly failures: readonly Failure[];
  /** Some of the check's tests were not run. */
  readonly isPartial: boolean;
}

export type Result =
  | Red
  | ({ readonly label: string } & (
      | { readonly outcome: 'passed' | 'noTests' }
      | { readonly outcome: 'timedOut'; readonly log: string; readonly seconds: number }
      | { readonly outcome: 'notRun'; readonly reason: string }
    ));

export interface RunTerms {
  readonly context: Context;
  readonly deadline: number;
  /** The checkouts whose paths may be in the output. The first holds the check's folder. */
  readonly roots: readonly [string, ...string[]];
  /** Where the output goes, unless the check passes. */
  readonly log: string;
  readonly env?: NodeJS.ProcessEnv;
}

/** With these and no terminal, test runners neither watch, nor ask, nor colour, nor stay behind. */
const UNATTENDED = { CI: '1', NO_COLOR: '1', FORCE_COLOR: undefined, NX_DAEMON: 'false' };
/** One stream, so that a failure's lines stay in order. */
const ONE_STREAM = process.platform === 'win32' ? '' : 'exec 2>&1\n';
const MISSING_PROGRAM =
  /(?:^|: )([^\s:]+): (?:command )?not found$|command not found: (\S+)|^'(\S+)' is not recognized|No module named (pytest)$|^Could not open input file: vendor\/bin\/(\w+)/;

export async function runCheck(check: Check, terms: RunTerms): Promise<Result> {
  const { context, deadline, log } = terms;
  const { command, dir, label } = check;
  const reader = new FailureReader();
  const output = new Output((line) => reader.take(line));
  const [mark, timeoutMs] = [randomUUID(), Math.max(deadline - Date.now(), 1)];
  const run = await runShell(ONE_STREAM + command, {
    cwd: dir,
    env: { ...context.env, ...UNATTENDED, ...terms.env, [RUN_MARK]: mark },
    timeoutMs,
    signal: context.signal,
    maxBytes: 0,
    onOutput: (chunk) => output.take(chunk),
    endsLeftovers: true,
  });
  await endLeftovers(mark);
  context.signal.throwIfAborted();
  if (run.ok) return { label, outcome: 'passed' };
  if (run.ending === 'notStarted') return { label, outcome: 'notRun', reason: run.stderr };

  const redact = (text: string): string => redactSecrets(text, knownSecretsOf(context));
  writePrivate(log, redact(output.end()));
  if (run.ending === 'timedOut')
    return { label, outcome: 'timedOut', log, seconds: timeoutMs / 1000 };
  const ending = run.exitCode === undefined ? 'Killed by a signal' : `Exit code ${run.exitCode}`;
  const failures = reader.failures(ending, (text) => redact(fromFolder(text, dir, terms.roots)));
  if (failures.every(({ kind }) => kind === 'unnamed')) {
    const missing = reader.tail.find((line) => saysMissing(line, check));
    if (missing) return { label, outcome: 'notRun', reason: redact(missing) };
    if (reader.saidNoTests && testsRunLast(check.steps)) return { label, outcome: 'noTests' };
  }
  const isPartial = reader.stoppedEarly || stopsEarly(check, failures);
  return { label, outcome: 'failed', log, failures, isPartial };
}

/** A program that the check itself starts is not installed. That is for the user to put right. */
function saysMissing(line: string, { command, steps }: Check): boolean {
  const program = MISSING_PROGRAM.exec(line)?.slice(1).find(Boolean);
  const started = steps.flatMap(({ words, invocation }) => [words[0], invocation.name.text]);
  return program !== undefined && [command.split(' ')[0], ...started].includes(program);
}

function stopsEarly(check: Check, failures: readonly Failure[]): boolean {
  const runners = check.steps.filter(({ runner }) => runner);
  const flags = runners.flatMap(({ words }) => words);
  const isCargo = flags.includes('cargo') && !flags.includes('--no-fail-fast');
  const didNotCompile = runners.length > 0 && failures.some(({ kind }) => kind === 'diagnostic');
  return (
    !testsRunLast(check.steps) ||
    isCargo ||
    didNotCompile ||
    flags.some((flag) => STOPS_AT_A_FAILURE.test(flag))
  );
}

/** Writes the paths in a text from the check's folder, which makes them alike in every checkout. */
function fromFolder(text: string, dir: string, roots: RunTerms['roots']): string {
  const [down, up] = [relative(roots[0], dir), relative(dir, roots[0])];
  const prefixes = roots.flatMap((root) => [
    [down ? `${root}${sep}${down}${sep}` : `${root}${sep}`, ''] as const,
    [`${root}${sep}`, `${up}${sep}`] as const,
  ]);
  return prefixes.reduce(
    (rest, [from, to]) => rest.replaceAll(`file://${from}`, to).replaceAll(from, to),
    text,
  );
}
