import { findProjectDir } from '@hooks/core';
import { installedPacks, runPackCommand } from '@hooks/setup';
import { packNames, unknownPack } from '../catalog.ts';

export function runPack(name: string, args: readonly string[]): void {
  const installed = installedPacks(findProjectDir(process.cwd()));
  const pack = installed.findLast((candidate) => candidate.name === name);
  if (pack) return runPackCommand(pack.dir, args.length > 0 ? args : ['--help']);
  if (packNames().includes(name))
    throw new Error(`${name} is not installed here. Install it with: npx @hooks/install ${name}`);
  throw unknownPack(name, [...packNames(), ...installed.map((candidate) => candidate.name)]);
}
