const PRODUCTION = /(?<!\b(?:non|not|pre) )\b(?:prod|prd|production|live)\b/;
const STAGING =
  /\b(?:staging|stage|stg|dev|develop(?:ment)?|preview|review|pr|sandbox|demo|qa|uat|beta|canary|local|(?:non|pre) ?prod(?:uction)?)\b/;
const TEST = /\b(?:tests?|testing|testdb|unittests?|e2e)\b/;

export function soundsLikeProduction(name: string): boolean {
  return PRODUCTION.test(wordsOf(name));
}

/** It names an environment other than production. */
export function soundsLikeStaging(name: string): boolean {
  return STAGING.test(wordsOf(name)) || soundsLikeTest(name);
}

export function soundsLikeTest(name: string): boolean {
  return TEST.test(wordsOf(name));
}

/** `shopProd-01` gives `shop prod 01`. */
export function wordsOf(name: string): string {
  const spaced = name
    .replace(/(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z]{2})/g, ' ')
    .toLowerCase();
  return spaced.match(/e2e|[a-z]+|\d+/g)?.join(' ') ?? '';
}
