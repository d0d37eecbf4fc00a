import { fileOf, type AnswerOf, type Context, type InputOf } from '@hooks/core';
import { child, posixRegExp } from '@hooks/shell';
import type { Access } from './access.ts';
import type { Options } from './options.ts';
import { policyFor } from './policy.ts';
import { secretsFound } from './search.ts';

export async function judgeFileTool(
  call: InputOf<'beforeFileTool'>,
  options: Options,
  context: Context,
): Promise<AnswerOf<'beforeFileTool'>> {
  const policy = policyFor(options, context);
  const paths = policy.places.locate(fileOf(call), call.cwd);
  const reads = call.tool_name === 'Read' || call.tool_name === 'Grep';
  const accesses: Access[] = [{ does: reads ? 'read' : 'write', paths }];
  if (call.tool_name !== 'Grep') return policy.judge(accesses);

  const { pattern, glob = '', type, output_mode } = call.tool_input;
  // A glob that spells out a secret's name is aimed at it, as a path would be.
  const aimedAt = child(paths[1], glob.replace(/^.*\/|\*$/g, ''));
  if (glob && !glob.startsWith('!') && policy.isSecret(aimedAt))
    accesses.push({ does: 'read', paths: [aimedAt, aimedAt] });
  if (output_mode === 'content' && !type) {
    const search = {
      folder: paths[1],
      patterns: [posixRegExp(pattern, true, call.tool_input['-i'] ? 'i' : '')],
      include: glob && !glob.startsWith('!') ? [glob] : [],
      exclude: glob.startsWith('!') ? [glob.slice(1)] : [],
      skipsHidden: false,
      skipsIgnored: true,
    };
    accesses.push(...(await secretsFound(search, policy)));
  }
  return policy.judge(accesses);
}
