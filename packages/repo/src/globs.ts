import picomatch from 'picomatch';

/** As in .gitignore: a bare name matches at any depth, a folder all in it, and the last match wins. */
export function globMatcher(globs: readonly string[]): (path: string) => boolean {
  const rules = globs.map((glob) => {
    const bare = glob.replace(/^!|\/$/g, '');
    const pattern = bare.includes('/') ? bare.replace(/^\.?\//, '') : `**/${bare}`;
    const test = picomatch([pattern, `${pattern}/**`], { dot: true });
    return { test, includes: !glob.startsWith('!') };
  });
  const byDefault = rules.length > 0 && rules.every(({ includes }) => !includes);
  return (path) => rules.findLast(({ test }) => test(path))?.includes ?? byDefault;
}
