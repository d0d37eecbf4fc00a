import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { HooksSettings } from '@hooks/core';
import { inspectCopy } from '../copies/inspect.ts';
import { installedPacks, isAt } from '../installed/packs.ts';
import { flagOf, type Place } from '../place.ts';
import { DEFAULT_STYLE } from '../settings/json-style.ts';
import { withPacks } from '../settings/merge.ts';
import { removeFromAgents } from './agents.ts';
import { releaseLocalFiles } from './git.ts';
import { fileChange, type Change, type Outcome, type Plan } from './plan.ts';
import { asItWas, editableSettings, derivedChanges, packsSharing, snippetsAt } from './shared.ts';

export function planRemoval(place: Place, names: readonly string[]): Plan {
  const file = editableSettings(place);
  const staying = packsSharing(place).filter(
    (pack) => !isAt(place, pack) || !names.includes(pack.name),
  );
  const copies: Change[] = [];
  const outcomes: Outcome[] = [];
  const others = removeFromAgents(place, names);
  const notes = [...others.notes];
  const registered = installedPacks(place.projectDir, names);
  const snippets = new Map<string, HooksSettings | undefined>(snippetsAt(place, registered));
  const here = registered.filter((pack) => isAt(place, pack) && names.includes(pack.name));
  for (const name of names) snippets.set(name, undefined);
  const text =
    file.text && here.some(({ agent }) => agent === 'claude')
      ? withPacks(file.text, snippets, DEFAULT_STYLE)
      : file.text;
  for (const name of names) {
    const copy = inspectCopy(join(place.hooksDir, name));
    const isNeeded = staying.some((pack) => pack.name === name);
    const deletes = copy.manifest !== undefined && !isNeeded;
    if (deletes) copies.push({ kind: 'delete', path: copy.dir, backUp: copy.edited.length > 0 });
    const removed = here.some((pack) => pack.name === name) || deletes;
    const isShared = staying.some((pack) => pack.name === name && pack.file.scope === 'project');
    if (removed && isNeeded && !isShared && place.scope === 'project' && existsSync(copy.dir)) {
      copies.push(...fileChange(join(copy.dir, '.gitignore'), undefined, '*\n', true));
    }
    outcomes.push({
      name,
      result: removed ? 'removed' : 'absent',
      version: copy.manifest?.version,
    });
  }
  for (const pack of registered.filter((each) => !isAt(place, each))) {
    const { name, agent, file: other } = pack;
    if (!names.includes(name)) continue;
    const [whose, flag] = agent === 'claude' ? ['', ''] : [` for ${agent}`, ` --agent ${agent}`];
    const way =
      other.scope === 'plugin' || other.scope === 'managed'
        ? ''
        : `: remove ${name}${flagOf(other.scope)}${flag}`;
    notes.push(`${name} is still installed${whose} at ${other.scope} scope${way}`);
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
    ...others.changes,
    ...copies,
    ...derivedChanges(place, names, []),
    ...releaseLocalFiles(place, needed),
  ];
  return { place, outcomes, changes, notes };
}
