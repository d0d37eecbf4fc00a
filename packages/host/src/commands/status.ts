import { counted, isSkipped } from '@hooks/core';
import { isEnabled, optionsView } from '@hooks/core/runtime';
import { lastTurn, type LastTurn } from '../last-turn.ts';
import type { Launch } from '../places.ts';
import { installedHere } from '../packs/installed-here.ts';

export interface Status {
  /** False if a pack cannot run, or a step of the last turn failed. */
  readonly ok: boolean;
  readonly packs: readonly { name: string; on: boolean; why?: string | undefined }[];
  readonly turn: Omit<LastTurn, 'id'> | null;
}

const MARKS = { passed: '✓', failed: '✗', skipped: '-' };

export async function statusOf(projectDir: string, launch: Launch): Promise<Status> {
  const options = optionsView(projectDir);
  const installed = await installedHere(projectDir, launch);
  const packs = installed.map((pack) => {
    const why = isSkipped(pack.name)
      ? 'HOOK_PACKS_SKIP'
      : isEnabled(pack, options)
        ? pack.fault
        : '"enabled": false';
    return { name: pack.name, on: why === undefined, why };
  });
  const stored = lastTurn(projectDir);
  const turn = stored
    ? { at: stored.at, hasEnded: stored.hasEnded, stages: stored.stages, stopped: stored.stopped }
    : null;
  const isRed = turn?.stages.some(({ outcome }) => outcome === 'failed') ?? false;
  return {
    ok: !isRed && installed.every(({ fault }) => !fault),
    packs: packs.toSorted((a, b) => a.name.localeCompare(b.name)),
    turn,
  };
}

export function statusText({ packs, turn }: Status): string {
  const on = packs.filter((pack) => pack.on).map(({ name }) => name);
  const lines = [
    on.length > 0 ? `On: ${on.join(', ')}` : 'No pack is on here.',
    ...packs.filter((pack) => !pack.on).map(({ name, why }) => `Off: ${name} (${why})`),
  ];
  if (!turn) return lines.join('\n');
  const rows = [
    ...turn.stages.map(({ stage, outcome, text }) => `  ${MARKS[outcome]} ${stage}: ${text}`),
    ...turn.stopped.map(
      ({ pack, verdict, reason }) =>
        `  ! ${pack} ${verdict === 'ask' ? 'asked' : 'refused'}: ${reason}`,
    ),
  ];
  const heading = `Last turn, ${new Date(turn.at).toLocaleString('sv')}:`;
  return [...lines, '', rows.length > 0 ? heading : `${heading} nothing to report.`, ...rows].join(
    '\n',
  );
}

/** For the client's status line. */
export function statusLine({ packs, turn }: Status): string {
  const off = packs.filter(({ on }) => !on).length;
  return [
    `${counted(packs.length - off, 'pack')} on${off > 0 ? `, ${off} off` : ''}`,
    ...(turn?.stages ?? []).map(({ stage, outcome }) => `${stage} ${MARKS[outcome]}`),
    ...(turn?.stopped.length ? [`${turn.stopped.length} stopped`] : []),
  ].join(' · ');
}
