import { parseFlags, type Invocation } from '@hooks/shell';
import { Scope } from './scope.ts';

const ENV_FILE = /(?:^|\/)(?:\.env[\w.-]*|[\w.-]+\.env)$/;

/** The .env files that a runtime or a runner loads before the tool starts, the winner first. */
export function preloadedBy(invocation: Invocation): string[] {
  const chain = [...invocation.via.map((step) => step.invocation), invocation];
  return chain.flatMap((each) => {
    const { program, args, env } = each;
    if (program === 'pipenv') return '.env';
    if (program === 'bun' && args.some(({ text }) => /\.[cm]?[jt]s$/.test(text)))
      return ['.env.local', '.env'];
    if (!/^(?:node|tsx|ts-node|uv|deno)$/.test(program)) return [];
    const { values } = parseFlags(args, {
      valued: '--env-file --env-file-if-exists -r --require --import',
    });
    const given = values('--env-file --env-file-if-exists').map(({ text }) => text);
    if (!values('-r --require --import').some(({ text }) => text === 'dotenv/config'))
      return given.reverse();
    const path = args.map(({ text }) => /^dotenv_config_path=(.+)/.exec(text)?.[1]).find(Boolean);
    return [...given.reverse(), path ?? env.get('DOTENV_CONFIG_PATH')?.text ?? '.env'];
  });
}

/** The .env files that the shell itself reads, as by `source`. */
export function sourcedIn(
  invocations: readonly Invocation[],
  projectDir: string,
): { sourced: Map<string, string>; unreadable: string[] } {
  const sourced = new Map<string, string>();
  const unreadable: string[] = [];
  for (const invocation of invocations) {
    if (!/^(?:source|\.|cat|e?grep|sed|awk)$/.test(invocation.program)) continue;
    const scope = new Scope(invocation, { projectDir, earlier: [], layers: [] });
    const files = invocation.args.map(({ text }) => text).filter((text) => ENV_FILE.test(text));
    scope.load(files, { override: true });
    for (const { text, from } of scope.loaded.values()) sourced.set(text, from);
    unreadable.push(...scope.unreadable);
  }
  return { sourced, unreadable };
}
