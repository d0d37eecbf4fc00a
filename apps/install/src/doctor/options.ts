import { nearest, optionsFiles } from '@hooks/core/runtime';
import { readSettings, type InstalledPack } from '@hooks/setup';
import { error, type Finding, type Patient } from './finding.ts';

/** Finds misspelt pack names. Each pack checks the options under its own name. */
export function checkOptionFiles(
  { projectDir, offered }: Patient,
  installed: readonly InstalledPack[],
): Finding[] {
  const names = [...offered, ...installed].map(({ name }) => name);
  return optionsFiles(projectDir).flatMap(({ path }) =>
    Object.keys(readSettings(path).settings).flatMap((key) => {
      // A key that is near none may be for a pack that only a teammate has.
      const meant = names.includes(key) ? undefined : nearest(key, names);
      return meant === undefined
        ? []
        : error(
            `"${key}" is no pack, so its options do nothing.`,
            `Rename it to "${meant}".`,
            path,
          );
    }),
  );
}
