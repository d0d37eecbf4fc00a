import { isFixture } from './files.ts';
import { PRIVATE_KEY, TOKEN_START, TOKENS, WEBHOOKS } from './tokens.ts';
import { isDistinctive, isStandIn, looksRandom } from './values.ts';

/** A form that is a secret wherever it stands. Its first group, if it has one, is what `passes` tests. */
type Form = readonly [what: string, pattern: RegExp, passes: (secret: string) => boolean];

/** The payload of the JSON Web Token that every tutorial shows, and the key of Azure's emulator. */
const FAMOUS = /\.eyJzdWIiOiIxMjM0NTY3ODkw|^Eby8vdM02xNOcqFlqUwJ/;
/** This machine, a container beside it, or an example. */
const LOCAL_HOST =
  /(?:[\w-]+|127\.0\.0\.1|0\.0\.0\.0|host\.docker\.internal|(?:[\w-]+\.)*example\.\w+)(?![\w.-])/;

const isReal = (secret: string): boolean => !isStandIn(secret) && !FAMOUS.test(secret);
const isRandom = (secret: string): boolean => isReal(secret) && looksRandom(secret);

const URL_PASSWORD = 'a password in a URL';

function forms(): Form[] {
  return [
    // A whole key of the smallest kind has 64 letters, and a shortened one is an illustration.
    ['a private key', PRIVATE_KEY, (key) => /[A-Za-z\d+/]{60}/.test(key.slice(0, 400))],
    ...Object.entries(TOKENS).map(([what, { source }]): Form => [
      what,
      new RegExp(`(?:${TOKEN_START.source})(${source})`),
      isReal,
    ]),
    [
      'an AWS key',
      /secret_?access_?key["']?\s{0,9}(?:[:=]|=>)\s{0,9}["']?([\w+/]{40})(?![\w+/])/i,
      isRandom,
    ],
    ['an Azure key', /(?:Account|SharedAccess)Key=([A-Za-z\d+/]{43,86}=)/, isRandom],
    ['a registry token', /:_authToken=["']?([\w+/=.-]{20,})/, isReal],
    ['a bearer token', /\bBearer ([\w+/=.~-]{24,})/i, isRandom],
    ['a webhook URL', new RegExp(`(?:${WEBHOOKS.source})([\\w/@-]{24,})`), isRandom],
    [
      URL_PASSWORD,
      new RegExp(`://[^\\s:/"'@]{0,128}:([^\\s"'\`@/{}<>]{1,256})@(?!${LOCAL_HOST.source})\\w`),
      (password) => isDistinctive(password) && !/^[$%:]|^[A-Z_]+$|^[a-z_-]+$/.test(password),
    ],
  ];
}

/** The first thing in a text that has the form of a secret. It is sure enough to stop a commit for. */
export function findSecretByForm(
  text: string,
  path: string,
): { index: number; what: string } | undefined {
  for (const [what, pattern, passes] of (compiled ??= forms())) {
    if (what === URL_PASSWORD && isFixture(path)) continue;
    for (const match of text.matchAll(new RegExp(pattern, `g${pattern.flags}`))) {
      if (passes(match[1] ?? match[0])) return { index: match.index, what };
    }
  }
  return undefined;
}

let compiled: Form[] | undefined;
