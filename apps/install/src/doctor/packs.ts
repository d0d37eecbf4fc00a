import { firstFew, isSkipped } from '@hooks/core';
import type { Manifest } from '@hooks/core/runtime';
import { inspectCopy, isNewer, type InstalledPack } from '@hooks/setup';
import { error, warning, type Finding } from './finding.ts';

/** What is wrong with the installed copies. */
export function checkPacks(
  installed: readonly InstalledPack[],
  offered: readonly Manifest[],
): Finding[] {
  return installed.flatMap((pack) => [...checkCopy(pack, offered), ...checkSwitch(pack)]);
}

function checkCopy(
  { name, dir, manifest, file }: InstalledPack,
  offered: readonly Manifest[],
): Finding[] {
  const update =
    file.scope === 'plugin' ? 'claude plugin update' : `npx @hooks/install update ${name}`;
  if (!manifest)
    return [error(`${name} is registered, but its copy is missing.`, `Run: ${update}`, dir)];
  const latest = offered.find((candidate) => candidate.package === manifest.package)?.version;
  const { edited, missing } = inspectCopy(dir);
  const findings: Finding[] = [];
  if (missing.length > 0)
    findings.push(
      error(`${name} lacks ${firstFew(missing, 3).join(', ')}.`, `Run: ${update}`, dir),
    );
  if (edited.length > 0) {
    findings.push(
      warning(
        `${name} has been edited (${firstFew(edited, 3).join(', ')}), so updates pass it over.`,
        `Keep your change in a fork, or drop it with: ${update} --force`,
        dir,
      ),
    );
  }
  if (manifest.format === 1) {
    findings.push(
      warning(
        `${name} runs outside the host, so it is slow and a branch switch can turn it off.`,
        `Run: ${update}`,
        dir,
      ),
    );
  } else if (latest !== undefined && isNewer(latest, manifest.version)) {
    findings.push(
      warning(
        `${name} ${manifest.version} is out of date: there is ${latest}.`,
        `Run: ${update}`,
        dir,
      ),
    );
  }
  return findings;
}

function checkSwitch({ name }: InstalledPack): Finding[] {
  return isSkipped(name)
    ? [warning(`${name} is turned off by HOOK_PACKS_SKIP in this shell.`, 'Unset that variable.')]
    : [];
}
