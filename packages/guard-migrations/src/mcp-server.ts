import { join } from 'node:path';
import { attempt, fieldOf, homeDir, isRecord, type Context } from '@hooks/core';
import { expandReferences, type Found } from '@hooks/shell/config';
import { disk } from '@hooks/shell/node';

const DATABASE_URL =
  /(?:postgres|mysql|mariadb|mongodb|redis|sqlite|libsql|sqlserver)[\w+]*:\/\/.*/;

/** A server on this machine, such as the local Supabase stack's. */
const LOCAL_SERVER = /^http:\/\/(?:localhost|127\.0\.0\.1)\b/;

/** The database that an MCP server is started with. The local scope beats the project's, and that the user's. */
export function serverAddress(server: string, { projectDir, env }: Context): Found | undefined {
  const user = readConfig(join(env['CLAUDE_CONFIG_DIR'] || homeDir(), '.claude.json'));
  const scopes = [
    [fieldOf(fieldOf(user, 'projects'), projectDir), '.claude.json'],
    [readConfig(join(projectDir, '.mcp.json')), '.mcp.json'],
    [user, '.claude.json'],
  ] as const;
  for (const [config, from] of scopes) {
    const entry = fieldOf(fieldOf(config, 'mcpServers'), server);
    if (isRecord(entry)) return { text: addressIn(entry, env) ?? '', from };
  }
  return undefined;
}

function addressIn(entry: Record<string, unknown>, inherited: Context['env']): string | undefined {
  const { args, env, url } = entry;
  const expanded = (value: unknown): string =>
    typeof value === 'string' ? expandReferences(value, (name) => inherited[name]) : '';
  const variables = Object.entries(isRecord(env) ? env : {});
  const texts = [args, variables.map(([, value]) => value)].flat().map(expanded);
  const whole = texts.map((text) => DATABASE_URL.exec(text)?.[0]).find(Boolean);
  if (whole) return whole;
  const part = (key: RegExp): string => expanded(variables.find(([name]) => key.test(name))?.[1]);
  const host = part(/HOST$/);
  if (host) return `db://${host}:${part(/PORT$/)}/${part(/(?:DB|DATABASE|DB_NAME)$/)}`;
  return LOCAL_SERVER.exec(expanded(url))?.[0];
}

/** The client starts no server from a file that is not JSON. */
function readConfig(path: string): unknown {
  return attempt(() => JSON.parse(disk.read(path) ?? '{}'));
}
