import { parseFlags, word, type Invocation, type Word } from '@hooks/shell';
import { PROGRAMS } from './programs.ts';

/** A known tool, with the arguments that are its own. */
interface Launch {
  readonly program: string;
  readonly args: readonly Word[];
}

/** Programs whose first operand is what they run. */
const RUNTIMES =
  /^(?:(?:python|php|ruby)[\d.]*|py|node(?:js)?|tsx|ts-node(?:-esm)?|vite-node|bun|deno|cargo|dotnet|symfony|sail|ddev|go)$/;
const RUNTIME_FLAGS =
  '-r --require --import --loader --env-file -P --project -d -W -X --tsconfig --bin -p --package -tags';

/** What may stand before the program: `dotnet tool run`, `sail php`, `cargo +nightly`. */
const LEAD_IN = /^(?:run|tool|task|php|\+.+)$/;

/** What a runtime is asked to run, and that program's arguments. */
export function scriptOf({ program, args }: Invocation): readonly Word[] {
  if (!RUNTIMES.test(program)) return [];
  const rest = args.slice(args.findIndex(({ text }) => !LEAD_IN.test(text)));
  const syntax = { valued: RUNTIME_FLAGS, stopAtOperand: true, singleDash: program === 'go' };
  const { operands, value, has } = parseFlags(rest, syntax);
  const binary = value('--bin');
  if (binary) return [binary, ...operands];
  return has('-c -e --eval --test --check -l') ? [] : operands;
}

/** The database tool that an invocation runs, by itself or through its language's runtime. */
export function launchOf(invocation: Invocation): Launch | undefined {
  const { program, name, args } = invocation;
  if (/^(?:mvnw?|gradlew?)$/.test(program)) return pluginOf(args);
  const [script, ...rest] = scriptOf(invocation);
  const launch = script
    ? { program: programOf(script.text), args: rest }
    : { program: PROGRAMS.has(program) ? program : programOf(name.text), args };
  // Without an address, `migrate` is a project's own script and not golang-migrate.
  const isOwn =
    launch.program === 'migrate' &&
    !launch.args.some(({ text }) => /^--?(?:database|path|source)/.test(text));
  return PROGRAMS.has(launch.program) && !isOwn ? launch : undefined;
}

/** `node_modules/typeorm/cli.js` is `typeorm`, and `github.com/pressly/goose/v3/cmd/goose@latest` is `goose`. */
function programOf(path: string): string {
  const packageName = /(?:node_modules\/|^(?=@))@?(?!\.bin)([\w-]+)\//.exec(path)?.[1];
  return packageName ?? path.replace(/^.*[\\/]|^npm:|@[^/]*$/g, '');
}

/** `mvn flyway:clean -Dflyway.url=…` and `gradle flywayClean`, as the tool's own command line. */
function pluginOf(args: readonly Word[]): Launch | undefined {
  const goal = /^(flyway|liquibase)(?::|(?=[A-Z]))(\w)(\w+)$/;
  const program = args.map(({ text }) => goal.exec(text)?.[1]).find(Boolean);
  if (program === undefined) return undefined;
  const own = args.flatMap((arg) => {
    const [, , initial, rest] = goal.exec(arg.text) ?? [];
    if (initial) return word(initial.toLowerCase() + rest);
    const setting = /^-[DP](?:flyway|liquibase)\.(.*)/s.exec(arg.text)?.[1];
    return setting ? word(`${program === 'flyway' ? '-' : '--'}${setting}`, arg) : [];
  });
  return { program, args: own };
}
