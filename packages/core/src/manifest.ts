import type { HooksSettings } from './schemas/index.ts';

/** JSON, under a name that a project's formatter leaves alone. */
export const MANIFEST_FILE = 'pack.info';

/** Lies beside a pack's bundle: all that the installer knows about a pack. */
export interface Manifest {
  readonly format: 1;
  readonly name: string;
  /** The npm package that the pack came from. */
  readonly package: string;
  readonly version: string;
  readonly summary: string;
  readonly guard: boolean;
  /** Its part of settings.json, at project scope and with default options. */
  readonly hooks: HooksSettings;
  readonly commands: Readonly<Record<string, { summary: string; usage?: string | undefined }>>;
  /** A JSON Schema of its key in hook-packs.json. */
  readonly options: Readonly<Record<string, unknown>>;
  readonly extras: readonly string[];
  /** The SHA-256 of every other file in the folder, by which an edited copy is known. */
  readonly files: Readonly<Record<string, string>>;
}

/** A pack's name becomes a folder in users' projects. */
export function checkPackName(name: string): void {
  if (!/^[a-z][a-z0-9-]*$/.test(name)) {
    throw new Error(`"${name}" is no pack name: use lower-case letters, digits and dashes`);
  }
}
