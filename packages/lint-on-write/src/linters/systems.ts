import { byProgram, extensions, findingsIn, has, type Finding, type Linter } from '@hooks/tools';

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
    command: 'shellcheck --format=json1 --severity=error',
    // Under another locale it garbles the names of files.
    env: { LC_ALL: process.platform === 'darwin' ? 'en_US.UTF-8' : 'C.UTF-8' },
    read: ({ stdout }) =>
      (JSON.parse(stdout).comments as (Omit<Finding, 'rule'> & { code: number })[]).map((it) => ({
        ...it,
        rule: [1072, 1073, 1089].includes(it.code) ? 'syntax' : `SC${it.code}`,
      })),
  }),
};

const GO_ERROR = /^(?<rule>vet: )?(?<file>\S.*?\.go):(?<line>\d+):\d+: (?<message>.+)/gm;

export const goVet: Linter = {
  name: 'go vet',
  files: extensions('go'),
  signs: [has('go.mod')],
  isProjectWide: true,
  check: byProgram({
    command: 'go vet ./...',
    // Its JSON leaves out code that does not compile. A module that is not downloaded is no error of the code's.
    read: ({ stderr }) =>
      findingsIn(stderr.includes('GOPROXY=off') ? '' : stderr, GO_ERROR, 'vet').map((it) =>
        it.rule === 'vet: ' ? { ...it, rule: 'compile' } : it,
      ),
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
    command: 'cargo check --workspace --all-targets --message-format=json',
    // Cargo would write the lockfile, which it may do only in a private checkout.
    needsCopy: (home) => !home.names.has('Cargo.lock'),
    runs: ({ cache, isCopy }) => [[`--target-dir=${cache}`, isCopy ? '--offline' : '--frozen']],
    read: ({ stdout }) =>
      (stdout.match(/^\{"reason":"compiler-message".*/gm) ?? [])
        .map((line) => JSON.parse(line).message as RustMessage)
        .flatMap(({ level, message, code, spans }) => {
          const at = level === 'error' && spans.find((span) => span.is_primary);
          const rule = code?.code ?? 'syntax';
          return at ? { file: at.file_name, line: at.line_start, rule, message } : [];
        }),
  }),
};
