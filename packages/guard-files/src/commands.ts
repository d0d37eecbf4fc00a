import { ask, type AnswerOf, type Context, type InputOf } from '@hooks/core';
import { among, parseFlags, pathFrom, UNKNOWN, type Effect, type Invocation } from '@hooks/shell';
import { readingOf } from '@hooks/shell/node';
import type { Access } from './access.ts';
import { judgeCredentials } from './credentials.ts';
import { exposes } from './exposure.ts';
import { noteGenerated } from './generated.ts';
import { gitAccesses } from './git-access.ts';
import type { Options } from './options.ts';
import { inScript } from './pipeline.ts';
import { policyFor, type Policy } from './policy.ts';
import { linesFound, searchesOf } from './search.ts';
import { judgeStaging } from './staging.ts';
import { uploadedWith } from './uploads.ts';
import { judgeShellWrites } from './written-values.ts';

export async function judgeCommand(
  call: InputOf<'beforeBash'>,
  options: Options,
  context: Context,
): Promise<AnswerOf<'beforeBash'>> {
  const reading = await readingOf(call, context);
  const local = reading.filter(({ elsewhere }) => !elsewhere);
  if (local.some(removesPack)) {
    return ask(
      'This would remove or disable a hook, which can switch a guard off.\nLeave that to the user.',
    );
  }
  const policy = policyFor(options, context);
  const accesses: Access[] = [];
  for (const invocation of local) accesses.push(...(await accessesOf(invocation, reading, policy)));
  const [byPath, byValue] = [
    policy.judge(accesses),
    await judgeShellWrites(call.tool_input.command, local, policy),
  ];
  const verdict =
    byValue?.kind === 'deny'
      ? byValue
      : (byPath ??
        byValue ??
        (await judgeStaging(local, policy)) ??
        (await judgeCredentials(reading)));
  if (verdict) return verdict;

  const edited = local
    .filter((each) => !inScript(each))
    .flatMap(({ effects }) => effects)
    .find(({ kind }) => kind === 'edit');
  return edited?.path ? noteGenerated(edited.path, call, options, context) : undefined;
}

async function accessesOf(
  invocation: Invocation,
  reading: readonly Invocation[],
  policy: Policy,
): Promise<Access[]> {
  const accesses = gitAccesses(invocation);
  for (const access of invocation.effects.flatMap((effect) =>
    accessOf(effect, invocation, policy),
  )) {
    const [, path] = access.paths;
    const isSecretRead = among('read copy', access.does) && access.paths.some(policy.isSecret);
    if (!isSecretRead || (await exposes(invocation, reading, policy.secretAt(path, invocation.fs))))
      accesses.push(access);
  }
  const effects = inScript(invocation) ? [] : invocation.effects;
  for (const path of effects.flatMap((effect) => uploadedWith(effect, invocation, policy)))
    accesses.push({ does: 'copy', paths: [path, path] });
  for (const search of searchesOf(invocation)) {
    for (const { path, printed } of await linesFound(search, policy)) {
      if (await exposes(invocation, reading, policy.secretAt(path), printed))
        accesses.push({ does: 'read', paths: [path, path] });
    }
  }
  return accesses;
}

function accessOf(effect: Effect, invocation: Invocation, policy: Policy): Access[] {
  const { program, cwd, fs, effects } = invocation;
  const { kind, target, recursive } = effect;
  // A path that is only partly known, such as `$(somewhere)/.env`, may still end in a telling name.
  const path = effect.path ?? `/…${target.text.split(UNKNOWN).at(-1)}`;
  const named = effect.path === undefined ? path : pathFrom(cwd, target).text;
  const found = fs.stat(path);
  const paths = [named, path] as const;
  const missed =
    effect.path !== undefined && !found && (target.bulk !== undefined || kind === 'delete');
  if (kind === 'read' || kind === 'copy') return missed ? [] : [{ does: kind, paths }];
  // Many projects set up their git hooks at each install.
  if (inScript(invocation) && /\/\.git\/hooks(?:\/|$)/.test(named)) return [];
  if (kind === 'delete' || kind === 'move')
    return missed || found?.fresh ? [] : [{ does: kind, paths, recursive }];
  // Starting a project's .env empty or from its example neither exposes nor loses anything.
  const starts =
    program === 'touch' || effects.some((other) => other.kind === 'copy' && other.to === path);
  if (
    kind === 'create' &&
    starts &&
    path.startsWith(`${policy.places.project}/`) &&
    policy.isSecret(path)
  )
    return [];
  return [{ does: 'write', paths }];
}

function removesPack({ name, program, args }: Invocation): boolean {
  if (!args.some(({ text }) => among('remove uninstall disable', text))) return false;
  const [first = '', second = ''] = parseFlags(args).operands.map(({ text }) => text);
  if (args.some(({ text }) => among('--dry-run --help', text))) return false;
  if (program === 'claude')
    return among('plugin plugins', first) && among('disable uninstall remove', second);
  if (program === 'node') return second === 'remove' && first.endsWith('/hook.cjs');
  return first === 'remove' && /^@hooks\/|(?:^|\/)guard-[a-z]+$/.test(name.text);
}
