import { PRINTS_FILES, REPACKS_FILES } from '../programs/names.ts';
import type { FileProgram } from './programs.ts';

const printer: FileProgram = { does: 'read' };
const ends: FileProgram = { does: 'read', valued: '-n -c --lines --bytes' };
const awk: FileProgram = { does: 'read', valued: '-F -v -f', scriptFlags: '-f' };
const grep: FileProgram = {
  does: 'read',
  // These print only whether, or how often, a file matches.
  unless: {
    '-q -l -L -c --quiet --silent --count --files-with-matches --files-without-match --files':
      undefined,
  },
  valued: '-e -f -m -A -B -C -d --regexp --file --max-count --include --exclude --exclude-dir',
  scriptFlags: '-e -f --regexp --file',
  recursive: '-r -R --recursive',
};
const searcher: FileProgram = {
  ...grep,
  valued: `${grep.valued} -g -t -T -r -j -M --glob --iglob --type --type-not --replace --context --max-depth`,
  recursive: true,
};
const query: FileProgram = { does: 'read', valued: '-f --indent', scriptFlags: '-f' };

/** Programs that print or send the content of the files that they are given. */
export const READERS: Readonly<Record<string, FileProgram>> = {
  ...Object.fromEntries(
    `${PRINTS_FILES} ${REPACKS_FILES}`.split(' ').map((name) => [name, printer]),
  ),
  head: ends,
  tail: ends,
  cut: { does: 'read', valued: '-d -f -c -b' },
  awk,
  gawk: awk,
  grep,
  egrep: grep,
  fgrep: grep,
  zgrep: grep,
  cmp: { unless: { '-l -b --verbose --print-bytes': 'read' } },
  rg: searcher,
  ag: searcher,
  ack: searcher,
  jq: query,
  yq: { ...query, unless: { '-i --inplace': 'edit' } },
  xargs: {
    valued: '-a --arg-file -I -n -d -P -L',
    stopAtOperand: true,
    files: { '-a --arg-file': 'read' },
  },
};
