import { readFileSync, statSync } from 'node:fs';
import { isRecord, messageOf } from '@hooks/core';
import { describeJsonFault } from '@hooks/core/runtime';

const SIZE_LIMIT_MB = 8;

export interface SettingsFile {
  readonly path: string;
  /** Exactly as stored, a BOM included. Undefined where there is no file. */
  readonly text: string | undefined;
  /** Empty where the file cannot be read. */
  readonly settings: Readonly<Record<string, unknown>>;
  /** Why it cannot be read. */
  readonly fault?: string;
}

export function readSettings(path: string, asJson = (text: string): string => text): SettingsFile {
  let text: string | undefined;
  try {
    text = readExactly(path);
    return { path, text, settings: parseSettings(asJson(text?.replace(/^\ufeff/, '') ?? '')) };
  } catch (error) {
    return { path, text, settings: {}, fault: messageOf(error) };
  }
}

/** Text that gives the very same bytes when it is written back. */
export function readExactly(path: string): string | undefined {
  const size = statSync(path, { throwIfNoEntry: false })?.size;
  if (size === undefined) return undefined;
  if (size > SIZE_LIMIT_MB * 2 ** 20) throw new Error(`over the limit of ${SIZE_LIMIT_MB} MB`);
  return new TextDecoder('utf-8', { fatal: true, ignoreBOM: true }).decode(readFileSync(path));
}

function parseSettings(text: string): Record<string, unknown> {
  let value: unknown;
  try {
    value = text.trim() === '' ? {} : JSON.parse(text);
  } catch {
    throw new Error(describeJsonFault(text));
  }
  if (!isRecord(value)) throw new Error('line 1, column 1: expected an object');
  return value;
}
