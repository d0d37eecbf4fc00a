import type { Context } from '@hooks/core';
import { timelineDir } from '@hooks/repo';
import { placesFor } from './disk/places.ts';
import type { Options } from './options.ts';

export function describe(options: Options, { projectDir }: Context): string[] {
  const places = placesFor(projectDir, projectDir);
  const { protect, disposable, recoverable, keepDays } = options;
  return [
    'Refuses to delete the project, its .git, home or a system folder.',
    recoverable === 'pass'
      ? 'Asks only before a loss that neither git nor a snapshot could restore.'
      : 'Asks before a command would lose source, uncommitted work, secrets or outside files.',
    places.checkoutOf(places.project)
      ? 'Lets untracked build output, caches and temp files go.'
      : 'Found no git here, so build output and caches are known by name alone.',
    ...(protect.length > 0 ? [`Protects ${protect.join(', ')}.`] : []),
    ...(disposable.length > 0 ? [`Treats ${disposable.join(', ')} as disposable.`] : []),
    `Keeps what any call replaces, for undo, in ${places.show(timelineDir())}, for ${keepDays} days.`,
  ];
}
