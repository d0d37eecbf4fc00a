import type { Context, InputOf } from '@hooks/core';
import { quote, type Invocation } from '@hooks/shell';
import { readCommand } from '@hooks/shell/node';
import { mcpCallOf, scopeOf } from '@hooks/targets';
import { findingsIn } from './command.ts';
import type { Finding } from './policy.ts';
import type { Place } from './tool.ts';
import { clusterOf } from './tools/kubernetes.ts';
import * as MCP from './tools/mcp.ts';

export async function findingsForMcp(
  input: InputOf<'beforeMcp'>,
  context: Context,
): Promise<Finding[]> {
  const { tool_name, cwd } = input;
  const { server, tool, fields, texts } = mcpCallOf(input);
  const field = (key: RegExp): string | undefined => texts(key)[0]?.text;
  const read = (command: string): Promise<Invocation[]> => readCommand(command, cwd, context.env);

  const isPlatform = MCP.PLATFORM.test(tool_name);
  const command = field(/^(?:cli_?)?command$/i);
  const host = field(/^host(?:name)?$/i);
  if (command && (isPlatform || host)) {
    const findings = await findingsIn(
      await read(host ? `ssh ${quote(host)} ${quote(command)}` : command),
      context,
    );
    if (findings.length > 0) return findings;
  }

  const kind = field(/^(?:kind|resource_?type)$/i);
  const effect = effectOf(tool_name, wordsOf(tool), kind);
  const isDryRun = Object.entries(fields).some(
    ([name, value]) => /^dry_?run$/i.test(name) && value && value !== 'none',
  );
  if (!effect || isDryRun) return [];

  const names = texts(MCP.PLACE_KEY);
  const resources = effect === 'change' ? [] : texts(MCP.RESOURCE_KEY);
  let place: Place = { names, isLocal: MCP.LOCAL.test(server) };
  if (MCP.KUBERNETES.test(tool_name)) {
    const reading = await read('kubectl');
    const scope = reading[0] && (await scopeOf(reading[0], reading, context.projectDir));
    const flags = { context: field(/context/i), namespace: field(/^namespace$/i) };
    if (scope)
      place = await clusterOf(
        scope,
        flags,
        names.filter((name) => name.kind !== 'context'),
      );
  }
  const all = [...place.names, { kind: 'MCP server', text: server }];
  return [
    { label: tool, effect, place: { ...place, resources, names: all }, defaultTarget: server },
  ];
}

/** `r2BucketDelete` gives `r 2 bucket delete`. */
function wordsOf(name: string): string[] {
  return (
    name
      .replace(/(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z]{2})/g, ' ')
      .toLowerCase()
      .match(/[a-z]+|\d+/g) ?? []
  );
}

/** The first verb counts, and the last noun: `delete_project_item` deletes an item. */
function effectOf(
  name: string,
  words: readonly string[],
  kind?: string,
): Finding['effect'] | undefined {
  const isPlatform = MCP.PLATFORM.test(name);
  const verb =
    words.find((word) =>
      [MCP.READS, MCP.DELETES, MCP.CHANGES, MCP.DEPLOYS].some((verbs) => verbs.test(word)),
    ) ?? '';
  const own =
    words
      .join(' ')
      .replace(/ by .*/, '')
      .split(' ')
      .findLast((word) => word !== verb) ?? '';
  const noun = (isPlatform && kind ? kind.toLowerCase() : own)
    .replace(/ies$/, 'y')
    .replace(/(?<=..)s$/, '');
  if (MCP.DELETES.test(verb)) {
    if (noun === 'volume') return 'erase';
    // A platform's service holds its variables and disks. One of Kubernetes is only an address.
    if (noun === 'service' && isPlatform && !MCP.KUBERNETES.test(name)) return 'destroy';
    if (MCP.LASTING.test(noun) || (isPlatform && MCP.LASTING_ON_PLATFORMS.test(noun)))
      return 'destroy';
  }
  if (MCP.PUBLISHES.test(`${verb} ${noun}`)) return 'publish';
  return MCP.DEPLOYS.test(verb) || (isPlatform && verb && !MCP.READS.test(verb))
    ? 'change'
    : undefined;
}
