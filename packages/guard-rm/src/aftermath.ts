import {
  counted,
  tellModel,
  tellUser,
  type Context,
  type InputOf,
  type VerdictOf,
} from '@hooks/core';
import { surprisesOf } from '@hooks/repo';
import { placesFor } from './disk/places.ts';
import { examples } from './policy/wording.ts';
import { isWorthTelling } from './snapshots/destroyed.ts';
import { destroyedIn } from './snapshots/losses.ts';
import { observedIn } from './snapshots/observed.ts';
import { listStored, open } from './snapshots/store.ts';
import { undoCommand } from './undo-command.ts';

/** Tells at once when a command has destroyed work of the user's that nobody saw at stake. */
export async function aftermath(
  call: InputOf<'postToolUse' | 'postToolUseFailure'>,
  _options: unknown,
  context: Context,
): Promise<VerdictOf<'tellUser' | 'tellModel'>[]> {
  // The timeline says so itself when it cannot look.
  const histories = await surprisesOf(call, context).catch(() => []);
  const seen = histories.flatMap((history) => observedIn(history)).filter(({ ending }) => ending);
  const [first] = seen;
  if (!first) return [];
  const stored = listStored().find(({ id }) => id === first.id);
  const foreseen = new Set(stored && open(stored)?.files.map(({ path }) => path));
  const lost: string[] = [];
  for (const snapshot of seen) {
    const files = snapshot.files.filter(
      ({ path, change }) => change && isWorthTelling(change.root, change) && !foreseen.has(path),
    );
    for (const { path } of (await destroyedIn({ ...snapshot, files })).files) lost.push(path);
  }
  if (lost.length === 0) return [];

  const { show } = placesFor(context.projectDir, call.cwd);
  const what = `uncommitted work in ${counted(lost.length, 'file')} (${examples(lost.sort(), show)})`;
  const undo = `\`${undoCommand(context, call.cwd, first.id)}\` brings it back.`;
  return [
    tellUser(
      `guard-rm: ${what} was deleted or overwritten while \`${first.command}\` ran. ${undo}`,
    ),
    tellModel(
      `While this call ran, the user's ${what} was deleted or overwritten. Unless the user wanted that, ${undo}`,
    ),
  ];
}
