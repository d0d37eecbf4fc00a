import { handlersIn } from '@hooks/core/runtime';
import {
  hookFiles,
  installedPacks,
  isHosted,
  OTHER_AGENTS,
  type InstalledPack,
} from '@hooks/setup';
import { PACK_NAMES } from '../catalog.ts';
import { checkAgent, checkClaude } from './agents.ts';
import { checkFiles } from './files.ts';
import { error, inFile, UPDATE, type Finding } from './finding.ts';
import { checkLaunch } from './launch.ts';
import { checkMatching } from './matching.ts';
import { checkPacks, described } from './packs.ts';
import { faultOf } from './trial.ts';

export interface Report {
  readonly ok: boolean;
  readonly packs: (Pick<InstalledPack, 'name' | 'scope' | 'agents'> & {
    version: string | undefined;
    found: readonly string[];
  })[];
  readonly timings: { scope: string; event: string; ms: number }[];
  readonly findings: Finding[];
}

export async function examine(projectDir: string, agents?: readonly string[]): Promise<Report> {
  const isAsked = (agent: string): boolean => agents?.includes(agent) ?? true;
  // Copilot reads Claude Code's settings too.
  const files = ['claude', 'copilot'].some(isAsked) ? hookFiles(projectDir) : [];
  const installed = installedPacks(projectDir, PACK_NAMES, files).filter(
    (pack) => pack.handlers.length > 0 || pack.agents.some(isAsked),
  );
  const others = OTHER_AGENTS.filter(({ name }) => isAsked(name));
  const ofAgents = Promise.all([
    checkClaude(installed),
    ...others.map((agent) => checkAgent(agent, installed, projectDir)),
  ]);
  const packs = await Promise.all(installed.map((pack) => described(pack, projectDir)));
  const found = [...checkFiles(files, projectDir), ...checkPacks(packs, projectDir)];
  found.push(...(await ofAgents).flat());

  const timings: Report['timings'] = [];
  for (const file of files) {
    for (const stored of handlersIn(file.settings['hooks'])) {
      const { event, handler } = stored;
      const faults = [...checkMatching(stored), ...checkLaunch(stored, file, projectDir)];
      // One at a time, or their times would be one another's.
      if (isHosted(stored) && ['PreToolUse', 'Stop'].includes(event)) {
        const start = performance.now();
        const fault = await faultOf(String(handler['command']), event, projectDir, file.pluginRoot);
        timings.push({ scope: file.scope, event, ms: Math.round(performance.now() - start) });
        if (fault)
          faults.push(error(`The handler of ${event} fails: ${fault}`, `Run: ${UPDATE} --force`));
      }
      found.push(...inFile(file.path, faults));
    }
  }
  const findings = [...new Map(found.map((each) => [JSON.stringify(each), each])).values()];
  return {
    ok: findings.every(({ level }) => level !== 'error'),
    packs: packs.map(({ name, scope, agents: own, manifest, lines = [] }) => {
      return { name, scope, agents: own, version: manifest?.version, found: lines };
    }),
    timings,
    findings: findings.sort((first, second) => first.level.localeCompare(second.level)),
  };
}
