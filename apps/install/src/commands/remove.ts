import { installedPacks, placeFor, remove, type Flags } from '@hooks/setup';
import { packNames, unknownPack } from '../catalog.ts';

export async function removePacks(names: readonly string[], flags: Flags): Promise<void> {
  const place = placeFor(flags);
  const known = [...packNames(), ...installedPacks(place.projectDir).map(({ name }) => name)];
  const unknown = names.find((name) => !known.includes(name));
  if (unknown !== undefined) throw unknownPack(unknown, known);
  await remove(place, [...new Set(names)], flags);
}
