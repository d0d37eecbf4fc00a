import { relative } from 'node:path';
import { commandFor, supportOf } from '@hooks/host/install';
import {
  DEFAULT_STYLE,
  flagOf,
  OTHER_AGENTS,
  readAgentFile,
  withAgentHandlers,
  type InstalledPack,
  type OtherAgent,
} from '@hooks/setup';
import { error, warning, type Finding, type Patient } from './finding.ts';
import { faultOf } from './trial.ts';

/** What keeps the packs from running in the agents other than Claude Code. */
export async function checkAgents(
  patient: Patient,
  installed: readonly InstalledPack[],
): Promise<Finding[]> {
  const findings: Finding[] = [];
  for (const agent of OTHER_AGENTS.filter(({ name }) => patient.agents?.includes(name) ?? true)) {
    const own = installed.filter((pack) => pack.agent === agent.name);
    for (const scope of ['user', 'project'] as const) {
      const isUsed = own.some(({ file }) => file.scope === scope);
      findings.push(...(await checkFile(agent, scope, isUsed, patient)));
    }
    for (const { name, manifest } of own) {
      const support = manifest && supportOf(agent, manifest);
      if (support?.works !== false) continue;
      const problem = `${name} cannot work in ${agent.config.title}: ${support.reasons.join('; ')}.`;
      findings.push(
        warning(problem, `Run: npx @hooks/install remove ${name} --agent ${agent.name}`),
      );
    }
  }
  return findings;
}

async function checkFile(
  agent: OtherAgent,
  scope: 'user' | 'project',
  isUsed: boolean,
  { cwd, projectDir }: Patient,
): Promise<Finding[]> {
  const { title, obstacleIn, needsRoot } = agent.config;
  const place = { scope, projectDir };
  const file = readAgentFile(agent, place);
  const flags = `--agent ${agent.name}${flagOf(scope)}`;
  if (!isUsed) {
    const problem = `${title} has the packs' handlers but no pack, so its calls are refused.`;
    const fix = `Restore .claude/hooks, or install the packs again with ${flags}.`;
    const isUsers = scope === 'project' && file.path === agent.config.userFile();
    return file.text?.includes(`hp_agent=${agent.name}`) && !isUsers
      ? [error(problem, fix, file.path)]
      : [];
  }
  const update = `Run: npx @hooks/install update ${flags}`;
  if (file.fault !== undefined)
    return [error(`${title} cannot use this file: ${file.fault}`, 'Mend that line.', file.path)];
  if (withAgentHandlers(agent, place, file, DEFAULT_STYLE) !== file.text) {
    return file.text?.includes(`hp_agent=${agent.name}`)
      ? [
          warning(
            `The packs' handlers for ${title} are not as they were installed.`,
            update,
            file.path,
          ),
        ]
      : [error(`${title} has no handlers for the packs.`, update, file.path)];
  }
  const obstacle = obstacleIn?.(file.path, file.settings);
  const findings = obstacle ? [error(obstacle.problem, obstacle.fix, file.path)] : [];
  if (needsRoot && scope === 'project' && cwd !== projectDir) {
    const problem = `${title} started in the subfolder ${relative(projectDir, cwd)} ignores the root's settings.`;
    findings.push(error(problem, `Start it in ${projectDir}, or install with --user.`, file.path));
  }
  const handler = { command: commandFor(agent.name, 'PreToolUse', scope) };
  const fault = await faultOf({ event: 'PreToolUse', handler }, {}, projectDir);
  if (fault !== undefined)
    findings.push(
      error(`The handler for ${title} fails: ${fault}`, `${update} --force`, file.path),
    );
  return findings;
}
