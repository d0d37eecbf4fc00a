import type { Context } from '@hooks/core';
import type { Invocation, Word } from '@hooks/shell';
import { scopeOf, type Scope } from '@hooks/targets';
import { argumentsOf, Call, type Arguments } from './call.ts';
import type { Finding } from './policy.ts';
import { EFFECTS, type Place, type Tool } from './tool.ts';
import { ON_SERVERS, TOOLS } from './tools/index.ts';

const MAX_STRAY_VALUES = 8;

/** All that a command line changes outside the project. */
export async function findingsIn(
  reading: readonly Invocation[],
  { projectDir }: Context,
): Promise<Finding[]> {
  const findings: Finding[] = [];
  for (const [position, invocation] of reading.entries()) {
    const { program, elsewhere } = invocation;
    const onServer = elsewhere ? [ON_SERVERS.get(program), ON_SERVERS.get('*')] : [];
    for (const tool of [TOOLS.get(program), ...onServer]) {
      const finding =
        tool && (await findingOf(invocation, tool, () => scopeOf(invocation, reading, projectDir)));
      if (finding) findings.push({ ...finding, position });
    }
  }
  return findings;
}

async function findingOf(
  invocation: Invocation,
  tool: Tool,
  look: () => Promise<Scope>,
): Promise<Finding | undefined> {
  const args = argumentsOf(invocation, tool);
  const isHelp = args.words[0] === 'help' || invocation.args.at(-1)?.text === '-h';
  if (isHelp || args.has(`--help -help ${tool.dryRun ?? ''}`)) return undefined;

  for (const each of [args, ...withoutStrayValues(args, invocation)]) {
    const line = each.words.map((text) => text.replace(/\s/g, '_')).join(' ');
    for (const effect of EFFECTS) {
      for (const given of tool[effect] ?? []) {
        const row = typeof given === 'string' ? { verb: given } : given;
        const verb = row.verb && new RegExp(`^(?:${row.verb})(?= |$)`).exec(line)?.[0];
        if (verb === undefined || (row.with && !args.has(row.with)) || args.has(row.without ?? ''))
          continue;
        const call = new Call(tool, await look(), each, verb);
        if (row.when && !(await row.when(call))) continue;
        if (effect === 'read') return undefined;
        const place = throughWrappers(await tool.place(call, effect), call.scope);
        return {
          label: `${call.program} ${verb}`.replace('compose compose', 'compose').trim(),
          effect,
          place,
          defaultTarget: tool.defaultTarget,
          preview: tool.preview,
        };
      }
    }
  }
  return undefined;
}

/** The values of flags that the table lacks must not hide the verb after them. */
function withoutStrayValues(given: Arguments, { args }: Invocation): Arguments[] {
  const isStray = (operand: Word): boolean =>
    /^-[^=]+$/.test(args[args.indexOf(operand) - 1]?.text ?? '') && operand.text !== 'run';
  const count = given.operands.slice(0, MAX_STRAY_VALUES).findIndex((operand) => !isStray(operand));
  return Array.from({ length: count < 0 ? 1 : count }, (_, at) => ({
    ...given,
    operands: given.operands.slice(at + 1),
    words: given.words.slice(at + 1),
  }));
}

/** What is local to a command that runs on a server is on that server. */
function throughWrappers(place: Place, { layers }: Scope): Place {
  const away = layers.findLast(({ remote, injects }) => remote && !(injects && place.isLocal));
  if (!away?.remote) return place;
  const names = [away.remote, ...(away.names ?? [])].map((name = '') => {
    // A wrapper's name for its target starts with its kind, as in `cluster shop`.
    const [, kind, text = ''] = /^(?:(.*) )?(.*)$/s.exec(name) ?? [];
    return { kind, text };
  });
  return { ...place, names: [...place.names, ...names], isLocal: false };
}
