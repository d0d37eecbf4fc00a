import {
  ask,
  deny,
  firstFew,
  stateDir,
  type AnswerOf,
  type Context,
  type InputOf,
} from '@hooks/core';
import { realPathOf, timelineDir } from '@hooks/repo';
import type { Invocation } from '@hooks/shell';
import { portable } from '@hooks/shell/node';
import type { Options } from './options.ts';
import { isWithin } from './paths.ts';
import type { Finding } from './policy/finding.ts';
import { judge, sceneFor } from './policy/judge.ts';
import { safeguard, type Safety } from './snapshots/safeguard.ts';
import { undoCommand } from './undo-command.ts';

const LISTED = 4;
const STORE_GOES = "guard-rm's snapshots are kept there too";
const PERMIT = `The user can allow it: with guard-rm's option "recoverable": "pass", or by listing the path under "disposable", in .claude/hook-packs.json.`;

/** Judges a command, snapshots what it would lose, and words the verdict. */
export async function decide(
  call: InputOf<'beforeBash'>,
  invocations: readonly Invocation[],
  options: Options,
  context: Context,
): Promise<AnswerOf<'beforeBash'>> {
  const scene = await sceneFor(call, options, context);
  const findings = await judge(invocations, scene);
  if (findings.length === 0) context.note('rule', 'nothing that exists would be lost');
  for (const { stake, rule, verdict } of findings) {
    context.note('would', stake);
    context.note('rule', `${rule}: ${verdict === 'nothing' ? 'no objection' : verdict}`);
  }
  const refused = findings.filter(({ verdict }) => verdict === 'deny');
  const final = refused.filter(({ rule }) => rule !== 'protected path');
  if (final.length > 0) return deny(reasonFor(final.slice(0, 1)), { final: true });
  if (refused.length > 0) return deny(reasonFor(refused.slice(0, 1)));

  const asked = findings.filter(({ verdict }) => verdict === 'ask');
  const takesPack = deletes(asked, context.installDir);
  const irreversible = [stateDir('guard-rm'), timelineDir()].some((folder) =>
    deletes(asked, folder),
  )
    ? STORE_GOES
    : asked.find((finding) => finding.irreversible)?.irreversible;
  const willAsk =
    takesPack || irreversible !== undefined || (asked.length > 0 && options.recoverable === 'ask');
  const losing = findings.filter(needsSnapshot);
  let safety: Safety = {};
  if (losing.length > 0) {
    safety = await safeguard(findings, { call, willAsk, options, context, places: scene.places });
  }

  const { id, failure = irreversible } = safety;
  if (!willAsk && failure === undefined) return undefined;
  const lines = [reasonFor(asked.length > 0 ? asked : losing)];
  if (failure !== undefined) lines.push(`This cannot be undone: ${failure}.`);
  if (id !== undefined && irreversible !== STORE_GOES) {
    const what = safety.failure ? 'the files under 1 MB' : failure ? 'the rest' : 'it';
    const first = deletes(asked, context.packDir)
      ? 'guard-rm goes too. Once that is installed again, '
      : '';
    const command = undoCommand(context, call.cwd, id, takesPack);
    lines.push(`If it runs, ${first}\`${command}\` brings ${what} back.`);
  }
  return ask(lines.join('\n'), failure === undefined && !takesPack ? PERMIT : undefined);
}

/** An undo needs two folders to survive: the snapshots, and this very copy of the pack. */
function deletes(findings: readonly Finding[], folder: string): boolean {
  if (findings.length === 0) return false;
  const real = portable(realPathOf(folder));
  return findings.some(
    ({ loss }) => loss?.fate === 'delete' && loss.paths.some((path) => isWithin(real, path)),
  );
}

/** A question about committed files gets one too, with no copies, so that `undo` answers it. */
function needsSnapshot({ verdict, loss }: Finding): boolean {
  if (!loss) return false;
  const { saved, unsaved, spare } = loss.contents;
  const kept = [
    unsaved,
    spare,
    loss.objects ?? [],
    verdict === 'ask' && loss.fate === 'delete' ? saved : [],
  ];
  return kept.some((list) => list.length > 0);
}

function reasonFor(findings: readonly Finding[]): string {
  const lines = [
    ...new Set(findings.map(({ invocation, stake }) => `${actorOf(invocation)} would ${stake}.`)),
  ];
  const shown = firstFew(lines, LISTED, (count) => `And ${count} more like these.`);
  const advice = findings.flatMap((finding) => finding.advice ?? []).slice(0, 1);
  return [...shown, ...advice].join('\n');
}

/** Names the script, since the command itself may look harmless. */
function actorOf({ via }: Invocation): string {
  const script = via.findLast(({ kind }) => kind !== 'wrapper');
  if (!script) return 'This';
  return `The ${script.kind.replace('-', ' ')} "${script.name}"`;
}
