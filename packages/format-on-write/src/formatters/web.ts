import { extname } from 'node:path';
import { attempt, isRecord } from '@hooks/core';
import { devDependency, extensions, has, script, type Formatter, type Sign } from './formatter.ts';

const SCRIPTS = '[cm]?[jt]s [jt]sx jsonc?';
const DOCUMENTS = 'css scss less html vue svelte astro md ya?ml';

const editorconfigLineEnds = has('.editorconfig', /^\s*end_of_line\s*=/m);

const prettierKey: Sign = (folder) => {
  const manifest: unknown = attempt(() => JSON.parse(folder.read('package.json')));
  return isRecord(manifest) && 'prettier' in manifest;
};

const PRETTIER_CONFIG = /^\.prettierrc(?:\.\w+)?$|^prettier\.config\.\w+$/;

export const prettierPlugins: readonly Sign[] = [
  has(PRETTIER_CONFIG, /plugins/),
  has('package.json', /prettier[-/]plugin/),
];

/** Plugins add languages, so Prettier is offered every file that nothing else formats. */
export const prettier: Formatter = {
  name: 'Prettier',
  files: extensions(`${SCRIPTS} ${DOCUMENTS} json5 mdx htm graphql gql hbs handlebars`),
  signs: [has(PRETTIER_CONFIG), prettierKey],
  hints: [devDependency('prettier'), script(/\bprettier /)],
  ignoreFile: '.prettierignore',
};

const BIOME_CONFIG = /^\.?biome\.jsonc?$/;

export const biome: Formatter = {
  name: 'Biome',
  files: extensions(`${SCRIPTS} css graphql gql`),
  signs: [has(BIOME_CONFIG)],
  hints: [devDependency('@biomejs/biome')],
  unless: biomeOnlyLints,
  command: {
    program: 'biome',
    // Without colours, Biome 1 and early 2 turn ✔ into √ and cut emoji short, in code too.
    args: (file) => ['format', '--colors=force', `--stdin-file-path=${file}`],
    mend(output, input) {
      const text = output.replace(/^\p{Cc}\[0m|\p{Cc}\[0m$/gu, '');
      return symbolsIn(text) === symbolsIn(input) ? text : undefined;
    },
    syntaxError: /^(?<file>.+?):(?<line>\d+):\d+ parse .*\s+[×✖] (?<message>.+)/m,
    declines: /formatter is currently disabled|is ignored|is protected/,
    check: { args: (file) => ['format', file], when: 'failed' },
    setsLineEnds: [has(BIOME_CONFIG, /"lineEnding"/), editorconfigLineEnds],
  },
};

/** Biome knows these in part, or only in later versions, so a project's Prettier comes first. */
export const biomeForDocuments: Formatter = { ...biome, files: extensions(DOCUMENTS) };

const OXFMT_CONFIG = /^\.oxfmtrc\.jsonc?$|^oxfmt\.config\.\w+$/;

export const oxfmt: Formatter = {
  name: 'oxfmt',
  files: prettier.files,
  signs: [has(OXFMT_CONFIG)],
  hints: [devDependency('oxfmt')],
  ignoreFile: '.prettierignore',
  command: {
    program: 'oxfmt',
    args: (file) => [`--stdin-filepath=${file}`],
    syntaxError: /^ +[x×] (?<message>.+)\n.*?\[(?<file>.+):(?<line>\d+):\d+\]/m,
    declines: /Unsupported file type/,
    setsLineEnds: [has(OXFMT_CONFIG, /endOfLine/), editorconfigLineEnds],
  },
};

const DPRINT_CONFIG = /^\.?dprint\.jsonc?$/;
const NO_NETWORK = 'no-downloads://from-a-hook';

export const dprint: Formatter = {
  name: 'dprint',
  files: extensions(`${SCRIPTS} ${DOCUMENTS} toml`),
  signs: [has(DPRINT_CONFIG)],
  command: {
    program: 'dprint',
    args: (file) => ['fmt', '--stdin', file],
    untilStable: true,
    // It has no offline switch. With a proxy that is no proxy, it uses only the plugins that it has.
    env: Object.fromEntries(
      ['HTTP_PROXY', 'HTTPS_PROXY', 'NO_PROXY']
        .flatMap((name) => [name, name.toLowerCase()])
        .map((name) => [name, /^no/i.test(name) ? '' : NO_NETWORK]),
    ),
    explains: {
      stderr: /no-downloads/,
      message: 'dprint needs a download. Run `dprint check` once.',
    },
    syntaxError: /^(?<message>.+) at file:.+:(?<line>\d+):\d+$/m,
    setsLineEnds: [has(DPRINT_CONFIG, /"newLineKind"/)],
  },
};

export const deno: Formatter = {
  name: 'deno fmt',
  files: extensions(`${SCRIPTS} css scss less html md ya?ml`),
  signs: [has(/^deno\.jsonc?$/, /"fmt"\s*:\s*\{/)],
  hints: [has(/^deno\.jsonc?$/)],
  command: {
    program: 'deno',
    args: (file) => ['fmt', '--ext', extname(file).slice(1), '-'],
    untilStable: true,
    env: { DENO_NO_UPDATE_CHECK: '1' },
    syntaxError: /^error: (?<message>.+?)(?:\n[^]*?)? at file:\S+_stdin\.\w+:(?<line>\d+)/m,
    // Stdin has no path for `exclude` to match.
    check: { args: (file) => ['fmt', '--check', file], when: 'before' },
    declines: /No target files found/,
  },
};

/** The top-level formatter is off, and no language switches its own on. */
function biomeOnlyLints(...[folder]: Parameters<Sign>): boolean {
  const isSet = (value: boolean): boolean =>
    has(
      BIOME_CONFIG,
      new RegExp(`"formatter"\\s*:\\s*\\{[^{}]*"enabled"\\s*:\\s*${value}`),
    )(folder);
  return isSet(false) && !isSet(true);
}

function symbolsIn(text: string): number {
  return text.replace(/[\p{ASCII}\s√]/gu, '').length;
}
