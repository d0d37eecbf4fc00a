import { ask, type AnswerOf, type Context, type InputOf } from '@hooks/core';
import { among, parseFlags, textsOf, type Invocation } from '@hooks/shell';
import { readingOf } from '@hooks/shell/node';
import { accessOf, gitAccesses } from './access.ts';
import { judgeCredentials } from './credentials.ts';
import { exposes } from './exposure.ts';
import { judgeFailure } from './failure.ts';
import { secretsInside } from './folders.ts';
import { noteGenerated } from './generated.ts';
import { judgeStaging } from './git.ts';
import type { Options } from './options.ts';
import { inScript, type Reading } from './pipeline.ts';
import { Policy, type Access } from './policy.ts';
import { linesFound } from './search.ts';
import { judgeShellWrites } from './written-values.ts';

const UPLOADERS = 'scp rsync aws gcloud gsutil rclone';

export async function judgeCommand(
  call: InputOf<'beforeBash'>,
  options: Options,
  context: Context,
): Promise<AnswerOf<'beforeBash'>> {
  const { command } = call.tool_input;
  const reading = await readingOf(call, context);
  const local = reading.filter(({ elsewhere }) => !elsewhere);
  if (local.some(removesPack)) return ask(REMOVAL);
  const policy = new Policy(options, context, call.tool_name);
  const accesses: Access[] = [];
  for (const invocation of local) accesses.push(...(await accessesOf(invocation, reading, policy)));
  const byPath = policy.judge(accesses);
  const byValue = await judgeShellWrites(command, local, policy);
  const verdict =
    (byValue?.kind === 'deny' ? byValue : (byPath ?? byValue)) ??
    (await judgeStaging(local, policy)) ??
    (await judgeCredentials(reading)) ??
    (await judgeFailure(command, reading, policy));
  const effects = local.flatMap((each) => (inScript(each) ? [] : each.effects));
  const edited = effects.find(({ kind }) => kind === 'edit')?.path;
  return verdict ?? (edited ? noteGenerated(edited, call, options, context) : undefined);
}

async function accessesOf(
  invocation: Invocation,
  reading: Reading,
  policy: Policy,
): Promise<Access[]> {
  const { program, effects, fs } = invocation;
  const accesses = gitAccesses(invocation);
  for (const access of effects.flatMap((effect) => accessOf(effect, invocation, policy))) {
    const { does, path, named = path } = access;
    const isSecretRead = among('read copy', does) && [named, path].some(policy.isSecret);
    if (!isSecretRead || (await exposes(invocation, reading, policy.secretAt(path, fs))))
      accesses.push(access);
  }
  const uploaded = among(UPLOADERS, program) && !inScript(invocation) ? effects : [];
  for (const { kind, path: folder } of uploaded)
    for (const path of kind === 'read' ? secretsInside(folder, invocation, policy) : [])
      accesses.push({ does: 'copy', path });
  for (const { path, printed } of await linesFound(invocation, policy))
    if (await exposes(invocation, reading, policy.secretAt(path), printed))
      accesses.push({ does: 'read', path });
  return accesses;
}

const REMOVAL =
  'This would remove or disable a hook, which can switch a guard off.\nLeave that to the user.';

function removesPack({ name, program, args }: Invocation): boolean {
  const { operands, has } = parseFlags(args);
  const [first = '', second = ''] = textsOf(operands);
  if (has('--dry-run --help')) return false;
  if (program === 'claude')
    return among('plugin plugins', first) && among('disable uninstall remove', second);
  if (program === 'node') return second === 'remove' && first.endsWith('/hook.cjs');
  return first === 'remove' && /^@hooks\/|(?:^|\/)guard-[a-z]+$/.test(name.text);
}
