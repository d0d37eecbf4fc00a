import { handlersIn } from '@hooks/core/runtime';
import { installedPacks } from '@hooks/setup';
import { checkAgents } from './agents.ts';
import { checkClient } from './client.ts';
import { checkFiles } from './files.ts';
import type { Finding, Patient } from './finding.ts';
import { checkLaunch } from './launch.ts';
import { checkMatching } from './matching.ts';
import { checkOptionFiles } from './options.ts';
import { checkPacks } from './packs.ts';
import { questionPack, tryHandlers, type Timing } from './trial.ts';

export interface Report {
  readonly ok: boolean;
  readonly packs: readonly {
    name: string;
    scope: string;
    agents: string[];
    version: string | undefined;
    found: readonly string[];
  }[];
  readonly timings: readonly Timing[];
  readonly findings: readonly Finding[];
}

export async function examine(patient: Patient): Promise<Report> {
  const { projectDir, files, offered } = patient;
  const installed = installedPacks(
    projectDir,
    offered.map(({ name }) => name),
    [...files],
  ).filter(({ agent }) => agent === 'claude' || (patient.agents?.includes(agent) ?? true));
  const findings = [
    ...checkFiles(patient),
    ...files.flatMap((file) =>
      handlersIn(file.settings['hooks']).flatMap((stored) => [
        ...checkMatching(stored, file),
        ...checkLaunch(stored, file, projectDir),
      ]),
    ),
    ...checkPacks(installed, offered),
    ...checkOptionFiles(patient, installed),
    ...(await checkClient(installed)),
    ...(await checkAgents(patient, installed)),
  ];
  const [packs, timings] = [[] as Report['packs'][number][], [] as Timing[]];
  for (const file of files) {
    const trial = await tryHandlers(file, projectDir);
    findings.push(...trial.findings);
    timings.push(...trial.timings);
  }
  for (const pack of installed) {
    const known = packs.find(({ name, scope }) => name === pack.name && scope === pack.file.scope);
    if (known && pack.agent !== 'claude') {
      known.agents.push(pack.agent);
      continue;
    }
    const { found, findings: faults } = await questionPack(pack, installed, projectDir);
    findings.push(...faults);
    packs.push({
      name: pack.name,
      scope: pack.file.scope,
      agents: [pack.agent],
      version: pack.manifest?.version,
      found,
    });
  }
  const distinct = [
    ...new Map(findings.map((finding) => [JSON.stringify(finding), finding])).values(),
  ];
  distinct.sort((first, second) => first.level.localeCompare(second.level));
  return {
    ok: distinct.every(({ level }) => level !== 'error'),
    packs,
    timings,
    findings: distinct,
  };
}
