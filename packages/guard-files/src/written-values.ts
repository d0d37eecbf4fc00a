import { ask, deny, type VerdictOf } from '@hooks/core';
import type { KnownSecret, KnownSecrets } from '@hooks/secrets';
import { among, printedFor, type Effect, type Invocation } from '@hooks/shell';
import { disk } from '@hooks/shell/node';
import { wouldGitTake } from './ignored.ts';
import { describeSecret } from './known.ts';
import { filesIn } from './nearby.ts';
import { ECHOES, inScript } from './pipeline.ts';
import { PERMIT, type Policy } from './policy.ts';

type Objection = VerdictOf<'ask'> | VerdictOf<'deny'> | undefined;

const DEPTH = 3;
/** They look for a mark, or speak of one. */
const HARMLESS = `grep egrep rg cd head wc ${ECHOES}`;

/** Refuses a text that has a mark where the model saw one in place of a secret. */
export function judgeMarks(
  text: string,
  known: () => KnownSecrets,
  before = '',
): VerdictOf<'deny'> | undefined {
  if (!text.includes('[redacted:')) return undefined;
  const count = (within: string, { name }: KnownSecret): number =>
    within.split(`[redacted:${name}]`).length;
  const secret = known()
    .marksIn(text)
    .find((each) => before === '' || count(text, each) > count(before, each));
  return (
    secret &&
    deny(
      `This would put a mark in place of the real value of ${secret.name}, which is only hidden from you.\nChange the lines around it and leave that one as it is, or refer to the variable.`,
    )
  );
}

/** Judges the text that a file tool puts in a file. */
export async function judgeWrite(path: string, text: string, policy: Policy): Promise<Objection> {
  const before = disk.read(path) ?? '';
  return judgeMarks(text, policy.known, before) ?? judgeValues(path, text, policy);
}

export async function judgeShellWrites(
  command: string,
  invocations: readonly Invocation[],
  policy: Policy,
): Promise<Objection> {
  const writes = ({ kind, directory }: Effect): boolean =>
    among('create overwrite append edit', kind) && !directory;
  const isHarmless = invocations.every(
    ({ program, effects }) => among(HARMLESS, program) && !effects.some(writes),
  );
  const refusal = isHarmless ? undefined : judgeMarks(command, policy.known);
  if (refusal) return refusal;

  for (const invocation of invocations.filter((each) => !inScript(each))) {
    const written = invocation.effects.filter(writes).flatMap(({ path }) => path ?? []);
    const carried = invocation.effects.flatMap((effect) =>
      carriedBy(effect, invocation, written, policy),
    );
    const text = written.length > 0 ? await textWrittenBy(invocation) : '';
    for (const [path, content] of [...written.map((each) => [each, text] as const), ...carried]) {
      const question = await judgeValues(path, content, policy);
      if (question) return question;
    }
  }
  return undefined;
}

/** What a program prints, where that is known. The arguments of `sed -i` hold what it adds. */
async function textWrittenBy(invocation: Invocation): Promise<string> {
  const { program, args, input, effects } = invocation;
  if (effects.some(({ kind }) => kind === 'edit') || among(ECHOES, program))
    return args.map(({ text }) => text).join(' ');
  const given = (await input?.read())?.text;
  if (given === undefined || program === 'tee' || program === 'cat') return given ?? '';
  return (await printedFor(invocation, given)) ?? '';
}

/** Where the secret files of a folder go, when it is copied or packed. */
function carriedBy(
  { kind, path, to }: Effect,
  { program, args }: Invocation,
  written: readonly string[],
  policy: Policy,
): (readonly [path: string, content: string])[] {
  const isPacked = kind === 'read' && among('tar zip', program);
  const leavesOut = args.some(({ text }) => /^(?:-[xX]$|--exclude|--filter)/.test(text));
  if (path === undefined || (kind !== 'copy' && !isPacked) || leavesOut) return [];
  const files =
    disk.stat(path)?.kind === 'file' ? [path] : filesIn(path, DEPTH).filter(policy.isSecret);
  return files.flatMap((file) => {
    const target = to === undefined ? written[0] : to + file.slice(path.length);
    return target === undefined ? [] : [[target, disk.read(file) ?? ''] as const];
  });
}

async function judgeValues(
  path: string,
  text: string,
  { known, places, isExempt }: Policy,
): Promise<Objection> {
  const found = text === '' ? [] : known().find(text);
  if (found.length === 0 || isExempt(path)) return undefined;
  const present = known().find(disk.read(path) ?? '');
  const secret = found.find(({ name }) => !present.some((each) => each.name === name));
  if (!secret || !(await wouldGitTake(path))) return undefined;
  return ask(
    `This would write the value of ${describeSecret(secret, places)} to ${places.show(path)}, which git would take.\nRefer to the variable instead, or use a file that git ignores.`,
    PERMIT,
  );
}
