import { among, parseFlags, UNKNOWN, type Invocation } from '@hooks/shell';
import type { Action } from '../policy.ts';
import type { Call } from '../tool.ts';
import type { Dialect } from './sql-tokens.ts';
import { sqlActions, type Script } from './sql.ts';

/** What the dump programs print, as far as its effect goes. */
function dumpOf({ program, args }: Invocation): string | undefined {
  const { has, operands } = parseFlags(args);
  if (operands.some(({ text }) => text === 'sqlflush')) return 'TRUNCATE t';
  if (/^pg_(?:dump|dumpall|restore)$/.test(program))
    return has('-c --clean') ? 'DROP TABLE t' : 'CREATE TABLE t';
  if (!/^(?:mysql|mariadb-)dump$/.test(program)) return undefined;
  return has('-t --no-create-info --skip-add-drop-table --compact')
    ? 'INSERT INTO t'
    : 'DROP TABLE t';
}

/** The text on a call's standard input, with `UNKNOWN` for what cannot be seen. */
export async function inputOf({ invocation: { input }, scope }: Call): Promise<string[]> {
  if (input === undefined || input.path === '/dev/null') return [];
  const dump = input.from && dumpOf(input.from);
  if (dump) return [dump];
  const { text } = await input.read();
  if (!text.includes(UNKNOWN) && !text.includes('\0')) return [text];
  for (const path of [input.path, ...filesPipedFrom(input.from)]) scope.check(path);
  return [text];
}

function filesPipedFrom(source: Invocation | undefined): string[] {
  if (source === undefined) return [];
  const own = /^(?:cat|sed|grep|envsubst|pv)$/.test(source.program)
    ? [...source.args.map(({ text }) => text), source.input?.path ?? '']
    : [];
  const paths = own
    .filter(Boolean)
    .map((file) => (/^(?:\/|\w:)/.test(file) ? file : `${source.cwd.text}/${file}`));
  return [...paths, ...filesPipedFrom(source.input?.from)];
}

/** The text of a script that an operand names, or else the operand itself. */
export function fileOrText({ scope }: Call, operand: string): string {
  return (/^\S+\.(?:php|rb|py)$/.test(operand) ? scope.read(operand) : undefined) ?? operand;
}

interface Sources {
  /** Flags whose value is SQL. */
  readonly text?: string;
  /** Flags whose value is a file of it, or `-` for the standard input. */
  readonly file?: string;
  readonly operands?: readonly string[];
  readonly dialect?: Dialect;
}

/** What a call's SQL does. The standard input counts where nothing else gives any. */
export async function sqlOf(call: Call, sources: Sources = {}): Promise<Action[]> {
  const { text = '', file = '', operands = [], dialect = 'postgres' } = sources;
  const scripts: Script[] = [];
  for (const { name, value } of call.flags) {
    const given = value?.text ?? '';
    if (among(text, name)) scripts.push(given);
    else if (!among(file, name)) continue;
    else if (/^(?:-|\/dev\/stdin)$/.test(given)) scripts.push(...(await inputOf(call)));
    else scripts.push({ file: given });
  }
  // A client runs what its flags give first.
  scripts.push(...operands);
  if (scripts.length === 0) scripts.push(...(await inputOf(call)));
  return sqlActions(scripts, dialect, call.scope);
}
