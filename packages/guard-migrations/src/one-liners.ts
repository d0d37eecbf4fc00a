import { parseFlags, pathFrom, type Invocation } from '@hooks/shell';

/** Each interpreter, the flags that give it code, and its other flags that take a value. */
const INTERPRETERS: readonly (readonly [RegExp, string, string])[] = [
  [/^(?:python[\d.]*|py)$/, '-c', '-m -W -X'],
  [
    /^(?:node(?:js)?|tsx|ts-node|bun|deno)$/,
    '-e -p --eval --print',
    '-r --require --import --env-file --input-type',
  ],
  [/^ruby[\d.]*$/, '-e', '-r -I'],
  [/^php[\d.]*$/, '-r', '-d'],
];

/** Code without one of these words reaches no database. */
const MENTIONS_DATABASE =
  /(?<![a-z])(?:pg|pdo|db)(?![a-z])|sql|postgres|psycopg|asyncpg|maria|mongo|redis|prisma|knex|drizzle|sequel|typeorm|django|database|models/i;

/** The code that a command gives to an interpreter, or has just written for it, if that may reach a database. */
export async function oneLinerOf(invocation: Invocation): Promise<string | undefined> {
  const code = await codeGivenTo(invocation);
  return code && MENTIONS_DATABASE.test(code) ? code : undefined;
}

async function codeGivenTo({
  program,
  args,
  input,
  cwd,
  fs,
}: Invocation): Promise<string | undefined> {
  const [, inline, others] = INTERPRETERS.find(([names]) => names.test(program)) ?? [];
  if (inline === undefined) return undefined;
  const syntax = { valued: `${inline} ${others}`, stopAtOperand: true };
  const { operands, has, values } = parseFlags(args, syntax);
  if (has(inline))
    return values(inline)
      .map(({ text }) => text)
      .join('\n');
  if (has('-m --check --test -l')) return undefined;
  const [first, ...rest] = operands;
  if (first?.text === 'eval') return rest.at(-1)?.text;
  if (!first || first.text === '-')
    return input?.kind === 'file' ? undefined : (await input?.read())?.text;
  const path = pathFrom(cwd, first.text === 'run' ? (rest.at(-1) ?? first) : first).text;
  return fs.stat(path)?.fresh ? fs.read(path) : undefined;
}
