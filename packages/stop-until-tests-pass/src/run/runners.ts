/** How to tell a test runner to run only some tests. */
export interface Runner {
  /** The program, and the verb with which it runs tests. */
  readonly words: readonly string[];
  /** It takes test files as arguments. */
  readonly takesFiles?: true;
  /** The arguments that pick tests by title. They may pick others too. */
  readonly picking?: (titles: readonly string[]) => string;
  /** How its output ends when it exits with 0, and only then: a missed coverage target must not fit. */
  readonly passed?: RegExp;
  /** Without this flag, it stops at the first target that has a failure. */
  readonly goesOnWith?: string;
}

/** A title is the project's text, so nothing but its letters and digits reaches a command. */
const anyOf = (titles: readonly string[]): string =>
  titles.map((title) => title.replace(/[^\p{L}\p{N}_]+/gu, '.+')).join('|');
const wordsOf = (titles: readonly string[]): string[] =>
  titles.map((title) => /[\p{L}\p{N}_]+(?=[^\p{L}\p{N}_]*$)/u.exec(title)?.[0] ?? '_');
const byPattern =
  (flag: string, around = '') =>
  (titles: readonly string[]): string =>
    `${flag}"${around}${anyOf(titles)}${around}"`;
const eachWithK = (titles: readonly string[]): string => `-k ${wordsOf(titles).join(' -k ')}`;

export const RUNNERS: readonly Runner[] = [
  {
    words: ['vitest'],
    takesFiles: true,
    picking: byPattern('-t '),
    passed: /(?:^|\n) +Tests {2}\d+ passed.*\n +Start at .*\n +Duration .*$/,
  },
  {
    words: ['jest'],
    takesFiles: true,
    picking: byPattern('-t '),
    passed: /(?:^|\n)(?!Jest: ).+\n+Test Suites: [^]*\nRan all test suites\.$/,
  },
  { words: ['mocha'], picking: byPattern('--grep ') },
  {
    words: ['node', '--test'],
    takesFiles: true,
    picking: byPattern('--test-name-pattern='),
    passed: /(?:^|\n)[#ℹ] fail 0\n. cancelled 0\n.*\n.*\n. duration_ms \S+$/,
  },
  { words: ['bun', 'test'], takesFiles: true, picking: byPattern('-t ') },
  { words: ['deno', 'test'], takesFiles: true, picking: byPattern('--filter ', '/') },
  {
    words: ['pytest'],
    takesFiles: true,
    picking: (titles) => `-k "${wordsOf(titles).join(' or ')}"`,
    passed: /(?:\[100%\]|\n-- Docs: .*)\n+(?:=+ )?\d+ passed.*$/,
  },
  { words: ['unittest'], picking: eachWithK, passed: /(?:^|\n)Ran [1-9].*\n\nOK(?: \(.*\))?$/ },
  { words: ['manage.py', 'test'], picking: eachWithK },
  { words: ['go', 'test'], picking: byPattern('-run '), passed: /(?:^|\n)(?:ok {2}|\? {3})\t.*$/ },
  {
    words: ['cargo', 'test'],
    goesOnWith: '--no-fail-fast',
    picking: (titles) => `-- ${wordsOf(titles).join(' ')}`,
    passed: /(?:^|\n)test result: ok\. .*(?:\n+all doctests ran .*)?$/,
  },
  { words: ['rspec'], takesFiles: true, picking: byPattern('--example-matches ') },
  { words: ['rails', 'test'], takesFiles: true, picking: byPattern('--name ', '/') },
  { words: ['phpunit'], picking: byPattern('--filter ') },
  { words: ['pest'], picking: byPattern('--filter ') },
  ...['gradle', 'gradlew'].map((name) => ({ words: [name, 'test'], goesOnWith: '--continue' })),
  ...['mvn', 'mvnw', 'dotnet', 'playwright'].map((name) => ({ words: [name, 'test'] })),
  { words: ['cypress', 'run'] },
  { words: ['ava'] },
  { words: ['tox'] },
];

/** Flags that change what a runner prints or how fast it is, but not which tests run. */
export const HARMLESS_FLAG =
  /^(?:run|--run|-q+|-v+|-s|-i|--quiet|--verbose|--silent|--no-colou?r|--no-fail-fast|--continue|--fail-at-end|--batch-mode|-B|--runInBand|--no-?input|--(?:tb|reporter|test-reporter|watch|watchAll)=.*|-count=1)$/;

export const STOPS_AT_A_FAILURE =
  /^(?:-[a-z]?x[a-z]{0,2}|-b|--(?:bail|exitfirst|maxfail|fail-?fast|stop-on-\w+)(?:=.*)?|-failfast)$/;
