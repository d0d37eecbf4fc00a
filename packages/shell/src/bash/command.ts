import type { Command } from 'unbash';
import { format } from '../output/printf.ts';
import type { Call, Shell, Status } from '../shell.ts';
import type { Word } from '../types.ts';
import { assign, withInline } from '../variables.ts';
import { among, word } from '../word.ts';
import { assignAll, declare } from './assignments.ts';
import { BUILTINS } from './builtins.ts';
import { expandWord } from './fields.ts';
import { callFunction } from './functions.ts';
import { redirect } from './redirect.ts';

const DECLARATIONS = 'export declare typeset local readonly';

/** Runs a simple command, once for each directory that the shell may be in. */
export async function runCommand(node: Command, shell: Shell): Promise<Status> {
  const before = shell.otherCwd && { ...shell, cwd: shell.otherCwd, otherCwd: undefined };
  const status = await runHere(node, shell);
  if (!before || !node.name || among('cd pushd popd', node.name.value)) return status;
  // A function or a sourced file has been through both already.
  if (shell.functions.has(node.name.value) || among('source . eval read', node.name.value))
    return status;
  return (await runHere(node, { ...before, output: undefined })) === status ? status : undefined;
}

async function runHere(node: Command, shell: Shell): Promise<Status> {
  shell.expanding = node.name?.value ?? '=';
  if (node.name && among(DECLARATIONS, node.name.value)) {
    return declare(node.name.value, node.args, shell);
  }
  const words: Word[] = [];
  for (const arg of node.name ? [node.name, ...node.args] : []) {
    if (arg.type === 'Assignment') words.push(word(arg.text));
    else for (const field of await expandWord(arg, shell)) words.push(field);
  }
  if (node.name) shell.expanding = 'env';
  const assignments = node.prefix.filter((each) => each.type === 'Assignment');
  const assigned = assignments.length
    ? await assignAll(assignments, shell, words.length > 0)
    : undefined;
  shell.expanding = node.name?.value;
  const streams = node.redirects.length > 0 ? await redirect(node.redirects, shell) : undefined;
  if (shell.halt) return false;
  if (words.length > 0 || streams) return runCall({ words, assigned, ...streams }, shell);
  shell.session.budget.step(shell.inScript);
  return assignments.some(({ text }) => /\$\(|`/.test(text)) ? shell.status : true;
}

async function runCall(call: Call, shell: Shell): Promise<Status> {
  const { session } = shell;
  const [first, second] = call.words;
  const name = first?.text ?? '';
  const body = shell.functions.get(name);
  if (body) return callFunction(body, call, shell);
  if (among('builtin command', name) && BUILTINS.has(second?.text ?? '')) {
    return runCall({ ...call, words: call.words.slice(1) }, shell);
  }

  if (name === 'printf' && second?.text === '-v') {
    assign(shell, call.words[2]?.text ?? '', [format(call.words.slice(3))]);
    return true;
  }
  const builtin = BUILTINS.get(name);
  if (!builtin) return session.launch(call, shell);
  const scope = { ...shell, variables: withInline(shell.variables, call.assigned) };
  return session.launch({ ...call, builtin: (run) => builtin(run, shell, scope) }, shell);
}
