import { readdirSync, readFileSync, readlinkSync } from 'node:fs';
import { attempt } from '@hooks/core';
import type { Run } from './table.ts';

/** Whether a process listens on a TCP port. Nothing connects to it. */
export async function listensOn(pid: number, port: number, run: Run): Promise<boolean> {
  if (process.platform === 'win32') {
    const row = new RegExp(`^ *TCP +\\S+:${port} +\\S+:0 .* ${pid}\\s*$`, 'm');
    return row.test(await run('netstat', ['-ano']));
  }
  if (process.platform !== 'linux')
    return (await run('lsof', ['-nPta', `-p${pid}`, `-iTCP:${port}`, '-sTCP:LISTEN'])) !== '';

  // State 0A is LISTEN, and the tenth column is the socket's inode.
  const hex = port.toString(16).toUpperCase().padStart(4, '0');
  const row = new RegExp(`:${hex} \\S+ 0A(?: +\\S+){5} +(\\d+)`, 'g');
  const table = ['tcp', 'tcp6'].map((name) =>
    attempt(() => readFileSync(`/proc/net/${name}`, 'utf8')),
  );
  const sockets = [...table.join('').matchAll(row)].map(([, inode]) => `socket:[${inode}]`);
  const files = sockets.length > 0 ? attempt(() => readdirSync(`/proc/${pid}/fd`)) : [];
  return (files ?? []).some((fd) =>
    sockets.includes(attempt(() => readlinkSync(`/proc/${pid}/fd/${fd}`)) ?? ''),
  );
}
