import { join } from 'node:path';
import type { Manifest } from '@hooks/core/runtime';
import { LIST_FILE, listIn, listText, supportOf, type PackList } from '@hooks/host/install';
import { OTHER_AGENTS, type OtherAgent } from '../agents.ts';
import type { Place } from '../place.ts';
import {
  hasLaterHandlers,
  readAgentFile,
  withAgentHandlers,
  withoutAgentHandlers,
} from '../settings/agent-file.ts';
import { readExactly, type SettingsFile } from '../settings/file.ts';
import type { JsonStyle } from '../settings/json-style.ts';
import { meanTheSame } from '../settings/merge.ts';
import { fileChange, type Change, type Plan } from './plan.ts';
import { asItWas } from './shared.ts';

type Part = Pick<Plan, 'changes' | 'notes'>;

/** Turns packs on in a place's agents other than Claude Code. */
export function addToAgents(place: Place, packs: readonly Manifest[], style: JsonStyle): Part {
  const list = listIn(place.hooksDir);
  const [changes, notes]: [Change[], string[]] = [[], []];
  for (const agent of agentsAt(place)) {
    const { title, steps } = agent.config;
    const file = editableFile(agent, place);
    const change = fileChange(file.path, file.text, withAgentHandlers(agent, place, file, style));
    const step = steps[place.scope === 'user' ? 'user' : 'project'];
    changes.push(...change);
    if (step && change.length > 0) notes.push(`${title}: ${step}`);
    for (const pack of packs.filter(({ name }) => !list[agent.name]?.[name])) {
      const { works, reasons } = supportOf(agent, pack);
      if (!works) notes.push(`${pack.name} cannot work in ${title}: ${reasons.join('; ')}.`);
    }
    const added = packs.map(({ name, guard }) => [name, guard ? 'guard' : 'pack'] as const);
    list[agent.name] = { ...list[agent.name], ...Object.fromEntries(added) };
  }
  return { changes: [...listChange(place, list), ...changes], notes };
}

/** Turns packs off there. An agent's handlers go with its last pack. */
export function removeFromAgents(place: Place, names: readonly string[]): Part {
  const list = listIn(place.hooksDir);
  const [changes, notes]: [Change[], string[]] = [[], []];
  for (const agent of agentsAt(place)) {
    const staying = Object.entries(list[agent.name] ?? {}).filter(
      ([name]) => !names.includes(name),
    );
    list[agent.name] = Object.fromEntries(staying);
    if (staying.length > 0) continue;
    const { layout } = agent.config;
    const file = editableFile(agent, place);
    const text = withoutAgentHandlers(agent, file);
    if (text === file.text) continue;
    const start = JSON.stringify(('start' in layout && layout.start) || {});
    const restored = text && asItWas(file.path, file.text, text);
    const isBare = restored === text && meanTheSame(text ?? '', start);
    const wasAbsent = isBare && !asItWas(file.path, file.text, '{}');
    changes.push(...fileChange(file.path, file.text, wasAbsent ? undefined : restored));
    if ('handlers' in layout && layout.afterMove && hasLaterHandlers(file))
      notes.push(layout.afterMove);
  }
  return { changes: [...changes, ...listChange(place, list)], notes };
}

function agentsAt({ agents }: Place): OtherAgent[] {
  return OTHER_AGENTS.filter(({ name }) => agents.includes(name));
}

function editableFile(agent: OtherAgent, place: Place): SettingsFile {
  const file = readAgentFile(agent, place);
  if (file.fault === undefined) return file;
  throw new Error(
    `${file.path}: ${file.fault}.\nIt was left alone. Mend or move it, and run this again.`,
  );
}

function listChange(place: Place, list: PackList): Change[] {
  if (agentsAt(place).length === 0) return [];
  const sorted = <Value>(entries: [string, Value][]): Record<string, Value> =>
    Object.fromEntries(entries.sort(([a], [b]) => (a < b ? -1 : 1)));
  const agents = Object.entries(list)
    .filter(([, packs]) => Object.keys(packs).length > 0)
    .map(([agent, packs]): [string, PackList[string]] => [agent, sorted(Object.entries(packs))]);
  const path = join(place.hooksDir, LIST_FILE);
  const before = readExactly(path);
  const after = agents.length === 0 ? undefined : listText(sorted(agents));
  return before?.replaceAll('\r\n', '\n') === after ? [] : fileChange(path, before, after, true);
}
