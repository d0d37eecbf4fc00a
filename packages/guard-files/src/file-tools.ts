import { fileOf, type AnswerOf, type Context, type InputOf } from '@hooks/core';
import { parseFlags, word } from '@hooks/shell';
import { disk } from '@hooks/shell/node';
import type { Options } from './options.ts';
import { Policy } from './policy.ts';
import { linesFound, linesOf } from './search.ts';
import { judgeMarks, judgeValues } from './written-values.ts';

type Call = InputOf<'beforeFileTool'>;
type Answer = Promise<AnswerOf<'beforeFileTool'>>;

export async function judgeFileTool(call: Call, options: Options, context: Context): Answer {
  const policy = new Policy(options, context, call.tool_name);
  const [named, path] = policy.places.locate(fileOf(call), call.cwd);
  if (call.tool_name === 'Read') return policy.judge([{ does: 'read', path, named }]);
  if (call.tool_name === 'Grep') return judgeGrep(call, path, policy);
  const input = call.tool_input;
  const text =
    'content' in input
      ? input.content
      : 'new_string' in input
        ? input.new_string
        : input.new_source;
  return (
    judgeMarks(text, policy.known, path) ??
    policy.judge([{ does: 'write', path, named }]) ??
    judgeValues(path, text, policy)
  );
}

/** The tool is ripgrep, with hidden files. */
async function judgeGrep(
  { tool_input: input }: Extract<Call, { tool_name: 'Grep' }>,
  path: string,
  policy: Policy,
): Answer {
  const { pattern, glob, type, output_mode } = input;
  // In any other mode it prints names or counts.
  if (output_mode !== 'content') return undefined;
  const hasContext = (['-A', '-B', '-C', 'context', 'multiline'] as const).some(
    (name) => input[name],
  );
  const given = [
    '--hidden',
    '-I',
    input['-i'] && '-i',
    hasContext && '-C1',
    glob && `-g${glob}`,
    type && `-t${type}`,
    '--',
    pattern,
  ];
  const args = given.flatMap((text) => (text ? word(text) : []));
  const found =
    disk.stat(path)?.kind === 'file' && policy.isSecret(path)
      ? [
          {
            path,
            printed: linesOf(path, [pattern], 'rg', parseFlags(args, { valued: '-C -g -t' })).join(
              '\n',
            ),
          },
        ]
      : await linesFound({ program: 'rg', args, cwd: word(path), input: undefined }, policy);
  const shown = found.filter(({ path: file, printed }) => {
    const secret = policy.secretAt(file);
    return secret?.isIn(printed) && !(hasContext && secret.isMaskedIn?.(printed));
  });
  return policy.judge(shown.map((each) => ({ does: 'read', path: each.path })));
}
