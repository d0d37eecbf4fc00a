import { printable, redactSecrets } from '@hooks/core';

export const TYPES = [
  'feat',
  'fix',
  'docs',
  'style',
  'refactor',
  'perf',
  'test',
  'build',
  'ci',
  'chore',
  'revert',
];

const SUBJECT = /^([a-z]+)(?:\([^()\n]+\))?!?: \S/;
const MAX_SUBJECT = 100;
const MAX_MESSAGE = 3000;

interface Rules {
  readonly history: readonly string[];
  readonly mustBeChinese: boolean;
  /** The repository's commit-msg hook decides the form. */
  readonly isFreeForm?: boolean;
}

/** The message in a model's reply, or undefined if it is not fit for the history. */
export function checkReply(
  reply: string,
  { history, mustBeChinese, isFreeForm }: Rules,
): string | undefined {
  const text = reply.replaceAll('\r\n', '\n').trim();
  const bare = /^```\w*\n([^]*)\n```$/.exec(text)?.[1] ?? /^(["`])(.*)\1$/.exec(text)?.[2] ?? text;
  const [first = '', ...rest] = bare.trim().split('\n');
  const subject = first.replace(/^([a-z]+(?:\(.+?\))?!?)：\s*/, '$1: ').trimEnd();
  const message = [subject, rest.join('\n').trim()].filter(Boolean).join('\n\n');

  const type = typeOf(subject);
  const isConventional =
    type !== undefined && (TYPES.includes(type) || history.some((old) => typeOf(old) === type));
  const isSound =
    (isFreeForm ? subject !== '' : isConventional) &&
    subject.length <= MAX_SUBJECT &&
    message.length <= MAX_MESSAGE &&
    (!mustBeChinese || isChinese(subject)) &&
    printable(message) === message;
  // A secret in the body would stay in the history for good.
  return isSound ? redactSecrets(message) : undefined;
}

/** Japanese has the same characters, but kana as well. */
export function isChinese(text: string): boolean {
  return /\p{Script=Han}/u.test(text) && !/[\p{Script=Hiragana}\p{Script=Katakana}]/u.test(text);
}

function typeOf(subject: string): string | undefined {
  return SUBJECT.exec(subject)?.[1];
}
