/** A path as one word of a command. @hooks/shell can do this too, but is slow to load. */
export function shellWord(path: string): string {
  return /^[\w./:@-]+$/.test(path) ? path : `'${path.replaceAll("'", `'\\''`)}'`;
}
