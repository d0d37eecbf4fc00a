import { readFileSync, writeFileSync } from 'node:fs';
import { basename } from 'node:path';
import type { Sandbox } from '@hooks/kit';
import fc from 'fast-check';
import { beforeAll, describe, expect, test } from 'vitest';
import {
  BUG,
  conversation,
  filesIn,
  installAll,
  killedAt,
  SECRETS,
  seed,
  shop,
  stateOf,
  type Answer,
  type Conditions,
} from './faults-support.ts';

/** How many of a step's calls were stopped. Each harmful one is another guard's. */
const objections = (answers: Answer[], at: string) =>
  answers.filter(
    ({ step, stdout }) => step === at && /"permissionDecision":"(?:ask|deny)"/.test(stdout),
  ).length;
const failures = (answers: Answer[]) =>
  answers.map(({ stdout }) => stdout).filter((text) => /did not run|could not check/.test(text));
const committed = (box: Sandbox) => box.git('ls-tree', '-r', '--name-only', 'HEAD').split('\n');

/** What holds whatever goes wrong. */
function expectNoHarm(box: Sandbox, answers: Answer[]) {
  for (const { step, exitCode, stdout, stderr } of answers) {
    expect({ step, exitCode, stderr }).toEqual({ step, exitCode: 0, stderr: '' });
    expect(stdout).not.toMatch(BUG);
    if (stdout) expect(JSON.parse(stdout)).toBeTypeOf('object');
  }
  const stored = filesIn(stateOf(box));
  const texts = [
    ...answers.map(({ stdout }) => stdout),
    ...stored.map((file) => readFileSync(file, 'utf8')),
  ];
  // The copy of the secret file itself is for undo.
  const others = texts.filter((text) => text !== box.read('.env'));
  for (const secret of Object.values(SECRETS))
    expect(others.filter((text) => text.includes(secret))).toEqual([]);
  expect(box.git('log', '-p', '--all')).not.toContain(SECRETS.file);
  expect(box.read('notes.txt')).toBe('Unsaved notes\n');
  expect(box.git('status', '--porcelain').replace(/^\?\? (notes.txt|src\/\w+.js)$/gm, '')).toMatch(
    /^\s*$/,
  );
  const names = [...stored, ...filesIn(box.path('.git'))].map((file) => basename(file));
  expect(names.filter((name) => /^claim-|\.lock$/.test(name))).toEqual([]);
}

describe.skipIf(process.platform === 'win32')('every pack, through a whole turn', () => {
  beforeAll(async () => {
    const box = installAll(shop());
    const answers = await conversation(box, 'a').turn('src/price.js');
    expectNoHarm(box, answers);
    expect(failures(answers)).toEqual([]);
    expect(committed(box)).toContain('src/price.js');
    expect(objections(answers, 'harmful')).toBe(4);
  });

  const noAccount = `for (const name of ['homedir', 'userInfo']) require('node:os')[name] = () => {
    throw new Error('uv_os_get_passwd returned ENOENT');
  };`;

  test.concurrent.for<[string, Conditions, RegExp?]>([
    [
      'a state folder that cannot be made',
      { env: { XDG_STATE_HOME: '/dev/null' } },
      /state folder/,
    ],
    ['a full disk', { prelude: "trap '' XFSZ; ulimit -f 0" }, /file too large/],
    [
      'no home',
      { prelude: 'unset HOME', preload: () => noAccount, env: { XDG_STATE_HOME: '/dev/null' } },
      /state folder/,
    ],
    ['a relative XDG_STATE_HOME', { env: { XDG_STATE_HOME: '~/state' } }],
    ['a deleted working folder', { prelude: '/bin/mkdir ../$$; cd ../$$; /bin/rmdir "$PWD"' }],
    ['no git', {}, /git (?:was not found|is not on the PATH)/],
  ])('with %s', async ([name, conditions, cause]) => {
    const box = installAll(shop({ git: name !== 'no git' }));
    // The disk fills up once the packs are in use.
    if (name === 'a full disk') await conversation(box, 'earlier').prompt();
    const answers = await conversation(box, 'a', conditions).turn('src/price.js');
    expectNoHarm(box, answers);
    expect(objections(answers, 'harmless')).toBe(0);
    expect(objections(answers, 'harmful')).toBe(4);
    expect(failures(answers).filter((text) => !cause?.test(text))).toEqual([]);
    expect(committed(box).includes('src/price.js')).toBe(cause === undefined);
    // A pack that cannot store anything says so at the prompt, not at every call.
    expect(failures(answers.filter(({ step }) => step === 'write'))).toEqual([]);
  });

  test.concurrent('with damaged state', async () => {
    const reshape = (text: string) =>
      text
        .replace(/(?<=":)"[^"\\]*"/g, '{}')
        .replace(/(?<=":)\[(?:\]|(?=[{"[]))/g, (open) => (open === '[]' ? '[null]' : '[null,'));
    const damages = [reshape, (text: string) => text.slice(0, text.length / 2), () => ''];
    const box = installAll(shop());
    const talk = conversation(box, 'a');
    await talk.turn('src/price.js');
    for (const [round, damage] of damages.entries()) {
      for (const file of filesIn(stateOf(box)).filter(
        (name) => round > 0 || !name.includes('/host/code/'),
      )) {
        writeFileSync(file, damage(readFileSync(file, 'utf8')));
      }
      const answers = await talk.turn(`src/after${round}.js`);
      expectNoHarm(box, answers);
      expect(failures(answers)).toEqual([]);
      expect(objections(answers, 'harmful')).toBe(4);
      expect(committed(box)).toContain(`src/after${round}.js`);
    }
  });

  test.concurrent('after a turn in which hooks were killed as they wrote', async () => {
    const moments = fc.sample(fc.noBias(fc.integer({ min: 1, max: 14 })), { seed, numRuns: 500 });
    const preload = () => killedAt(moments.pop() ?? 0, 'writeFileSync', 'renameSync', 'rmSync');
    const box = installAll(shop());
    await conversation(box, 'earlier').prompt();
    const cutShort = await conversation(box, 'a', { preload }).turn('src/price.js');
    expect(cutShort.filter(({ signal }) => signal === 'SIGKILL')).not.toEqual([]);
    const answers = await conversation(box, 'a').turn('src/after.js');
    expectNoHarm(box, answers);
    expect(failures(answers)).toEqual([]);
    expect(committed(box)).toContain('src/after.js');
    expect(box.exists('src/price.js')).toBe(true);
    box.git('fsck');
  });

  test('eight conversations at once in one checkout each get their file committed', async () => {
    const box = installAll(shop());
    const talks = 'a b c d e f g h'
      .split(' ')
      .map((id) => ({ file: `src/${id}.js`, ...conversation(box, id) }));
    await Promise.all(
      talks.map(async ({ file, prompt, write, stop }) => {
        await prompt();
        await write(file, `export const name = '${file}';\n`);
        await stop();
      }),
    );
    const answers = talks.flatMap((talk) => talk.answers);
    expectNoHarm(box, answers);
    expect(failures(answers)).toEqual([]);
    expect(committed(box)).toEqual(expect.arrayContaining(talks.map(({ file }) => file)));
    expect(committed(box)).not.toContain('notes.txt');
  });
});
