import { resolve } from 'node:path';
import { packNames, unknownPack } from '../catalog.ts';
import { writePackage } from '../standalone/write-package.ts';

export function forkPack(name: string, dir: string): void {
  if (!packNames().includes(name)) throw unknownPack(name);
  // The pack keeps its name, and so its options. The package's new name keeps `update` off it.
  writePackage(name, resolve(dir), { name: `${name}-fork` });
}
