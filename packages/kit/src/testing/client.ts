import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { startMockApi, type ApiRequest, type Script } from './mock-api.ts';
import type { Fields, Place } from './payloads.ts';
import { runProgram, type Finished, type ProgramSetup } from './process.ts';

export interface ClientSetup extends Script, ProgramSetup {
  readonly prompt?: string;
  readonly args?: readonly string[];
}

export interface ClientRun extends Finished {
  /** The client's stream-json output, hook events included. */
  readonly events: readonly Fields[];
  /** What the model was sent. */
  readonly requests: readonly ApiRequest[];
}

/** The executable of the @anthropic-ai/claude-code that is installed for the file `from`. */
export function findClient(from: string | URL): string {
  const wrapper = createRequire(from).resolve('@anthropic-ai/claude-code/package.json');
  const name = `@anthropic-ai/claude-code-${process.platform}-${process.arch}`;
  const dir = dirname(createRequire(wrapper).resolve(`${name}/package.json`));
  return existsSync(join(dir, 'claude.exe')) ? join(dir, 'claude.exe') : join(dir, 'claude');
}

/** What keeps the client on a mock API and off the network. */
export function clientEnv({ home }: Place, apiUrl: string): Record<string, string> {
  return {
    CLAUDE_CONFIG_DIR: join(home, '.claude'),
    ANTHROPIC_API_KEY: 'dummy',
    ANTHROPIC_BASE_URL: apiUrl,
    CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1',
    DISABLE_AUTOUPDATER: '1',
    DISABLE_TELEMETRY: '1',
  };
}

/** Runs `claude -p` once in a sandbox, against a scripted model. Scripted tool calls really run. */
export async function runClient(
  client: string,
  box: Place,
  setup: ClientSetup,
): Promise<ClientRun> {
  const { prompt = 'Go.', args = [] } = setup;
  const format = ['--output-format', 'stream-json', '--verbose', '--include-hook-events'];
  const api = await startMockApi(setup);
  const env = { ...clientEnv(box, api.url), ...setup.env };
  const argv = [client, '-p', prompt, ...format, ...args];
  const finished = await runProgram(box, argv, { ...setup, env }).finally(api.close);
  const lines = finished.stdout.split('\n').filter((line) => /^\{.*\}$/s.test(line));
  return { ...finished, events: lines.map((line) => JSON.parse(line)), requests: api.requests };
}
