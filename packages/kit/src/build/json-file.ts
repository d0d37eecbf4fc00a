import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { readText } from '@hooks/core';

export interface PackageJson {
  readonly name: string;
  readonly version: string;
  readonly author?: string | object;
  readonly license?: string;
  readonly scripts?: Readonly<Record<string, string>>;
  readonly exports?: Readonly<Record<string, unknown>>;
  readonly devDependencies?: Readonly<Record<string, string>>;
  readonly dependencies?: Readonly<Record<string, string>>;
}

export function packageJsonIn(dir: string): PackageJson {
  return JSON.parse(readText(join(dir, 'package.json'))) as PackageJson;
}

export function writeJson(file: string, value: unknown): void {
  writeFileSync(file, `${JSON.stringify(value, null, 2)}\n`);
}
