import { ask, deny, firstFew, stateDir, type AnswerOf, type Context } from '@hooks/core';
import { realPathOf } from '@hooks/repo';
import { quote, type Invocation } from '@hooks/shell';
import { portable } from '@hooks/shell/node';
import type { Call } from './guard.ts';
import type { Options } from './options.ts';
import { isWithin, relativeTo } from './paths.ts';
import type { Finding } from './policy/finding.ts';
import { judge, sceneFor } from './policy/judge.ts';
import type { Safety } from './snapshots/safeguard.ts';

const LISTED = 4;
const STORE_GOES = "guard-rm's snapshots are kept there too";
const PERMIT = `The user can allow it: with guard-rm's option "recoverable": "pass", or by listing the path under "disposable", in .claude/hook-packs.json.`;

/** Judges a command, snapshots what it would lose, and words the verdict. */
export async function decide(
  call: Call,
  invocations: readonly Invocation[],
  options: Options,
  context: Context,
): Promise<AnswerOf<'beforeBash'>> {
  const scene = await sceneFor(context.projectDir, call.cwd, options);
  const findings = await judge(invocations, scene, call);
  if (findings.length === 0) context.note('rule', 'nothing that exists would be lost');
  for (const { stake, rule, verdict } of findings) {
    context.note('would', stake);
    context.note('rule', `${rule}: ${verdict === 'nothing' ? 'no objection' : verdict}`);
  }
  const refused = findings.filter(({ verdict }) => verdict === 'deny');
  if (refused.length > 0) return deny(reasonFor(refused.slice(0, 1)));

  const asked = findings.filter(({ verdict }) => verdict === 'ask');
  const takesPack = deletes(asked, context.packDir);
  const irreversible = deletes(asked, stateDir('guard-rm'))
    ? STORE_GOES
    : asked.find((finding) => finding.irreversible)?.irreversible;
  const willAsk =
    takesPack || irreversible !== undefined || (asked.length > 0 && options.recoverable === 'ask');
  const losing = findings.filter(needsSnapshot);
  let safety: Safety = {};
  if (losing.length > 0) {
    const { safeguard } = await import('./snapshots/safeguard.ts');
    safety = await safeguard(findings, { call, willAsk, options, ...context, ...scene });
  }

  const { id, failure = irreversible } = safety;
  if (!willAsk && failure === undefined) return undefined;
  const lines = [reasonFor(asked.length > 0 ? asked : losing)];
  if (failure !== undefined) lines.push(`This cannot be undone: ${failure}.`);
  if (id !== undefined && irreversible !== STORE_GOES) {
    const what = safety.failure ? 'the files under 1 MB' : failure ? 'the rest' : 'it';
    const first = takesPack ? 'guard-rm goes too. Once that is installed again, ' : '';
    const command = `${undoCommand(context, call.cwd)} ${id}`;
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

/** The installed copy itself, which needs nothing else. */
function undoCommand({ packDir }: Context, cwd: string): string {
  const [hook, here] = [`${portable(packDir)}/hook.cjs`, portable(cwd)];
  return `node ${quote(isWithin(hook, here) ? relativeTo(here, hook) : hook)} undo`;
}
