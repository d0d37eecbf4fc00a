import { closeSync, lstatSync, openSync, readSync } from 'node:fs';
import { attempt } from '@hooks/core';

/** How ELF, Mach-O and Windows programs begin. */
const MAGIC = /^(?:7f454c46|c[ef]faedfe|4d5a[59]000)/;

/** Whether a file is a compiler's output, which nobody has typed. */
export function isCompiledProgram(file: string): boolean {
  const start = Buffer.alloc(4);
  attempt(() => {
    if (!lstatSync(file).isFile()) return;
    const descriptor = openSync(file, 'r');
    try {
      readSync(descriptor, start);
    } finally {
      closeSync(descriptor);
    }
  });
  return MAGIC.test(start.toString('hex'));
}
