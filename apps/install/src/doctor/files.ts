import { relative } from 'node:path';
import { HOOK_EVENTS, isRecord } from '@hooks/core';
import { handlersIn, nearest } from '@hooks/core/runtime';
import { invalidHooks, whySkipped, type HookFile } from '@hooks/setup';
import { error, warning, type Finding, type Patient } from './finding.ts';

/** What keeps a whole file's hooks, or a whole event's, from running. */
export function checkFiles(patient: Patient): Finding[] {
  return [...patient.files.flatMap(checkFile), ...checkSwitches(patient), ...checkFolder(patient)];
}

function checkFile(file: HookFile): Finding[] {
  const skipped = whySkipped(file);
  if (skipped !== undefined) {
    return [error(`Claude Code skips this whole file: ${skipped}`, 'Mend that line.', file.path)];
  }
  const { hooks = {} } = file.settings;
  if (!isRecord(hooks))
    return [
      error(
        '"hooks" is no object, and is ignored.',
        'Write "hooks": { "<Event>": [ … ] }.',
        file.path,
      ),
    ];
  const events: readonly string[] = HOOK_EVENTS;
  const unknown = Object.keys(hooks).filter(
    (key) => Array.isArray(hooks[key]) && !events.includes(key),
  );
  return [
    ...invalidHooks(file).map(({ fault }) =>
      error(`Claude Code ignores an entry: ${fault}`, 'Mend that line.', file.path),
    ),
    ...unknown.map((event) => {
      const meant = nearest(event, events);
      return meant === undefined
        ? warning(
            `"${event}" is no event that this installer knows.`,
            'Check its spelling against the hooks reference.',
            file.path,
          )
        : error(
            `"${event}" is no event, so its hooks never run.`,
            `Rename it to "${meant}".`,
            file.path,
          );
    }),
    ...Object.keys(file.settings)
      .filter((key) => events.includes(key))
      .map((key) =>
        error(
          `"${key}" is at the top level, where it is ignored.`,
          'Move it under "hooks".',
          file.path,
        ),
      ),
  ];
}

function checkSwitches({ files }: Patient): Finding[] {
  const deciding = files.findLast(
    ({ settings }) => typeof settings['disableAllHooks'] === 'boolean',
  );
  const managed = files.find(
    ({ scope, settings }) => scope === 'managed' && settings['allowManagedHooksOnly'] === true,
  );
  const findings: Finding[] = [];
  if (deciding?.settings['disableAllHooks']) {
    findings.push(
      error('"disableAllHooks" is true, so no hook runs.', 'Remove that setting.', deciding.path),
    );
  }
  if (managed && files.some((file) => file.scope !== 'managed' && hasHooks(file))) {
    findings.push(
      error(
        '"allowManagedHooksOnly" is true, so only managed hooks run.',
        'Ask your administrator to add yours there.',
        managed.path,
      ),
    );
  }
  return findings;
}

function checkFolder({ cwd, projectDir, files }: Patient): Finding[] {
  const shared = files.find((file) => file.scope === 'project' && hasHooks(file));
  if (!shared || cwd === projectDir) return [];
  const problem = `Claude Code started in the subfolder ${relative(projectDir, cwd)} ignores the root's settings.`;
  return [
    error(problem, `Start it in ${projectDir}, or install with --user or --local.`, shared.path),
  ];
}

function hasHooks({ settings }: HookFile): boolean {
  return handlersIn(settings['hooks']).length > 0;
}
