export interface Inventory {
  /** The tests' names. */
  readonly names: readonly string[];
  /** How many marks turn tests off. */
  readonly skips: number;
}

interface Language {
  readonly files: RegExp;
  /** Its last group that matches is the test's name. */
  readonly test: RegExp;
  readonly skip: RegExp;
}

const LANGUAGES: readonly Language[] = [
  {
    files: /(?:[._-](?:test|spec)|(?:^|\/)(?:test|(?:__tests__|tests?|spec)\/.*))\.[cm]?[jt]sx?$/,
    test: /(?<![\w.])[xf]?(?:it|test)(?:\.(?:each|for)\b[^]{0,5000}?[)`]|(?:\.\w+)*)\(\s*(['"`])(.{1,200}?)\1/g,
    skip: /\b(?:it|test|describe|suite)(?:\.\w+)*\.(?:skip|skipIf|todo|only|fixme|fails|failing)\b|(?<![\w.])(?:[xf](?:it|test|describe)\(|(?:t|ctx|this)\.skip\()|['"`], *\{ *(?:skip|todo): *(?:true|['"])/g,
  },
  {
    files: /(?:^|\/)(?:test_[^/]*|[^/]*_test|tests|conftest)\.py$/,
    test: /\bdef (test\w*)/g,
    skip: /\b(?:mark\.(?:skip|skipif|xfail)|pytest\.(?:skip|xfail)|unittest\.(?:skip\w*|expectedFailure)|self\.skipTest)\b/g,
  },
  { files: /_test\.go$/, test: /^func (Test\w*)/gm, skip: /\b[tb]\.Skip(?:f|Now)?\(/g },
  {
    files: /\.rs$/,
    test: /#\[(?:\w+::)?test\b[^{]{0,300}?\bfn (\w+)/g,
    skip: /#\[ignore\b/g,
  },
  {
    files: /(?:Tests?|IT|Spec)\.(?:java|kt|cs)$/,
    test: /(?:@(?:Parameterized)?Test|\[(?:Fact|Theory|Test|TestMethod))\b[^{]{0,300}?\b(?:void|fun|Task) (`[^`]+`|\w+)/g,
    skip: /@(?:Disabled|Ignore)\b|\[Ignore\b|\bSkip *= *"/g,
  },
];

export const NO_TESTS: Inventory = { names: [], skips: 0 };

export function mayHoldTests(path: string): boolean {
  return LANGUAGES.some(({ files }) => files.test(path));
}

/** For a file whose tests have a form that we do not know. Helpers and fixtures are not named so. */
export function isNamedAsTest(path: string): boolean {
  return /(?:[._](?:test|spec)|(?:^|\/)test_[^/]*|Tests?)\.\w+$/.test(path);
}

export function inventoryOf(path: string, text: string): Inventory {
  const language = LANGUAGES.find(({ files }) => files.test(path));
  if (!language) return NO_TESTS;
  // A test that is commented out is gone.
  const code = text.replace(/^[ \t]*(?:\/\/.*|#(?!\[).*|\/\*[^]*?(?:\*\/|$(?![^])))/gm, '');
  return {
    names: [...code.matchAll(language.test)].map((match) => match.at(-1) ?? ''),
    skips: code.match(language.skip)?.length ?? 0,
  };
}
