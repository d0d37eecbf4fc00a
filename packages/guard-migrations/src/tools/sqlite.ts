import { pathFrom } from '@hooks/shell';
import { fromParts, targetsOf } from '@hooks/targets';
import type { Action } from '../policy.ts';
import { inputOf, sqlOf } from '../queries/input.ts';
import type { Call, Tool } from '../tool.ts';

export default {
  name: 'sqlite3',
  client: true,
  singleDash: true,
  valued: '-cmd --cmd -init --init -separator -nullvalue -newline -vfs',
  async actions(call) {
    if (call.has('-readonly --readonly') || /[?&]mode=ro\b/.test(call.words[0] ?? '')) return [];
    const operands = call.words.length > 1 ? call.words.slice(1) : await inputOf(call);
    const actions = await sqlOf(call, {
      text: '-cmd --cmd',
      file: '-init --init',
      operands,
      dialect: 'sqlite',
    });
    return buildsNewFile(call, actions)
      ? actions.map((action) => (action.on ? action : { ...action, effect: 'apply' }))
      : actions;
  },
  targets({ scope, operands: [first] }) {
    const file = scope.argument(first);
    if (file === undefined) return [{ inMemory: true }];
    return file.text.startsWith('file:') ? targetsOf(file) : [fromParts(undefined, file)];
  },
} satisfies Tool;

/** Such a script has nothing to destroy. One that only drops expects a file, which we may have missed. */
function buildsNewFile(
  { invocation, operands: [file] }: Call,
  actions: readonly Action[],
): boolean {
  const { cwd, fs, elsewhere } = invocation;
  const path = file && !file.text.startsWith('file:') ? pathFrom(cwd, file).value : undefined;
  const builds = actions.some(({ label }) => label === 'CREATE' || label === '.import');
  return builds && !elsewhere && path !== undefined && !fs.stat(path);
}
