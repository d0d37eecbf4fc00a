import { join } from 'node:path';
import { committedTexts } from './committed.ts';
import { cachedByStat } from './disk.ts';
import { settingsIn } from './settings.ts';
import { looksRandom, secretsInFile } from './values.ts';

/** Git's answers about HEAD hold until its log changes. Without a log there, git is asked each time. */
const answersWhile = cachedByStat<Map<string, Set<string>> | undefined>(undefined, () => new Map());

/** Tells the values that committed examples and secret files show to anyone with the repository. */
export function publicValues(
  projectDir: string,
  paths: readonly string[],
  published?: readonly string[],
): (value: string) => boolean {
  const valuesAt = (revisions: readonly string[]): Set<string> =>
    new Set(
      committedTexts(projectDir, revisions, paths)
        .flatMap(({ path, text }) => [...settingsIn(text, path), ...secretsInFile(text, path)])
        .map(({ value }) => value),
    );
  const answers = answersWhile(join(projectDir, '.git/logs/HEAD'));
  const committed = answers?.get(paths.join()) ?? valuesAt(['HEAD']);
  answers?.set(paths.join(), committed);
  const shared = published ? valuesAt(published) : committed;
  return (value) => shared.has(value) || (committed.has(value) && !looksRandom(value));
}
