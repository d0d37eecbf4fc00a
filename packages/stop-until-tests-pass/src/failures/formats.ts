/** How one tool prints a failure: a line that names it, then a message. A line's patterns begin with `^`. */
export interface Format {
  /** Its first group is the name, and its second, if any, the start of the message. */
  readonly starts: RegExp;
  /** A cheaper pattern that matches whatever `starts` does. */
  readonly hint?: RegExp;
  /** The first line that is no longer part of the message. */
  readonly ends: RegExp;
  /** Where most of a message is source code: the lines worth keeping. */
  readonly keeps?: RegExp;
  /** Finds in the message the file that tells two tests of one name apart. */
  readonly file?: RegExp;
  /** A line that names the file of the failures after it. */
  readonly heading?: RegExp;
  /** A message like this says nothing: the cause was printed before the name. */
  readonly looksBack?: RegExp;
  /** A message like this belongs to a group that failed only because a member did. */
  readonly isGroup?: RegExp;
  /** For a line of a summary: the name under which its message was printed earlier. */
  readonly earlierName?: (name: string) => string;
  /** The name holds positions, which move while the fault stays. */
  readonly moves?: boolean;
}

export const TEST_FORMATS: Readonly<Record<string, Format>> = {
  vitest: {
    starts: /^(?: FAIL {2}|⎯+ (?=Unhandled Rejection|Uncaught Exception))([^⎯]+)/,
    ends: /^⎯/,
  },
  jest: { starts: /^ {2}● (?!Console$)(.+)/, ends: /^(?:\S| {2}●)/, heading: /^FAIL (\S+)/ },
  tap: {
    starts: /^\s*not ok \d+ (?:- )?(?!.*# (?:TODO|SKIP))(.+)/,
    ends: /^\s*(?:\.\.\.$|ok \d|# Subtest|1\.\.\d)/,
    file: /location: '(.+?):\d/,
    looksBack: /error: 'test failed'/,
    isGroup: /error: '\d+ subtests? failed'/,
  },
  nodeSpec: {
    starts: /^\s*✖ (.+) \([\d.]+m?s\)$/,
    ends: /^(?:\S|\s*[✔▶ℹ﹣⚠])/,
    file: /([^\s(]+):\d+:\d+/,
    looksBack: /^\s*'test failed'$/,
    isGroup: /^\s*(?:'\d+ subtests? failed')?$/,
  },
  pytest: {
    starts: /^_+ (?:ERROR (?:at \w+ of|collecting) )?(?!_ )(.+?) _+$/,
    ends: /^(?:={3,}|-{3,} Captured)/,
    keeps: /^(?:E |> +(?! |available |use ')|\S+:\d+: )/,
  },
  pytestSummary: {
    starts: /^(?:FAILED|ERROR) (\S+\.py(?:::[^\s[]+(?:\[.*?\])?)?)(?: - (.*))?$/,
    ends: /^/,
    earlierName: (name) => name.replace(/^.*?::/, '').replaceAll('::', '.'),
  },
  unittest: {
    starts: /^(?:FAIL|ERROR): (\w+ \(.+)/,
    ends: /^(?:={20}|Ran \d+ test)/,
    keeps: /^(?!-{20}|Traceback)/,
  },
  go: {
    starts: /^\s*--- FAIL: (\S+)/,
    ends: /^(?:\s*--- |=== |(?:FAIL|PASS|ok)\b)/,
    file: /(\w+_test\.go):/,
    looksBack: /^$/,
  },
  cargo: { starts: /^---- (.+) stdout ----$/, ends: /^(?:failures:|stack backtrace:|note: )/ },
};

/** What compilers and linters print. Inside a test's message, these are part of the message. */
export const DIAGNOSTIC_FORMATS: readonly Format[] = [
  {
    starts: /^(\S+\.go:\d+:\d+: .+|panic: .+)/,
    ends: /^(?:FAIL|PASS|ok|#|=== |--- |\? )/,
    moves: true,
  },
  { starts: /^(error\[E\d+\]: .+)/, ends: /^[a-zA-Z]/, file: /--> (\S+?):/ },
  { starts: /^(\S+[(:]\d+(?:[,:]\d+)?\)?(?::| -) error\b.+)/, ends: /^\S/, moves: true },
];

/** For any other tool: a line that speaks of a failure, and is not a passing test's name or a zero count. */
export const GENERIC_FORMAT: Format = {
  hint: /^.*?(?:rror|RROR|[Ff]ail|FAIL|xception|XCEPTION|[✗✘✖])/,
  starts:
    /^(?!\s*(?:[✓✔√]|ok\b|PASS|npm |ELIFECYCLE|make\b|at |\[INFO\]|\[ERROR\](?:$| To see the| Re-run Maven| For more info| -> \[Help| \[Help)))(?=.*(?:(?<!\b0 )\b(?:errors?|fail(?:s|ed|ures?|ing)?)\b(?!: 0)|\w(?:Error|Exception)\b|[✗✘✖]))\s*(.+)/i,
  ends: /^\S/,
  moves: true,
};

/** Lines that help nobody: frames in libraries and runtimes, and a reporter's bookkeeping. */
export const NOISE =
  /^\s*(?:at |❯ ).*node_modules|\(node:|at node:|^\s*(?:async )?node:internal\/|\((?:<anonymous>|index \d+)\)|\/src\/(?:testing|runtime)\/|^(?:created by )?testing\.|^\s*(?:---$|# Subtest|duration_ms:|failureType:|type: '|code: 'ERR_|stack: \|-|\d*\s*\|\s*$)/;

/** After one of these, earlier output belongs to a test that is over. */
export const BOUNDARY = /^\s*(?:=== RUN|--- (?:PASS|SKIP)|ok |✔|\.\.\.$|TAP version)/;
