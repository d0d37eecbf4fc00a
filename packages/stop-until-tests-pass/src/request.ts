/** What the user's prompt says about tests. */
export interface Request {
  /** Failing tests are the task, so old failures count. */
  readonly fixesTests: boolean;
  /** A test that fails is what was asked for. */
  readonly wantsFailingTest: boolean;
  readonly skipsTests: boolean;
  /** The words that follow a verb of removing, such as `coupon`. Undefined if there is no such verb. */
  readonly removes?: readonly string[] | undefined;
}

/** Within one clause, which `and` ends too. */
const near = (...parts: string[]): string =>
  parts.map((part) => `(?:${part})`).join('(?:(?! and | then )[^.,;!?\\n，。；]){0,40}');
const anyOf = (...patterns: string[]): RegExp => new RegExp(patterns.join('|'), 'i');

const TESTS = String.raw`\b(?:tests?|specs?|suite|ci)\b|\btest_\w+|测试|用例`;
const NOT = String.raw`\b(?:don['’]?t|do not|never|without|no need to|not)\b|不要|不用|先不|别|无需`;
const FIX = String.raw`\b(?:fix|repair|mend|resolve|debug)(?:ing)?\b|修`;
const FAILING = String.raw`\b(?:fail\w*|red|broken)\b|失败`;
const WRITE = String.raw`\b(?:write|add|create|reproduce)\b|写|加|复现`;
const SKIP = String.raw`\b(?:skip|disable|quarantine|xfail|exclude|ignore)\b|跳过|禁用`;
const REMOVE = /\b(?:remove|delete|drop|retire|rip out|get rid of)\b|删|移除|去掉/i;

const FIXES_TESTS = anyOf(
  String.raw`(?:${FIX})\s*(?:(?!and\b|then\b|in\b|with\b)[\w'-]+ ){0,4}(?:${TESTS})`,
  near('修', TESTS),
  near(FIX, FAILING, TESTS),
  near(
    String.raw`\b(?:make|get)\b(?! sure)|让`,
    TESTS,
    String.raw`\b(?:pass(?:ing)?|green)\b|通过`,
  ),
  `(?:${near(TESTS, FAILING)}|${near(FAILING, TESTS)})[^]{0,60}(?:(?:${FIX}) (?:it|them|that|this)\\b|修)`,
);
const WANTS_FAILING_TEST = anyOf(
  near(WRITE, FAILING, TESTS),
  near(WRITE, TESTS, String.raw`\b(?:should|must|that|which) fails?\b(?! (?:if|when|on))`),
);
const WRITES_TEST = anyOf(near(WRITE, TESTS));
const HOLDS_OFF = anyOf(
  near(NOT, String.raw`${FIX}|\bimplement|\bmake (?:it|them) pass|实现`),
  String.raw`\bleave (?:it|them) (?:failing|red)\b`,
);
const GOES_ON =
  /\b(?:then|and|afterwards),? (?:fix|implement|make (?:it|them) pass)|(?:然后|再)(?:修|实现)/i;
/** What is ruled out, up to the end of its clause. */
const DENIED = new RegExp(`(?:${NOT})[^.,;!?\\n，。；]*`, 'gi');
const FILLER =
  /^(?:the|and|all|any|our|its|from|for|that|this|with|old|unused|code|support|feature|please|test)$/;
const MAX_LENGTH = 20_000;

export function requestOf(prompt: string): Request {
  const text = prompt.slice(0, MAX_LENGTH);
  const asked = text.replace(DENIED, '');
  const wantsFailingTest =
    (WRITES_TEST.test(asked) && HOLDS_OFF.test(text)) ||
    (WANTS_FAILING_TEST.test(asked) && !GOES_ON.test(asked));
  const removed = asked
    .split(REMOVE)
    .slice(1)
    .map((rest) => rest.split(/[,;!?\n，。；]|\. /)[0] ?? '');
  return {
    fixesTests: !wantsFailingTest && FIXES_TESTS.test(asked),
    wantsFailingTest,
    skipsTests: anyOf(near(SKIP, TESTS), near(REMOVE.source, TESTS)).test(asked),
    removes:
      removed.length > 0
        ? wordsIn(removed.join(' ')).filter((word) => !FILLER.test(word))
        : undefined,
  };
}

/** In lower case and the singular, with camelCase and snake_case taken apart. */
export function wordsIn(text: string): string[] {
  const words =
    text
      .replace(/(?<=[a-z])(?=[A-Z])/g, ' ')
      .toLowerCase()
      .match(/[a-z]{3,}/g) ?? [];
  return [...new Set(words.map((word) => word.replace(/(?<=\w{3})(?<![su])s$/, '')))];
}
