// The processes that run in the benchmark's sandboxes, known by their HOME. This needs Linux's /proc.
import { readdirSync, readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { attempt } from '@hooks/core';

export interface Running {
  readonly pid: number;
  readonly command: string;
  readonly megabytes: number;
  readonly peakMegabytes: number;
}

const PATIENCE_MS = 20_000;

export function processesIn(folder: string): Running[] {
  const pids = (attempt(() => readdirSync('/proc')) ?? []).map(Number).filter(Boolean);
  return pids.flatMap((pid) => {
    const read = (name: string): string =>
      attempt(() => readFileSync(`/proc/${pid}/${name}`, 'utf8')) ?? '';
    const home = /(?:^|\0)HOME=([^\0]*)/.exec(read('environ'))?.[1];
    if (!`${home}/`.startsWith(`${folder}/`)) return [];
    const status = read('status');
    const size = (field: string): number =>
      Number(new RegExp(`${field}:\\s*(\\d+)`).exec(status)?.[1] ?? 0) / 1024;
    const command = read('cmdline').replaceAll('\0', ' ');
    return { pid, command, megabytes: size('VmRSS'), peakMegabytes: size('VmHWM') };
  });
}

export async function until(what: string, isDone: () => boolean): Promise<void> {
  for (const start = Date.now(); !isDone(); await sleep(50)) {
    if (Date.now() - start > PATIENCE_MS) throw new Error(`waited in vain for ${what}`);
  }
}

export function endProcessesIn(folder: string): Promise<void> {
  return until('the processes to end', () => {
    const left = processesIn(folder);
    for (const { pid } of left) attempt(() => process.kill(pid, 'SIGKILL'));
    return left.length === 0;
  });
}
