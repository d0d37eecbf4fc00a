import { closeSync, fstatSync, openSync, readSync, writeFileSync } from 'node:fs';
import { redactSecrets } from '@hooks/core';

const BLOCK_BYTES = 64 * 1024;
const END_BYTES = 4 * 2 ** 20;
const GAP = '\n[Output is left out here, as there was no time to remove secrets from it.]\n';

/** Copies a command's output without its secrets, in flat memory. Past the deadline it skips to the end. */
export function copyRedacted(output: string, log: string, deadline: number): void {
  const [from, to] = [openSync(output, 'r'), openSync(log, 'w', 0o600)];
  try {
    const { size } = fstatSync(from);
    const buffer = Buffer.allocUnsafe(BLOCK_BYTES);
    for (let position = 0; position < size;) {
      const skips = Date.now() > deadline && position < size - END_BYTES;
      if (skips) position = size - END_BYTES;
      // Latin-1 gives back every byte as it was.
      const block = buffer.toString('latin1', 0, readSync(from, buffer, 0, BLOCK_BYTES, position));
      const text = block.length < BLOCK_BYTES ? block : block.slice(0, safeEndOf(block));
      writeFileSync(to, skips ? GAP : redactSecrets(text), 'latin1');
      position += text.length || size;
    }
  } finally {
    closeSync(from);
    closeSync(to);
  }
}

/** Where a block can end without cutting a secret in two. */
function safeEndOf(block: string): number {
  const ends = ['-----BEGIN', '\n', ' '].map((mark) => block.lastIndexOf(mark));
  return ends.find((end) => end > block.length / 2) ?? block.length;
}
