import type { Context, InputOf, Objection } from '@hooks/core';
import { quote } from '@hooks/shell';
import { readCommand } from '@hooks/shell/node';
import { callOf, kubeContextOf, mcpCallOf, scopeOfProgram, wordsOf } from '@hooks/targets';
import type { Options } from './options.ts';
import { objectionTo } from './policy.ts';
import type { Effect } from './tool.ts';
import * as MCP from './tools/mcp.ts';
import { READS } from './tools/shared.ts';

export async function judgeMcpCall(
  input: InputOf<'beforeMcp'>,
  options: Options,
  context: Context,
): Promise<Objection | undefined> {
  const { tool_name, cwd } = input;
  const { server, tool, fields, texts } = mcpCallOf(input);
  const field = (key: RegExp): string | undefined => texts(key)[0]?.text;

  const [command, host] = [field(/^(?:cli_?)?command$/i), field(/^host(?:name)?$/i)];
  if (command && (host || MCP.PLATFORM.test(tool_name))) {
    const reading = await readCommand(
      host ? `ssh ${quote(host)} ${quote(command)}` : command,
      cwd,
      context.env,
    );
    const objection = await (await import('./command.ts')).judgeCommand(reading, options, context);
    if (objection) return objection;
  }

  const effect = effectOf(tool_name, wordsOf(tool), field(/^(?:kind|resource_?type)$/i));
  const isDryRun = Object.entries(fields).some(
    ([name, value]) => /^dry_?run$/i.test(name) && value && value !== 'none',
  );
  if (!effect || isDryRun) return undefined;

  const flags = Object.entries({ context: field(/context/i), namespace: field(/^namespace$/i) });
  const args = flags.flatMap(([name, value]) => (value ? `--${name}=${value}` : []));
  const scope = await scopeOfProgram(['kubectl', ...args], cwd, context);
  const place = MCP.KUBERNETES.test(tool_name)
    ? await kubeContextOf(callOf(scope))
    : { names: [], isLocal: MCP.LOCAL.test(server) };
  const own = texts(MCP.PLACE_KEY).filter(({ text }) =>
    place.names.every((name) => name?.text !== text),
  );
  const names = [...place.names, ...own, { kind: 'MCP server', text: server }];
  const resources = effect === 'change' || effect === 'unknown' ? [] : texts(MCP.RESOURCE_KEY);
  const target = { ...place, names, resources };
  return objectionTo({ label: tool, effect, target, scope }, options, context);
}

/** The first verb counts, and the last noun: `delete_project_item` deletes an item. */
function effectOf(name: string, line: string, kind?: string): Effect | undefined {
  const isPlatform = MCP.PLATFORM.test(name);
  const words = line.replace(/ by .*/, '').split(' ');
  const verbs = [MCP.READS, MCP.DELETES, MCP.CHANGES, MCP.DEPLOYS];
  const verb = words.find((word) => verbs.some((each) => each.test(word))) ?? '';
  const given = isPlatform && kind ? kind.toLowerCase() : words.findLast((word) => word !== verb);
  const noun = given?.replace(/ies$/, 'y').replace(/(?<=..)s$/, '') ?? '';
  if (MCP.DELETES.test(verb)) {
    if (noun === 'volume') return 'erase';
    // A platform's service holds its variables and disks. One of Kubernetes is only an address.
    const isLasting =
      MCP.LASTING_ON_PLATFORMS.test(noun) || (noun === 'service' && !MCP.KUBERNETES.test(name));
    if (MCP.LASTING.test(noun) || (isPlatform && isLasting)) return 'destroy';
  }
  if (MCP.PUBLISHES.test(`${verb} ${noun}`)) return 'publish';
  if (MCP.DEPLOYS.test(verb)) return 'change';
  if (!isPlatform || MCP.READS.test(verb)) return undefined;
  if (verb) return 'change';
  return words.some((word) => READS.test(word) || MCP.OTHERS.test(word)) ? undefined : 'unknown';
}
