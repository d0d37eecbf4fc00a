/** Flags for `git diff` and `git log -p` under which no setting or attribute hides or reshapes a change. */
export const PATCH_FLAGS: readonly string[] = [
  '--text',
  '--no-color',
  '--no-ext-diff',
  '--no-textconv',
  '--no-relative',
  '--find-renames',
  '--irreversible-delete',
  '--submodule=short',
  '--src-prefix=a/',
  '--dst-prefix=b/',
];

export interface FilePatch {
  readonly path: string;
  readonly kind: 'added' | 'modified' | 'deleted' | 'renamed';
  /** A renamed file's old path. */
  readonly from: string | undefined;
  /** The hash of its new content, which git has stored unless that is only in the work tree. */
  readonly blob?: string | undefined;
  /** Its hunks, as git printed them. */
  readonly hunks: string;
  readonly added: readonly { readonly line: number; readonly text: string }[];
}

/** The letters of C's escapes for the characters 7 to 13. */
const ESCAPES = 'abtnvfr';

/** Reads a patch that git made with `PATCH_FLAGS`. */
export function parsePatch(patch: string): FilePatch[] {
  return `\n${patch}`
    .split(/\ndiff --(?:git|combined) /)
    .slice(1)
    .map(parseFile);
}

function parseFile(section: string): FilePatch {
  const start = section.indexOf('\n@@');
  const hunks = start < 0 ? '' : section.slice(start + 1);
  const [names = '', ...header] = (start < 0 ? section : section.slice(0, start)).split('\n');
  const field = (name: string): string | undefined =>
    header.find((line) => line.startsWith(name))?.slice(name.length);
  const [from, to] = [field('rename from '), field('rename to ')];
  const change = field('new file') ? 'added' : field('deleted file') ? 'deleted' : 'modified';
  // A merge has one name. Others have two, which without a rename are equal, spaces or not.
  const isMerge = field('index ')?.includes(',');
  const name = isMerge ? unquote(names) : unquote(names.slice((names.length + 1) / 2)).slice(2);
  return {
    path: to === undefined ? name : unquote(to),
    kind: to === undefined ? change : 'renamed',
    from: from && unquote(from),
    blob: /\.\.(\w+)/.exec(field('index ') ?? '')?.[1],
    hunks,
    added: addedIn(hunks),
  };
}

function addedIn(hunks: string): FilePatch['added'] {
  const added = [];
  let line = 0;
  // Each line starts with a sign for each parent.
  const parents = hunks.indexOf(' ') - 1;
  for (const text of hunks.split('\n')) {
    const signs = text.slice(0, parents);
    if (text.startsWith('@@')) line = Number(/\+(\d+)/.exec(text)?.[1]);
    else if (/^\++$/.test(signs)) added.push({ line: line++, text: text.slice(parents) });
    else if (/^[ +]*$/.test(signs)) line++;
  }
  return added;
}

/** Git prints an unusual name as a C string, where there is no `-z`. */
export function unquote(name: string): string {
  if (!name.startsWith('"')) return name;
  const bytes = Buffer.from(name.slice(1, -1))
    .toString('latin1')
    .replace(/\\([0-7]{3}|.)/g, (_, code: string) => {
      if (code.length === 3) return String.fromCharCode(parseInt(code, 8));
      return ESCAPES.includes(code) ? String.fromCharCode(7 + ESCAPES.indexOf(code)) : code;
    });
  return Buffer.from(bytes, 'latin1').toString();
}
