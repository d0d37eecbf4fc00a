import { secretsAt } from './disk.ts';
import { encodingsOf } from './encodings.ts';
import { publicValues } from './public.ts';
import { searchFor, type Match } from './search.ts';
import type { Setting } from './settings.ts';
import { sourcesOf, type Environment } from './sources.ts';
import { MIN_LENGTH, secretsOf } from './values.ts';

/** Where a known value comes from. It does not hold the value. */
export interface KnownSecret {
  /** Its variable or key, such as `API_TOKEN`. */
  readonly name: string;
  /** Undefined for one of the client's variables. */
  readonly file: string | undefined;
}

export interface KnownSecrets {
  /** The known values in a text, plain or encoded, in order. */
  find(text: string): (KnownSecret & { readonly index: number })[];
  /**
   * Replaces each by a mark that names it, `[redacted:API_TOKEN]`, in a text or in all the texts
   * of a JSON value. Where there is none, it gives the very same value. It runs after every call,
   * so it searches the folders anew only for a text that looks like a secret, or after a while.
   */
  mask<Value>(value: Value): Value;
  /** The secrets whose marks stand in a text. */
  marksIn(text: string): KnownSecret[];
}

export interface Surroundings {
  readonly projectDir: string;
  readonly env: Environment;
  /** Further secret files, by absolute path. */
  readonly files?: readonly string[];
  /** Secret files whose values are to be left alone. */
  readonly isExempt?: (path: string) => boolean;
  /**
   * The revisions that others already have. With these, a random value is not excused by an
   * example that only this clone has committed.
   */
  readonly published?: readonly string[];
}

type Secret = KnownSecret & Setting;

interface Gathered {
  readonly secrets: readonly Secret[];
  readonly isQuick: boolean;
  readonly matchesIn: (text: string) => Match<Secret>[];
}

/** What a secret looks like when it is printed: a named setting, a URL's password, or random text. */
const LIKE_A_SECRET = [
  /(?:token|secret|pass|key)\w{0,30}["']? ?[=:] ?["']?(?=[\w+/-]{0,40}\d)[^\s"']{8}/i,
  /:\/\/[^\s:/]{1,99}:[^\s@]{8,99}@/,
  /\b(?=\w{0,30}\d)(?=\w{0,30}[a-z])(?=\w{0,30}[A-Z])\w{16}|\b(?:[\da-f]{32}){1,2}\b/,
];
const LOOKED_AT = 2 ** 16;

/** The secrets of a project and its user, worked out once for an event. */
export function knownSecretsOf(
  context: Surroundings & { once<Value>(key: string, compute: () => Value): Value },
): KnownSecrets {
  const { projectDir, env } = context;
  return context.once('known-secrets', () => knownSecrets({ projectDir, env }));
}

/** Reads the secret files and variables on demand. Git is asked what is committed only once a value turns up. */
export function knownSecrets(surroundings: Surroundings): KnownSecrets {
  let gathered: Gathered | undefined;
  const gatheredFor = (isQuick: boolean): Gathered => {
    if (!gathered || (gathered.isQuick && !isQuick)) gathered = gather(surroundings, isQuick);
    return gathered;
  };

  const maskText = (text: string): string => {
    if (text.length < MIN_LENGTH) return text;
    const head = text.slice(0, LOOKED_AT);
    const { matchesIn } = gatheredFor(!LIKE_A_SECRET.some((form) => form.test(head)));
    let masked = '';
    let at = 0;
    for (const { start, end, item } of matchesIn(text)) {
      // Line breaks stay, so that line numbers do.
      masked += text.slice(at, start) + markOf(item) + text.slice(start, end).replace(/.+/g, '');
      at = end;
    }
    return masked + text.slice(at);
  };

  return {
    find: (text) =>
      gatheredFor(false)
        .matchesIn(text)
        .map(({ start, item: { name, file } }) => ({ name, file, index: start })),
    mask: (value) => mapTexts(value, maskText) as typeof value,
    marksIn: (text) =>
      gatheredFor(false)
        .secrets.filter((each) => text.includes(markOf(each)))
        .map(({ name, file }) => ({ name, file })),
  };
}

function gather(surroundings: Surroundings, isQuick: boolean): Gathered {
  const { projectDir, env, files = [], isExempt, published } = surroundings;
  const { secretFiles, examples, credentials } = sourcesOf(projectDir, env, isQuick);
  const secrets: Secret[] = [...secretFiles, ...files, ...credentials]
    .filter((file) => !isExempt?.(file))
    .flatMap((file) => secretsAt(file).map((secret): Secret => ({ ...secret, file })))
    .concat(secretsInEnvironment(JSON.stringify(env)));
  let isPublic: ((value: string) => boolean) | undefined;
  const search = secrets[0] && searchOf(JSON.stringify(secrets.map(({ value }) => value)));
  const matchesIn = (text: string): Match<Secret>[] => {
    let covered = 0;
    return (search?.(text) ?? []).flatMap(({ start, end, item }) => {
      const secret = secrets[item];
      isPublic ??= publicValues(projectDir, [...secretFiles, ...examples], published);
      if (!secret || end <= covered || isPublic(secret.value)) return [];
      const match = { start: Math.max(start, covered), end, item: secret };
      covered = end;
      return match;
    });
  };
  return { secrets, isQuick, matchesIn };
}

function mapTexts(value: unknown, change: (text: string) => string): unknown {
  if (typeof value === 'string') return change(value);
  if (typeof value !== 'object' || value === null) return value;
  const before = Object.entries(value);
  const after = before.map(([key, each]) => [key, mapTexts(each, change)] as const);
  if (after.every(([, each], at) => each === before[at]?.[1])) return value;
  return Array.isArray(value) ? after.map(([, each]) => each) : Object.fromEntries(after);
}

function markOf({ name }: KnownSecret): string {
  return `[redacted:${name.replace(/[^\w.-]/g, '_').slice(0, 60)}]`;
}

/** Remembers the last few answers by their whole input, so none can go stale. */
function memoized<Value>(compute: (key: string) => Value): (key: string) => Value {
  const answers = new Map<string, Value>();
  return (key) => {
    const answer = answers.get(key) ?? compute(key);
    if (!answers.has(key) && answers.size >= 4) answers.clear();
    answers.set(key, answer);
    return answer;
  };
}

const secretsInEnvironment = memoized((json) =>
  Object.entries(JSON.parse(json) as Record<string, string>).flatMap(([name, value]) =>
    secretsOf({ name, value }).map((secret) => ({ ...secret, file: undefined })),
  ),
);

/** A search whose matches give a value's place in the list. Of equal values, the first wins. */
const searchOf = memoized((json) => {
  const forms = (JSON.parse(json) as string[]).flatMap((value, at) =>
    encodingsOf(value).map((form) => [form, at] as const),
  );
  return searchFor(new Map(forms.reverse()));
});
