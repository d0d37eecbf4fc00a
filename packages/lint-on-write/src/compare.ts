import type { Finding } from '@hooks/tools';

/** An error with the line of code that it is on, which stays the same when lines move. */
export interface Located extends Finding {
  readonly code: string;
}

/** An old error accounts for one present error with the same key. The surest keys come first. */
const KEYS: readonly { key: (it: Located) => string[]; needsLikeCode?: boolean }[] = [
  { key: ({ file, message, code }) => [file, message, code] },
  // The code moved to another file.
  { key: ({ message, code }) => [message, code] },
  // A type or a position in the message changed.
  { key: ({ file, message, code }) => [file, message.replace(/\d+|(['"`]).*?\1/g, ''), code] },
  // The line was edited or wrapped.
  { key: ({ file, message }) => [file, message.replace(/\d+/g, '')], needsLikeCode: true },
];

/** The errors that none of the old ones accounts for. */
export function newAmong(present: readonly Located[], old: readonly Located[]): Located[] {
  let [news, unused] = [[...present], [...old]];
  for (const { key, needsLikeCode } of KEYS) {
    const keyOf = (it: Located): string => [it.rule, ...key(it)].join('\0');
    const groups = new Map<string, Located[]>();
    for (const it of unused) groups.set(keyOf(it), []);
    for (const it of unused) groups.get(keyOf(it))?.push(it);
    news = news.filter((it) => {
      const group = groups.get(keyOf(it)) ?? [];
      const at = group.findIndex(({ code }) => !needsLikeCode || isAlike(code, it.code));
      return at < 0 || group.splice(at, 1).length === 0;
    });
    unused = [...groups.values()].flat();
  }
  return news;
}

/** At least half of the shorter line's words are in the other. */
function isAlike(first: string, second: string): boolean {
  const [a = [], b = []] = [first, second].map((code) => [
    ...new Set(code.match(/[\p{L}\d_$]+/gu)),
  ]);
  const words = new Set(b);
  return a.filter((word) => words.has(word)).length * 2 >= Math.min(a.length, b.length);
}

export function linesOf(text = ''): string[] {
  return text.split('\n').map((line) => line.trim());
}
