import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { HooksSettings } from '@hooks/core';
import { inspectCopy } from '../copies/inspect.ts';
import { earlierVersions } from '../history.ts';
import { installedPacks } from '../installed/packs.ts';
import { flagOf, type Place } from '../place.ts';
import { DEFAULT_STYLE } from '../settings/json-style.ts';
import { meanTheSame, withPacks } from '../settings/merge.ts';
import { releaseLocalFiles } from './git.ts';
import { fileChange, type Change, type Outcome, type Plan } from './plan.ts';
import { editableSettings, derivedChanges, packsSharing, snippetsAt } from './shared.ts';

export function planRemoval(place: Place, names: readonly string[]): Plan {
  const file = editableSettings(place);
  const staying = packsSharing(place).filter(
    (pack) => pack.file.path !== file.path || !names.includes(pack.name),
  );
  const copies: Change[] = [];
  const outcomes: Outcome[] = [];
  const notes: string[] = [];
  const registered = installedPacks(place.projectDir, names);
  const snippets = new Map<string, HooksSettings | undefined>(snippetsAt(place, registered));
  const here = registered.filter(
    (pack) => pack.file.path === file.path && names.includes(pack.name),
  );
  for (const name of names) snippets.set(name, undefined);
  const text =
    file.text && here.length > 0 ? withPacks(file.text, snippets, DEFAULT_STYLE) : file.text;
  for (const name of names) {
    const copy = inspectCopy(join(place.hooksDir, name));
    const isNeeded = staying.some((pack) => pack.name === name);
    const deletes = copy.manifest !== undefined && !isNeeded;
    if (deletes) copies.push({ kind: 'delete', path: copy.dir, backUp: copy.edited.length > 0 });
    const removed = here.some((pack) => pack.name === name) || deletes;
    if (removed && isNeeded && place.scope === 'project' && existsSync(copy.dir)) {
      copies.push(...fileChange(join(copy.dir, '.gitignore'), undefined, '*\n', true));
    }
    outcomes.push({
      name,
      result: removed ? 'removed' : 'absent',
      version: copy.manifest?.version,
    });
  }
  for (const { name, file: other } of registered) {
    if (!names.includes(name) || other.path === file.path) continue;
    const way =
      other.scope === 'plugin' || other.scope === 'managed'
        ? ''
        : `: remove ${name}${flagOf(other.scope)}`;
    notes.push(`${name} is still installed at ${other.scope} scope${way}`);
  }
  const needed = {
    options: staying.length > 0,
    settings: staying.some((pack) => pack.file.scope === 'local'),
  };
  const changes = [
    ...fileChange(
      file.path,
      file.text,
      text === file.text ? text : asItWas(file.path, file.text, text),
    ),
    ...copies,
    ...derivedChanges(place, names, []),
    ...releaseLocalFiles(place, needed),
  ];
  return { place, outcomes, changes, notes };
}

/** Prefers the bytes that the file had before: it may have been absent, empty or held empty lists. */
function asItWas(path: string, before = '', after = ''): string | undefined {
  for (const version of earlierVersions(path, before)) {
    if (meanTheSame(version ?? '', after)) return version;
  }
  return after;
}
