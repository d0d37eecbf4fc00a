import { GREP_QUIET, grepCall, GREPS } from '../grep.ts';
import { each, type FileProgram, type IntentReader } from './programs.ts';

/** They put a file's content somewhere else, as a rule without showing it. */
export const REPACKS_FILES = 'gzip bzip2 xz zstd 7z split xclip';
export const PRINTS_FILES =
  'cat tac nl less more most bat batcat zcat bzcat xzcat zstdcat zless shuf strings xxd od hexdump hd base64 base32 rev uniq fold fmt expand pr column paste comm join diff sdiff colordiff iconv view vi vim nvim nano emacs';

const grep: IntentReader = (invocation) => {
  const { files, has, isRecursive } = grepCall(invocation);
  return has(GREP_QUIET) ? [] : each('read', files, { recursive: isRecursive });
};

const query: FileProgram = { does: 'read', valued: '--indent', scriptFlags: '-f' };

/** Programs that print or send the content of the files that they are given. */
export const READERS: Readonly<Record<string, FileProgram | IntentReader>> = {
  [`${PRINTS_FILES} ${REPACKS_FILES}`]: { does: 'read' },
  'head tail': { does: 'read', valued: '-n -c --lines --bytes' },
  cut: { does: 'read', valued: '-d -f -c -b' },
  'awk gawk': { does: 'read', valued: '-F -v', scriptFlags: '-f' },
  [GREPS]: grep,
  cmp: { unless: { '-l -b --verbose --print-bytes': 'read' } },
  jq: query,
  yq: { ...query, unless: { '-i --inplace': 'edit' } },
  xargs: { valued: '-I -n -d -P -L', stopAtOperand: true, files: { '-a --arg-file': 'read' } },
};
