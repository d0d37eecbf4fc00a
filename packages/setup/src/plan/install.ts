import { existsSync } from 'node:fs';
import { join, relative } from 'node:path';
import { firstFew, type HooksSettings } from '@hooks/core';
import { extrasDir, LAUNCHER_FILE, MANIFEST_FILE, RELAY_FILE } from '@hooks/core/runtime';
import { OTHER_AGENTS } from '../agents.ts';
import { inspectCopy, isCopyOf, type Copy } from '../copies/inspect.ts';
import type { Source } from '../copies/source.ts';
import { lacksExtras } from '../copies/write.ts';
import { installedPacks, isAt } from '../installed/packs.ts';
import { describePack } from '../installed/query.ts';
import { type Place } from '../place.ts';
import { DEFAULT_STYLE } from '../settings/json-style.ts';
import { whyNotMergeable, withPacks } from '../settings/merge.ts';
import { projectStyle } from '../settings/project-style.ts';
import { whySkipped } from '../settings/validity.ts';
import { addToAgents } from './agents.ts';
import { excludeLocalFiles, ignoreRules, isTracked } from './git.ts';
import { hostDirOf } from './host.ts';
import { fileChange, type Change, type Outcome, type Plan } from './plan.ts';
import {
  derivedChanges,
  editableSettings,
  packsSharing,
  snippetAt,
  snippetsAt,
  unusable,
} from './shared.ts';

export const REBUILD =
  'Upgrade it or, if it is your own, move its src/ and test/ into a folder made by `new` or `fork`, and install that.';

/** `force` replaces a copy that has been edited, after a backup. */
export async function planInstall(
  place: Place,
  sources: readonly Source[],
  force: boolean,
): Promise<Plan> {
  const file = editableSettings(place);
  const fault = whySkipped(file) ?? whyNotMergeable(file.settings);
  if (fault !== undefined) throw unusable(file.path, fault);
  const old = sources.find(({ manifest }) => manifest.format !== 2)?.manifest;
  if (old)
    throw new Error(
      `${old.package} ${old.version} was built before packs shared a host. ${REBUILD}`,
    );
  if (place.scope === 'project') refuseUnsharedCopies(place, sources);

  const style = place.scope === 'user' ? DEFAULT_STYLE : projectStyle(place.projectDir);
  const registered = installedPacks(
    place.projectDir,
    sources.map(({ manifest }) => manifest.name),
  );
  const snippets = snippetsAt(place, registered);
  const shared = packsSharing(place, registered).filter((pack) => pack.file.scope === 'project');
  const changes = derivedChanges(
    place,
    sources.map(({ manifest }) => manifest.name),
    sources,
  );
  const mendsHost = changes.some(({ kind }) => kind === 'copy');
  const outcomes: Outcome[] = [];
  const others = addToAgents(
    place,
    sources.map(({ manifest }) => manifest),
    style,
  );
  const isForClaude = place.agents.includes('claude');
  const notes: string[] = [];
  let text = file.text;
  for (const { source, hooks, lines, problems } of await Promise.all(
    sources.map((pack) => fit(pack, place)),
  )) {
    const { name, version } = source.manifest;
    const copy = inspectCopy(join(place.hooksDir, name));
    const merged = isForClaude ? withPacks(text ?? '', snippets.set(name, hooks), style) : text;
    const personal = place.scope === 'local' && !shared.some((pack) => pack.name === name);
    const copying = copyChanges(source, copy, { force, personal });
    const namesakes = registered.filter((pack) => pack.name === name);
    const wasHere = namesakes.filter((pack) => isAt(place, pack)).length >= place.agents.length;
    const mendsAgents = others.changes.some((change) => change.kind === 'file' && !change.derived);
    const isSame = wasHere && merged === text && copying.length === 0 && !mendsHost && !mendsAgents;
    const result = isSame ? 'unchanged' : wasHere ? 'updated' : 'installed';
    outcomes.push({ name, result, version, oldVersion: copy.manifest?.version, lines });
    changes.push(...copying);
    text = merged;
    notes.push(...problems);
    for (const { agent, file: other } of namesakes.filter((pack) => !isAt(place, pack))) {
      if (place.agents.includes(agent))
        notes.push(`${name} is also installed at ${other.scope} scope. It runs once.`);
    }
  }
  if (place.scope === 'local' && isTracked(place, file.path)) {
    notes.push(
      'Git tracks .claude/settings.local.json, which now names packs that git does not have. Untrack it with: git rm --cached .claude/settings.local.json',
    );
  }
  const isNew = outcomes.some(({ result }) => result === 'installed');
  if (place.scope === 'project' && isNew && ignoreRules(place, [file.path])?.size === 0) {
    const files = OTHER_AGENTS.filter(({ name }) => place.agents.includes(name)).map(
      ({ config }) => config.projectFile,
    );
    notes.push(
      `Commit ${['.claude/', ...files].join(', ')}, and your teammates have the packs too.`,
    );
  }
  changes.push(
    ...excludeLocalFiles(place),
    ...fileChange(file.path, file.text, text),
    ...others.changes,
  );
  return { place, outcomes, changes, notes: [...new Set([...notes, ...others.notes])] };
}

