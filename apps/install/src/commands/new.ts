import { writeFileSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { readText } from '@hooks/core';
import { checkPackName } from '@hooks/core/runtime';
import { packNames } from '../catalog.ts';
import { writePackage } from '../standalone/write-package.ts';

/** The template's own name, which stands wherever the new pack's will. */
const TEMPLATE = 'my-pack';

export function newPack(path: string): void {
  const dir = resolve(path);
  const name = basename(dir);
  checkPackName(name);
  if (packNames().includes(name))
    throw new Error(
      `${name} exists. Choose another name, or start from it with: fork ${name} ./${name}`,
    );
  writePackage(TEMPLATE, dir, {});
  for (const file of ['package.json', 'README.md', 'src/index.ts'].map((part) => join(dir, part))) {
    writeFileSync(file, readText(file).replaceAll(TEMPLATE, name));
  }
}
