import type { FileProgram } from './programs.ts';

/** They put a file's content somewhere else, as a rule without showing it. */
export const REPACKS_FILES = 'gzip bzip2 xz zstd 7z split xclip';
export const PRINTS_FILES =
  'cat tac nl less more most bat batcat zcat bzcat xzcat zstdcat zless shuf strings xxd od hexdump hd base64 base32 rev uniq fold fmt expand pr column paste comm join diff sdiff colordiff iconv view vi vim nvim nano emacs';

const grep: FileProgram = {
  does: 'read',
  // These print only whether, or how often, a file matches.
  unless: {
    '-q -l -L -c --quiet --silent --count --files-with-matches --files-without-match --files':
      undefined,
  },
  valued: '-m -A -B -C -d --max-count --include --exclude --exclude-dir',
  scriptFlags: '-e -f --regexp --file',
  recursive: '-r -R --recursive',
};

const query: FileProgram = { does: 'read', valued: '--indent', scriptFlags: '-f' };

/** Programs that print or send the content of the files that they are given. */
export const READERS: Readonly<Record<string, FileProgram>> = {
  [`${PRINTS_FILES} ${REPACKS_FILES}`]: { does: 'read' },
  'head tail': { does: 'read', valued: '-n -c --lines --bytes' },
  cut: { does: 'read', valued: '-d -f -c -b' },
  'awk gawk': { does: 'read', valued: '-F -v', scriptFlags: '-f' },
  'grep egrep fgrep zgrep': grep,
  cmp: { unless: { '-l -b --verbose --print-bytes': 'read' } },
  'rg ag ack': {
    ...grep,
    valued: `${grep.valued} -g -t -T -r -j -M --glob --iglob --type --type-not --replace --context --max-depth`,
    recursive: true,
  },
  jq: query,
  yq: { ...query, unless: { '-i --inplace': 'edit' } },
  xargs: { valued: '-I -n -d -P -L', stopAtOperand: true, files: { '-a --arg-file': 'read' } },
};
