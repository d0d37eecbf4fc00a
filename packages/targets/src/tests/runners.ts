import type { Invocation } from '@hooks/shell';

/** Whose rules find the database. */
export type TestRunner = 'rails' | 'laravel' | 'django' | 'plain';

/** Tested on the program, without its folder and runtime, and its arguments. */
const RUNNERS: readonly (readonly [RegExp, TestRunner])[] = [
  [/^(?:(?:rails|rake) (?:\S+=\S* )*(?:t|test|spec)(?::\S+)?|rspec)(?: |$)/, 'rails'],
  [/^(?:art(?:isan)? test|sail (?:test|pest|phpunit)|phpunit|pest|paratest)(?: |$)/, 'laravel'],
  [/^(?:manage\.py|django(?:-admin)?) test(?: |$)/, 'django'],
  [
    /^(?:vitest|jest|mocha|ava|tap|pytest|py\.test|unittest|(?:bun|deno|go|cargo|nx|playwright|react-scripts) test|cargo nextest run|(?:node|tsx)(?: \S+)*? --test)(?: |$)/,
    'plain',
  ],
];

const RUNTIME = /^(?:(?:python|php|ruby)[\d.]*|py|node|sail|ddev) (?:-[\w-]+ )*(?:\S*\/)?/;
const RUNS_NOTHING =
  / (?:--(?:help|version|collect-only|co|list(?:-tests|Tests)?|dry-run|no-run|showConfig|init)|-h)(?: |$)|^vitest (?:list|init)/;

/** The kind of test runner that an invocation starts, if it runs tests. */
export function testRunnerOf({ program, args }: Invocation): TestRunner | undefined {
  const line = [program, ...args.slice(0, 50).map(({ text }) => text.slice(0, 200))].join(' ');
  const bare = line.replace(RUNTIME, '').replace(/^(\w+)\.[cm]?js\b/, '$1');
  if (RUNS_NOTHING.test(bare)) return undefined;
  return RUNNERS.find(([pattern]) => pattern.test(line) || pattern.test(bare))?.[1];
}
