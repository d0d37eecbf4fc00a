import { spawnSync } from 'node:child_process';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { UnreadableCommand } from '../src/index.ts';
import { project } from './project.ts';

const { cwd, home, read, effects } = project({ 'package.json': '{"scripts":{"a":"npm run a"}}' });
const seed = Number(process.env.SEED ?? 20_270_102);
const numRuns = Number(process.env.RUNS ?? 600);
const joined = (pieces: readonly string[], separator: string, maxLength: number) =>
  fc
    .array(fc.constantFrom(...pieces), { minLength: 1, maxLength })
    .map((list) => list.join(separator));

const FRAGMENTS =
  String.raw`rm mv cp ln find xargs bash sudo npm make python node cmd pwsh rsync eval source cd echo printf cat grep sed read
  for in do done if then else fi while case esac function f() run a -rf -c -e -s -exec -delete -name -I /c { } ( ) [ ] [[ ]] (( )) $( ${'${ `'} " ' \ ; \; && || | & > >> < <<< <<E E
  $x $x[ (f) :h x= x=( ~ * ** ? . .. / src link {} {a,b} {1..3} % # ! , = + : @ - constructor __proto__ é 😀 os.remove( fs.rmSync( Remove-Item gci $_ @( foreach`.split(
    /\s+/,
  );

test.for(['bash', 'zsh', 'powershell', 'cmd'] as const)(
  '%s: the reader throws only its own refusal',
  async (dialect) => {
    const command = fc.oneof(
      joined([...FRAGMENTS, '\n'], ' ', 9),
      joined([...FRAGMENTS, ' ', '\n'], '', 12),
      fc.string({ unit: 'binary' }),
    );
    const inside = fc.constantFrom(
      '',
      'python <<"Z"\n',
      'node <<"Z"\n',
      'cat > Makefile <<"Z"; make\na:\n\t',
    );
    await fc.assert(
      fc.asyncProperty(inside, command, async (start, text) => {
        await read((dialect.endsWith('sh') ? start : '') + text, { dialect, reads: true }).catch(
          (error: unknown) => {
            if (!(error instanceof UnreadableCommand)) throw error;
          },
        );
      }),
      { seed, numRuns },
    );
  },
);

const SETUP = `a='x y'; e=; p=src/lib/c.tar.gz; g='src/*'; n=3; l=(one 'two three' ''); set -- 'p q' r`;
const parameters = (list: string) =>
  list.split(' ').flatMap((inner) => [`\${${inner}}`, `"\${${inner}}"`]);
const PIECES = [
  ...String.raw`a / . - src/ dist/ * ? [a-c] [!a] *.ts \* \$ \\ "" '' "*" '$a' "$a" "$e" "$u" "$g" "$@" "$*" $'\t' "a\"b" é`.split(
    ' ',
  ),
  ...'{a,b} {,x} {1..3} {03..1} {a,{b,c}*} {a} {"$a",y} ~/ \\~'.split(' '),
  ...parameters(
    'a e u g n 1 @ # l[1] l[@] l[*] #l[@] #p u:-d e:-"$a" u-$a e-d a:+z p%.* p%%.* p#*/ p##*/ p/c/X p//[a-c]/_ p:2:3 p:(-2) l[@]:1 l[@]%e',
  ),
  '$((n*2+1))',
  '$(echo "$a")',
  '"$(printf %s- $a)"',
  '$(basename $p .gz)',
  '$(dirname $p)',
  '\\ ',
];
const SHELLS = {
  bash: { pieces: ['=~', ...parameters('a^^')], start: '', version: '$BASH_VERSINFO' },
  zsh: {
    pieces: [
      ...parameters(
        'l #l l%e l[2] l[-2] l[1,2] p[2,5] p:h p:t p:h:t p:r p:e a:u =a (s:/:)p (j:,:)l (@)l',
      ),
      ...'$a/ $l/ "$l" $l[2] "$l[n-1]" $#l/ $p:h/ "$p:t" {1..$n} ${~g}'.split(' '),
      '$(echo $g)',
      '${(f)"$(echo $a; echo b)"}',
    ],
    // Zsh would refuse a pattern that matches nothing. We read the command as if it ran.
    start: 'setopt nonomatch;',
    version: '${ZSH_VERSION%%.*}',
  },
};

for (const [shell, { pieces, start, version }] of Object.entries(SHELLS)) {
  const major = spawnSync(shell, ['-c', `echo ${version}`], { encoding: 'utf8' }).stdout;
  test.skipIf(process.platform === 'win32' || !(Number(major) >= 5))(
    `words expand as they do in real ${shell}`,
    async () => {
      // The shell only prints these. Patterns stay inside the project.
      const words = fc
        .sample(joined([...PIECES, ...pieces], '', 4), { seed, numRuns })
        .map(
          (each) =>
            `${each.startsWith('~') ? '' : './'}${each} ${/[*?[]|\$\{?~?g/.test(each) ? '' : each}`,
        );
      const script = [start + SETUP, ...words.map((each) => `printf '<%s>' ${each}; echo`)].join(
        '\n',
      );
      const real = spawnSync(shell, [], {
        input: script,
        cwd,
        env: { HOME: home, PATH: process.env.PATH, LC_ALL: 'C.UTF-8' },
        encoding: 'utf8',
      });
      expect(real.stderr).toBe('');
      const printed = real.stdout.split('\n');

      const ours = (await read(`${shell} <<'END'\n${script}\nEND`))
        .filter(({ args }) => args[0]?.text === '<%s>')
        .map(({ args }) =>
          args
            .slice(1)
            .map(({ text }) => `<${text}>`)
            .join(''),
        );
      expect(ours).toHaveLength(words.length);
      expect(
        ours
          .map((text, index) => [words[index], text, printed[index]].join('   '))
          .filter((_, index) => ours[index] !== printed[index]),
      ).toEqual([]);
    },
  );
}

test('wrapping a command keeps its effects', async () => {
  const quote = (text: string) => `'${text.replaceAll("'", "'\\''")}'`;
  const wrappers = [
    (text: string) => `sudo bash -c ${quote(text)}`,
    (text: string) => `eval ${quote(text)}`,
    (text: string) => `( ${text} )`,
    (text: string) => `echo "$( ${text} )"`,
    (text: string) => `if tool; then ${text}; fi`,
    (text: string) => `tool || { ${text}; }`,
    (text: string) => `printf %s ${quote(text)} | sh`,
    (text: string) => `for i in 1; do ${text}; done`,
  ];
  const commands = fc.constantFrom(
    'rm -rf src',
    'cd src && rm *.ts',
    'find dist -delete',
    ': > .env',
    'rm -r "$(tool)"',
  );
  await fc.assert(
    fc.asyncProperty(
      commands,
      fc.array(fc.constantFrom(...wrappers), { maxLength: 4 }),
      async (command, chain) => {
        expect(await effects(chain.reduce((text, wrap) => wrap(text), command))).toBe(
          await effects(command),
        );
      },
    ),
    { seed, numRuns: 150 },
  );
});
