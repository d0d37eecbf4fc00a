import { isSecretFile, redactSecrets } from '@hooks/core';
import { parsePatch, PATCH_FLAGS, type FilePatch } from '../git/patch.ts';
import { gitOrThrow } from '../git/run.ts';

/** It never holds the secret itself. */
export interface SecretFinding {
  readonly path: string;
  /** Undefined where the file is secret by its name. */
  readonly line: number | undefined;
  /** Such as `a GitHub token` or `a secret file`. */
  readonly what: string;
}

const LONG_WORD = /[\w.-]{20,}/g;
/** The last is the payload of the JSON Web Token that every tutorial shows. */
const PLACEHOLDER = /example|placeholder|your[_-]|x{8}|0{16}|\.eyJzdWIiOiIxMjM0NTY3ODkw/i;
const REGISTRY_TOKEN = /:_authToken=["']?[\w+/=.-]{20}/;
const ALLOWED = 'secretlint-disable-line';

/** The first secret in each file: by the file's name, or in the lines that the patch adds. */
export async function secretsIn(patches: readonly FilePatch[]): Promise<SecretFinding[]> {
  const findings = new Map<string, SecretFinding>();
  const kept = patches.filter(({ kind }) => kind !== 'deleted');
  for (const { path, from } of kept) {
    if (isSecretFile(path) || isSecretFile(from ?? ''))
      findings.set(path, { path, line: undefined, what: 'a secret file' });
  }
  const lines = kept
    .flatMap(({ path, added }) => added.map(({ line, text }) => ({ path, line, text })))
    .filter(({ path, text }) => !findings.has(path) && !text.includes(ALLOWED));
  if (lines.length === 0) return [...findings.values()];

  // Without the NULs, UTF-16 reads as ASCII. The rest would count as line breaks.
  const texts = lines.map(({ text }) => text.replace(/[\0\r\u2028\u2029]/g, ''));
  const { lint } = await import('./secretlint.ts');
  for (const { index, what } of [...(await lint(texts.join('\n'))), ...otherTokens(texts)]) {
    const { path, line } = lines[index] ?? {};
    if (path !== undefined && !findings.has(path)) findings.set(path, { path, line, what });
  }
  return [...findings.values()];
}

/** What each of these commits changes, such as `['HEAD', '--not', '--remotes']`. */
export async function patchesInCommits(
  root: string,
  revisions: readonly string[],
  timeoutMs?: number,
): Promise<FilePatch[]> {
  const args = [
    'log',
    '--patch',
    '--root',
    '--unified=0',
    '--format=',
    '--no-show-signature',
    ...PATCH_FLAGS,
  ];
  const log = await gitOrThrow(root, [...args, ...revisions, '--'], {
    maxBytes: 64 * 2 ** 20,
    ...(timeoutMs && { timeoutMs }),
  });
  return parsePatch(log.stdout);
}

/** Forms that secretlint lacks, Stripe's and Google's among them: words that are secrets all alone. */
function otherTokens(texts: readonly string[]): { index: number; what: string }[] {
  const words = texts.flatMap((text, index) =>
    (text.match(LONG_WORD) ?? []).map((word) => ({ index, word })),
  );
  const redacted = redactSecrets(words.map(({ word }) => word).join('\n')).split('\n');
  const tokens = words.filter(({ word }, at) => redacted[at] !== word && !PLACEHOLDER.test(word));
  const registry = texts.flatMap((text, index) =>
    REGISTRY_TOKEN.test(text) && !PLACEHOLDER.test(text) ? [{ index }] : [],
  );
  return [...tokens, ...registry].map(({ index }) => ({ index, what: 'a key or token' }));
}
