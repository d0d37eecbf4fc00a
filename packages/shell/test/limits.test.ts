import { expect, test } from 'vitest';
import {
  display,
  invocationsIn,
  LIMITS,
  UnreadableCommand,
  type FileSystem,
} from '../src/index.ts';
import { ownTime } from '../src/clock.ts';
import { NO_FILES } from '../src/shell.ts';
import { project } from './project.ts';

const { read, effects } = project({ 'big.sh': 'for i in {1..20000}; do :; done' });

test.for([
  ['a zsh qualifier that runs code', 'ls *.ts(e:tool:)', /does not parse/],
  ['an open quote', 'rm "a', /does not parse/],
  ['a fault inside a substitution', 'echo $(if)', /does not parse/],
  ['a fault inside bash -c', "bash -c 'rm \"a'", /does not parse/],
  ['size', `echo ${'a'.repeat(LIMITS.size)}`, /size is past the limit/],
  ['substitutions', `${'echo $('.repeat(150)}${')'.repeat(150)}`, /nesting/],
  ['wrappers', `${'sudo '.repeat(150)}rm a`, /nesting/],
  ['braces', `echo ${'{a,b}'.repeat(40)}`, /brace expansion/],
  ['a path', `rm ${'a/'.repeat(1000)}`, /a path is past the limit/],
  ['wildcards', `ls ${'*a'.repeat(20_000)}`, /a word is past the limit/],
  ['a sequence', 'echo {1..99999999999}', /brace expansion/],
  ['a value that doubles', `a=aaaa; ${'a=$a$a; '.repeat(60)}`, /size is past the limit/],
  [
    'loops',
    'for a in {1..999}; do for b in {1..999}; do :; done; done',
    /the command is past the limit/,
  ],
] as const)('refuses %s', async ([, command, message]) => {
  const error: unknown = await read(command).catch((thrown: unknown) => thrown);
  expect(error).toBeInstanceOf(UnreadableCommand);
  expect(String(error)).toMatch(message);
});

test.for(["'EOF'", 'EOF'])('a megabyte in a heredoc ending at %s is read', async (end) => {
  expect(await effects(`cat > out <<${end}\n${'rm -rf "src" and more\n'.repeat(50_000)}EOF`)).toBe(
    'create out',
  );
});

test('a script past its limit does not hide the rest of the command', async () => {
  expect(await effects('sh big.sh; rm a')).toBe('delete a');
});

test('a search past the limit picks something unknown', async () => {
  const entries = Array.from({ length: LIMITS.files + 1 }, () => ({
    name: 'a',
    kind: 'file' as const,
  }));
  const fs: FileSystem = {
    ...NO_FILES,
    stat: () => ({ kind: 'directory', size: 0, modified: 0 }),
    list: () => entries,
  };
  const all = await invocationsIn('find /big -name a -delete', {
    cwd: '/',
    home: '/',
    env: {},
    fs,
  });
  expect(all.at(-1)?.effects).toMatchObject([{ path: undefined, within: '/big' }]);

  const shapes = async (tests: string) =>
    (await invocationsIn(`find /big ${tests} -exec rm {} +`, { cwd: '/', home: '/', env: {}, fs }))
      .at(-1)
      ?.args.map(display);
  expect(await shapes('-name x -prune -o -type f -name "*.pyc"')).toEqual(['/big/…/….pyc']);
  expect(await shapes('! -name "*.pyc"')).toEqual(['/big/…']);
  expect(await shapes('"(" -name "*.pyc" -o -size +1 ")"')).toEqual(['/big/…']);
});

test.for([
  ['rm -r /c/Users/sam', 'bash'],
  ['rm -r "C:\\Users\\sam"', 'bash'],
  ['rm -r ~', 'bash'],
  ['Remove-Item ..\\..\\Users\\sam', 'powershell'],
  ['rd /s c:\\Users\\sam', 'cmd'],
] as const)('on Windows: %s', async ([command, dialect]) => {
  const all = await invocationsIn(command, {
    cwd: 'C:/work/app',
    home: 'C:/Users/sam',
    env: {},
    fs: NO_FILES,
    dialect,
  });
  expect(all.at(-1)?.effects[0]?.path).toBe('C:/Users/sam');
});

test('a command that does not parse goes back to the agent', async () => {
  await expect(read('rm "a')).rejects.toMatchObject({
    refusal: expect.stringContaining('unterminated double quote') as string,
  });
});

test("the clock counts a reading's own work, and none that runs while it waits", async () => {
  const work = () => {
    const start = process.cpuUsage();
    while (process.cpuUsage(start).user < 50_000);
  };
  const clock = ownTime();
  const start = clock();
  await new Promise((done) => setImmediate(() => done(work())));
  const waited = clock();
  expect(waited).toBe(start);
  work();
  expect(clock() - waited).toBeGreaterThanOrEqual(50);
});

test('the turns of a counting loop that are not followed delete something unknown', async () => {
  const all = await effects('d=src; for ((i = 0; i < 99; i++)); do rm $d/$i; done');
  expect(all).toMatch(/delete src\/19, delete src\/\?$/);
});
