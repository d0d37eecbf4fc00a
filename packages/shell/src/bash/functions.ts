import type { Call, Shell, Status } from '../shell.ts';
import { withInline } from '../variables.ts';
import type { Node } from './nodes.ts';

export async function callFunction(body: Node, call: Call, shell: Shell): Promise<Status> {
  const name = call.words[0]?.text ?? '';
  const { parameters, hidden, calling } = shell;
  shell.session.budget.step(shell.inScript);
  // We rarely know what ends a recursion, and further rounds would show nothing new.
  if (calling.filter((caller) => caller === name).length > 1) return undefined;

  // A `return` in a branch that may have run gives another status than the last command's.
  const { returns } = shell.session;
  shell.calling = [...calling, name];
  shell.parameters = [...parameters.slice(0, 1), ...call.words.slice(1)];
  shell.hidden = new Map(call.assigned?.map(([key]) => [key, shell.variables.get(key)]));
  shell.variables = withInline(shell.variables, call.assigned);
  const status = await runRedirected(body, call, shell);

  const returned = shell.session.returns > returns;
  const variables = new Map(shell.variables);
  for (const [key, slot] of shell.hidden) {
    if (slot) variables.set(key, slot);
    else variables.delete(key);
  }
  Object.assign(shell, { parameters, hidden, calling, variables });
  if (shell.halt === 'return') shell.halt = undefined;
  return returned ? undefined : status;
}

/** Runs a block whose redirections apply to all that is in it. */
export async function runRedirected(
  body: Node,
  streams: Omit<Call, 'words'>,
  shell: Shell,
): Promise<Status> {
  const { input, output, session } = shell;
  const { redirections } = streams;
  if (redirections?.length)
    await session.launch({ words: [], redirections, diverted: true }, shell);
  shell.input = streams.input ?? input;
  if (streams.diverted) shell.output = undefined;
  const status = await session.runNode(body, shell);
  Object.assign(shell, { input, output });
  return status;
}
