import { join } from 'node:path';
import type { Manifest } from '@hooks/core/runtime';

export const KIT_DIR = join(import.meta.dirname, '..', '..');

/** The files that all packs share, as this package's build left them. */
export const SHARED_DIR = join(KIT_DIR, 'dist', 'shared');
export const SHARED_INFO = join(KIT_DIR, 'dist', 'shared.json');

export interface Shared extends Pick<Manifest, 'libraries' | 'host'> {
  /** By import specifier, the file in the libraries' archive. */
  readonly entries: Readonly<Record<string, string>>;
  /** The names that an entry has, where that is not all. A pack carries any other itself. */
  readonly subsets: Readonly<Record<string, readonly string[]>>;
}
