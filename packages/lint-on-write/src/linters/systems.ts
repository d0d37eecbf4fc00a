import { byProgram, extensions, findingsIn, has, type Linter } from '@hooks/tools';

export const shellcheck: Linter = {
  name: 'ShellCheck',
  files: extensions('sh bash bats ksh'),
  signs: [has(/^\.?shellcheckrc$/)],
  usage: {
    program: 'shellcheck',
    hooks: ['shellcheck'],
    settings: '-e= --exclude= -s= --shell= -x',
  },
  check: byProgram({
    program: 'shellcheck',
    // Under another locale it garbles the names of files.
    env: { LC_ALL: process.platform === 'darwin' ? 'en_US.UTF-8' : 'C.UTF-8' },
    runs: ({ files, flags }) => [['--format=json1', '--severity=error', ...flags, ...files]],
    read: ({ stdout }) =>
      (
        JSON.parse(stdout).comments as {
          file: string;
          line: number;
          code: number;
          message: string;
        }[]
      ).map(({ file, line, code, message }) => ({
        file,
        line,
        message,
        rule: [1072, 1073, 1089].includes(code) ? 'syntax' : `SC${code}`,
      })),
  }),
};

export const goVet: Linter = {
  name: 'go vet',
  files: extensions('go'),
  signs: [has('go.mod')],
  isProjectWide: true,
  check: byProgram({
    program: 'go',
    runs: () => [['vet', './...']],
    // Its JSON leaves out code that does not compile. A module that is not downloaded is no error of the code's.
    read: ({ stderr }) =>
      /GOPROXY=off/.test(stderr)
        ? []
        : [
            ...findingsIn(
              stderr,
              /^vet: (?<file>.+?\.go):(?<line>\d+):\d+: (?<message>.+)/gm,
              'compile',
            ),
            ...findingsIn(
              stderr,
              /^(?!vet: )(?<file>\S.*?\.go):(?<line>\d+):\d+: (?<message>.+)/gm,
              'vet',
            ),
          ],
  }),
};

interface RustMessage {
  level: string;
  message: string;
  code: { code: string } | null;
  spans: { is_primary: boolean; file_name: string; line_start: number }[];
}

export const cargoCheck: Linter = {
  name: 'cargo check',
  files: extensions('rs'),
  signs: [has('Cargo.toml')],
  isProjectWide: true,
  homes: (folders) => [folders.find(has('Cargo.toml', /^\[workspace\b/m)) ?? folders[0]],
  check: byProgram({
    program: 'cargo',
    // Cargo would write the lockfile, which it may do only in a private checkout.
    needsCopy: (home) => !home.names.has('Cargo.lock'),
    runs: ({ cache, isCopy }) => [
      [
        'check',
        '--workspace',
        '--all-targets',
        '--message-format=json',
        `--target-dir=${cache}`,
        isCopy ? '--offline' : '--frozen',
      ],
    ],
    read: ({ stdout }) =>
      (stdout.match(/^\{"reason":"compiler-message".*/gm) ?? [])
        .map((line) => JSON.parse(line).message as RustMessage)
        .filter(({ level }) => level === 'error')
        .flatMap(({ message, code, spans }) =>
          spans
            .filter((span) => span.is_primary)
            .slice(0, 1)
            .map((span) => ({
              file: span.file_name,
              line: span.line_start,
              rule: code?.code ?? 'syntax',
              message,
            })),
        ),
  }),
};
