import { handlersIn, installedPacks } from '@hooks/setup';
import { checkClient } from './client.ts';
import { checkFiles } from './files.ts';
import type { Finding, Patient } from './finding.ts';
import { checkLaunch } from './launch.ts';
import { checkMatching } from './matching.ts';
import { checkOptionFiles } from './options.ts';
import { checkPacks } from './packs.ts';
import { tryPack, type Trial } from './trial.ts';

export interface Report {
  readonly ok: boolean;
  readonly packs: readonly (Omit<Trial, 'findings'> & {
    name: string;
    scope: string;
    version: string | undefined;
  })[];
  readonly findings: readonly Finding[];
}

export async function examine(patient: Patient): Promise<Report> {
  const { projectDir, files, offered } = patient;
  const installed = installedPacks(
    projectDir,
    offered.map(({ name }) => name),
    [...files],
  );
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
  ];
  const packs = [];
  // One at a time, or their times would be one another's.
  for (const pack of installed) {
    const { findings: faults, ...trial } = await tryPack(pack, projectDir);
    findings.push(...faults);
    packs.push({
      name: pack.name,
      scope: pack.file.scope,
      version: pack.manifest?.version,
      ...trial,
    });
  }
  const distinct = [
    ...new Map(findings.map((finding) => [JSON.stringify(finding), finding])).values(),
  ];
  distinct.sort((first, second) => first.level.localeCompare(second.level));
  return { ok: distinct.every(({ level }) => level !== 'error'), packs, findings: distinct };
}
