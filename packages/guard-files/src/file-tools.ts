import { fileOf, type AnswerOf, type Context, type InputOf } from '@hooks/core';
import { posixRegExp } from '@hooks/shell';
import { disk } from '@hooks/shell/node';
import type { Options } from './options.ts';
import { policyFor, type Policy } from './policy.ts';
import { linesFound } from './search.ts';
import { judgeWrite } from './written-values.ts';

type Call = InputOf<'beforeFileTool'>;

export async function judgeFileTool(
  call: Call,
  options: Options,
  context: Context,
): Promise<AnswerOf<'beforeFileTool'>> {
  const policy = policyFor(options, context);
  const paths = policy.places.locate(fileOf(call), call.cwd);
  if (call.tool_name === 'Read') return policy.judge([{ does: 'read', paths }]);
  if (call.tool_name === 'Grep') return judgeGrep(call.tool_input, paths[1], policy);

  const byValue = await judgeWrite(paths[1], textOf(call), policy);
  return byValue?.kind === 'deny' ? byValue : (policy.judge([{ does: 'write', paths }]) ?? byValue);
}

function textOf(call: Exclude<Call, { tool_name: 'Read' | 'Grep' }>): string {
  if (call.tool_name === 'Write') return call.tool_input.content;
  return call.tool_name === 'Edit' ? call.tool_input.new_string : call.tool_input.new_source;
}

async function judgeGrep(
  input: Extract<Call, { tool_name: 'Grep' }>['tool_input'],
  folder: string,
  policy: Policy,
): Promise<AnswerOf<'beforeFileTool'>> {
  const { pattern, glob = '', type, output_mode } = input;
  // In any other mode it prints names or counts.
  if (output_mode !== 'content' || (type && disk.stat(folder)?.kind !== 'file')) return undefined;
  const search = {
    folder,
    patterns: [posixRegExp(pattern, true, input['-i'] ? 'i' : '')],
    include: glob && !glob.startsWith('!') ? [glob] : [],
    exclude: glob.startsWith('!') ? [glob.slice(1)] : [],
    skipsHidden: false,
    skipsIgnored: true,
    hidesNames: true,
    hasContext: (['-A', '-B', '-C', 'context', 'multiline'] as const).some((name) => input[name]),
  };
  const shown = (await linesFound(search, policy)).filter(({ path, printed }) =>
    policy.secretAt(path)?.isIn(printed),
  );
  return policy.judge(shown.map(({ path }) => ({ does: 'read', paths: [path, path] })));
}
