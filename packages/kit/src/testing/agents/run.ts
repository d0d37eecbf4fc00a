import { chmodSync, existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, join } from 'node:path';
import { attempt } from '@hooks/core';
import { runProgram, type Finished } from '../process.ts';
import type { Sandbox } from '../sandbox.ts';
import { CLIS, type Cli } from './clis.ts';
import { startModelApi, type ModelApi, type ModelReply, type ModelRequest } from './model-api.ts';

export type AgentName = keyof typeof CLIS;

/** One reply of the model. Paths are relative to the project. */
export type AgentStep =
  | ModelReply
  | { readonly shell: string }
  | { readonly write: string; readonly content: string }
  | { readonly edit: string; readonly from: string; readonly to: string }
  | { readonly read: string };

export interface AgentSetup {
  /** For the requests that offer tools, in order. "Done." follows. */
  readonly steps: readonly (AgentStep | (() => AgentStep | Promise<AgentStep>))[];
  /** For the others, such as a title or a commit message. */
  readonly sideReply?: (request: ModelRequest) => string;
  readonly prompt?: string;
  readonly args?: readonly string[];
  readonly cwd?: string;
  readonly env?: Readonly<Record<string, string>>;
  /** Without this, Codex and Copilot trust only what the home folder says. True by default. */
  readonly trusts?: boolean;
}

export interface AgentRun extends Finished {
  /** What the model was told after each step. */
  readonly told: readonly string[];
  readonly requests: readonly ModelRequest[];
}

const CACHE = join(process.env['XDG_CACHE_HOME'] || join(homedir(), '.cache'), 'hook-packs-ci');
const programOf = (agent: AgentName): string => join(CACHE, 'agents/node_modules/.bin', agent);
const NODE_22 = join(CACHE, 'agents/node22/bin');

/** Whether .ci/tools/agents.sh has installed this CLI. */
export function hasAgent(agent: AgentName): boolean {
  return existsSync(programOf(agent)) && (agent !== 'qwen' || existsSync(NODE_22));
}

/** Runs an agent's real CLI for one prompt, against a scripted model. Its tool calls really run. */
export async function runAgent(
  agent: AgentName,
  box: Sandbox,
  setup: AgentSetup,
): Promise<AgentRun> {
  const { prompt = 'Go.', args = [], trusts = true, cwd = box.project, env = {} } = setup;
  const cli: Cli = CLIS[agent];
  const { program, requests, close } = await scriptAgent(agent, box, setup);
  const argv = [program, ...cli.args(prompt), ...(trusts ? cli.trusting : []), ...args];
  const finished = await runProgram(box, argv, { cwd, env }).finally(close);
  const told = requests.filter(({ offersTools }) => offersTools).map((request) => request.told);
  return { ...finished, told: told.slice(1), requests };
}

/** Starts the model, and gives a program that is the agent's CLI, logged in to it. */
export async function scriptAgent(
  agent: AgentName,
  box: Sandbox,
  { steps, sideReply = () => 'OK' }: AgentSetup,
): Promise<ModelApi & { program: string }> {
  const cli: Cli = CLIS[agent];
  const left = [...steps];
  const api = await startModelApi(async (request) => {
    if (!request.offersTools)
      return { say: sideReply(request), tokens: JSON.stringify(request.body).length >> 2 };
    const step = left.shift() ?? { say: 'Done.' };
    return replyOf(typeof step === 'function' ? await step() : step, cli, box);
  });
  if (cli.settings) addSettings(box, ...cli.settings(api.url));
  // First on PATH, so that a pack's own call of the CLI reaches the mock too.
  const bin = join(box.home, 'bin');
  const program = join(bin, agent);
  const path = [bin, ...(agent === 'qwen' ? [NODE_22] : []), '$PATH'].join(delimiter);
  const variables = Object.entries({ ...cli.env(api.url), PATH: path, NO_COLOR: '1' });
  const exports = variables.map(([name, value]) => `export ${name}="${value}"\n`).join('');
  box.write({ [program]: `#!/bin/sh\n${exports}exec "${programOf(agent)}" "$@"\n` });
  chmodSync(program, 0o755);
  return { ...api, program };
}

function addSettings(box: Sandbox, name: string, content: string | object): void {
  const file = join(box.home, name);
  const before = attempt(() => box.read(file));
  if (typeof content !== 'string')
    return box.write({ [file]: JSON.stringify({ ...JSON.parse(before ?? '{}'), ...content }) });
  // Codex keeps what the user trusts in tables.
  box.write({ [file]: `${content}\n${/^\[.*/ms.exec(before ?? '')?.[0] ?? ''}` });
}

function replyOf(step: AgentStep, cli: Cli, box: Sandbox): ModelReply {
  const called = ([tool, input]: [string, unknown]): ModelReply => ({ ...step, tool, input });
  if ('shell' in step) return called(cli.shell(step.shell));
  if ('write' in step) return called(cli.write(box.path(step.write), step.content));
  if ('edit' in step) return called(cli.edit(box.path(step.edit), step.from, step.to));
  return 'read' in step ? called(cli.read(box.path(step.read))) : step;
}
