import { basename, dirname, isAbsolute } from 'node:path';

const TIMEOUT_MS = 5000;
const MAX_BYTES = 2 ** 26;

/** What a program prints for this input, or undefined if it fails or is missing. */
export function outputOf(
  [program = '', ...args]: readonly string[],
  input: string | Uint8Array,
): Buffer | undefined {
  // Loading node:child_process takes milliseconds, and most calls never need it.
  const { spawnSync } = process.getBuiltinModule('node:child_process');
  const limits = { timeout: TIMEOUT_MS, maxBuffer: MAX_BYTES };
  const { status, stdout } = spawnSync(program, args, { input, windowsHide: true, ...limits });
  return status === 0 ? stdout : undefined;
}

/** The bytes of git objects, by names such as a hash or `HEAD:./file`. Undefined for a missing one. */
export function readObjects(folder: string, names: readonly string[]): (Buffer | undefined)[] {
  const input = names.map((name) => `${name.replaceAll('\n', ' ')}\n`).join('');
  const output = outputOf(['git', '-C', folder, 'cat-file', '--batch'], input);
  let at = 0;
  return names.map(() => {
    if (!output) return undefined;
    const start = output.indexOf('\n', at) + 1;
    const size = /^[\da-f]+ \w+ (\d+)\n$/.exec(output.toString('latin1', at, start))?.[1];
    at = size === undefined ? start : start + Number(size) + 1;
    return size === undefined ? undefined : output.subarray(start, at - 1);
  });
}

export function isCommitted(path: string): boolean {
  if (!isAbsolute(path)) return false;
  return readObjects(dirname(path), [`HEAD:./${basename(path)}`])[0] !== undefined;
}