interface Fitted {
  readonly source: Source;
  readonly hooks: HooksSettings;
  readonly lines: readonly string[];
  readonly problems: readonly string[];
}

/** A pack's handlers may depend on its options, and one project's must not shape the user's file. */
async function fit(source: Source, place: Place): Promise<Fitted> {
  const here = await describePack(source.hookDir, place.projectDir);
  const isShaped = JSON.stringify(here.hooks) !== JSON.stringify(source.manifest.hooks);
  const alone = place.scope === 'user' && isShaped;
  const { hooks } = alone ? await describePack(source.hookDir, source.hookDir) : here;
  return { ...here, source, hooks: snippetAt(place, hooks) };
}

function copyChanges(
  source: Source,
  copy: Copy,
  { force, personal }: { force: boolean; personal: boolean },
): Change[] {
  const { name } = source.manifest;
  const isEdited = copy.edited.length > 0;
  if (isEdited && !force) {
    const what = copy.manifest
      ? `has been edited (${firstFew(copy.edited, 3).join(', ')})`
      : 'holds files that are not a pack';
    throw new Error(
      `${copy.dir} ${what}, so it was left alone.\nAdd --force to replace it; a backup is kept.`,
    );
  }
  const files = filesOf(source).map((file) => join(source.hookDir, file));
  const isCurrent =
    isCopyOf(copy, source.manifest) && personal === existsSync(join(copy.dir, '.gitignore'));
  return [
    ...(lacksExtras(source) ? [{ kind: 'extras', path: extrasDir(name), source } as const] : []),
    ...(isCurrent
      ? []
      : [{ kind: 'copy', path: copy.dir, files, personal, backUp: isEdited } as const]),
  ];
}

function filesOf({ manifest }: Source): string[] {
  return [MANIFEST_FILE, ...Object.keys(manifest.files)];
}

/** Teammates would get the settings but not the script, and a missing guard asks about every call. */
function refuseUnsharedCopies(place: Place, sources: readonly Source[]): void {
  const files = [
    ...sources.flatMap((source) =>
      filesOf(source).map((file) => join(place.hooksDir, source.manifest.name, file)),
    ),
    ...[RELAY_FILE, LAUNCHER_FILE].map((file) => join(hostDirOf(place), file)),
  ];
  const rules = ignoreRules(place, [place.settingsFile, ...files]);
  if (!rules || rules.has(place.settingsFile)) return;
  // A personal copy's own .gitignore goes when the copy is shared.
  const [path, rule] =
    [...rules].find(([, found]) => !/hooks\/[^/]+\/\.gitignore:/.test(found)) ?? [];
  if (path === undefined) return;
  throw new Error(
    `Git would share .claude/settings.json but ignore ${relative(place.projectDir, path)} (${rule}), so your teammates would be stopped by a missing hook.\n` +
      'Let git see .claude/hooks/, or install for yourself with --local.',
  );
}
