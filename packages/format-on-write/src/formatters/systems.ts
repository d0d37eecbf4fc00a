import type { Folder } from '../files/folders.ts';
import { extensions, has, type Formatter } from './formatter.ts';

export const gofmt: Formatter = {
  name: 'gofmt',
  files: extensions('go'),
  signs: [has('go.mod'), has('go.work')],
  command: {
    program: 'gofmt',
    args: () => [],
    syntaxError: /^<standard input>:(?<line>\d+):\d+: (?<message>.+)/m,
  },
};

const RUSTFMT_CONFIG = /^\.?rustfmt\.toml$/;

export const rustfmt: Formatter = {
  name: 'rustfmt',
  files: extensions('rs'),
  signs: [has(RUSTFMT_CONFIG), has('Cargo.toml')],
  command: {
    // Given a path, it would also rewrite the modules that the file declares.
    program: 'rustfmt',
    args: (_, folders) => rustEdition(folders),
    env: { RUSTUP_AUTO_INSTALL: '0' },
    syntaxError: /^error.*?: (?<message>.+)\n *--> <stdin>:(?<line>\d+)/m,
    setsLineEnds: [has(RUSTFMT_CONFIG, /^\s*newline_style\s*=\s*"(?!Auto)/m)],
  },
};

export const shfmt: Formatter = {
  name: 'shfmt',
  files: extensions('sh bash bats mksh'),
  signs: [
    has(
      '.editorconfig',
      /^\s*(?:shell_variant|binary_next_line|switch_case_indent|space_redirects|function_next_line|\[\[(?:shell|bash)\]\])/m,
    ),
  ],
  command: {
    program: 'shfmt',
    args: (file) => ['--apply-ignore', '--filename', file],
    newerFlag: '--apply-ignore',
    syntaxError: /^(?<file>.+?):(?<line>\d+):\d+: (?<message>.+)/m,
    setsLineEnds: [has('.editorconfig', /^\s*end_of_line\s*=\s*lf/m)],
  },
};

/** A section that sets the indentation of shell scripts counts where shfmt is installed. */
export const shfmtIfInstalled: Formatter = {
  ...shfmt,
  signs: [has('.editorconfig', /^\[.*\b(?:ba)?sh\b.*\]\s*$[^[]*^\s*indent_/m)],
  command: shfmt.command && { ...shfmt.command, optional: true },
};

const CLANG_CONFIG = /^[._]clang-format$/;

export const clangFormat: Formatter = {
  name: 'clang-format',
  files: extensions('[ch] [ch](?:pp|xx) cc hh inl ipp cuh? mm? proto'),
  signs: [has(CLANG_CONFIG)],
  ignoreFile: '.clang-format-ignore',
  command: {
    program: 'clang-format',
    args: (file) => [`--assume-filename=${file}`],
    declines: /do\(es\) not support/,
    setsLineEnds: [has(CLANG_CONFIG, /^\s*(?:LineEnding|UseCRLF):/m)],
  },
};

/** As `cargo fmt` passes it: the package's edition, or else its workspace's. */
function rustEdition(folders: Folder[]): string[] {
  for (const manifest of folders.map((folder) => folder.read('Cargo.toml'))) {
    const edition = /^\s*(?:package\.)?edition\s*=\s*["'](\d+)/m.exec(manifest)?.[1];
    if (edition !== undefined) return ['--edition', edition];
    if (manifest !== '' && !/^\s*edition\b/m.test(manifest)) break;
  }
  return [];
}
