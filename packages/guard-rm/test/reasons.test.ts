import { runBash } from '@hooks/kit';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import pack from '../src/index.ts';
import { buildHome } from './home.ts';
import { judge } from './table.ts';

const box = buildHome();

test.for([
  [
    'rm -rf src',
    'delete src/: 7 files, 4 of them not in git (src/cart.ts, src/checkout.ts, src/index.ts, …).',
  ],
  ['rm -rf tests', 'Safe way: `git rm -r tests`'],
  ['rm -r "design assets"', "`git rm -r 'design assets'`"],
  ['rm certs/dev.key', 'delete certs/dev.key, which holds secrets and is not in git.'],
  ['rm -rf ./~', 'delete ./~/: 1 file, not in git (./~/settings.json)'],
  ['rm -rf .worktrees', '`git worktree remove` for each worktree'],
  ['rm -rf data', 'data/customers.sqlite'],
  ['rm -rf .worktrees/review', '`git worktree remove .worktrees/review`'],
  ['rm ~/.bashrc', 'delete ~/.bashrc, outside the project'],
  ['rm -rf "$BUILD_DIR"/*', '$BUILD_DIR is not set'],
  ['cd missing; rm -rf *', 'when `cd missing` fails'],
  ['rm -rf shared-docs/', 'delete ~/Documents, a personal folder'],
  ['npm run fresh', 'The package script "clean:all" would delete'],
  ['git reset --hard', 'discard uncommitted work in 3 files'],
  ['git stash drop', 'coupons, half done'],
  [
    'git branch -D feature/wishlist',
    '1 commit of feature/wishlist that no other branch, tag or remote has ("Add a wishlist")',
  ],
  ['shred -u .env', 'This cannot be undone'],
  ['rm -rf "$(node tools/seed.js)"', 'cannot be known beforehand: $(node tools/seed.js)'],
] as const)('%s says %s', async ([command, words]) => {
  expect((await judge(box, command)).reason).toContain(words);
});

test.for([
  'rm -rf tests',
  'cd src && rm -rf legacy',
  'rm -rf .worktrees/review',
  'git branch -D feature/wishlist',
])('the safe way for %s passes', async (command) => {
  const safeWay = /Safe way:.*?`(.+?)`/.exec((await judge(box, command)).reason)![1]!;
  expect((await judge(box, safeWay)).kind).toBe('pass');
});

test('with nobody to ask it refuses, and names the option', async () => {
  const verdict = await runBash(pack, 'rm -rf src', {
    box,
    payload: { permission_mode: 'bypassPermissions' },
  });
  expect(verdict).toMatchObject({
    kind: 'deny',
    text: expect.stringContaining('"recoverable": "pass"'),
  });
});

describe('bad input', () => {
  test.for([
    ['deep nesting', `${'$('.repeat(500)}ls${')'.repeat(500)}`, /nesting/],
    ['endless git steps', 'for n in {1..300}; do git checkout -- a$n; done', /limit of 200/],
    [
      'more paths than git can be asked about',
      `git checkout -- src ${'docs/guide.md '.repeat(3000)}`,
      /uncommitted work/,
    ],
    ['a brace bomb', `rm ${'{a,b}'.repeat(40)}`, /limit/],
    ['a huge command', `echo ${'x'.repeat(9_000_000)}`, /limit/],
  ] as const)('%s is asked about', async ([, command, cause]) => {
    expect(await judge(box, command)).toEqual({
      kind: 'ask',
      reason: expect.stringMatching(cause),
    });
  });

  test('an open quote goes back to the agent', async () => {
    expect(await judge(box, 'rm -rf "src')).toEqual({
      kind: 'deny',
      reason: expect.stringMatching(/parse/),
    });
  });

  test('a harmless 1 MB heredoc passes', async () => {
    const body = 'rm -rf ~ is only text here\n'.repeat(40_000);
    expect((await judge(box, `cat > notes.txt <<'EOF'\n${body}EOF`)).kind).toBe('pass');
  });
});

test('wrapping a command never softens its verdict', { timeout: 120_000 }, async () => {
  const quote = (text: string) => `'${text.replaceAll("'", `'\\''`)}'`;
  const wrappers: ((command: string) => string)[] = [
    ...[
      'bash -c',
      'sh -ec',
      'eval',
      'sudo bash -c',
      'env A=1 timeout 5 sh -c',
      'nohup nice bash -lc',
      'echo x | xargs sh -c',
    ].map((prefix) => (command: string) => `${prefix} ${quote(command)}`),
    (command) => `( ${command} )`,
    (command) => `{ ${command}; } 2>/dev/null`,
    (command) => `echo "$( ${command} )"`,
    (command) => `npm test && ${command}`,
    (command) => `if curl -s localhost; then ${command}; fi`,
    (command) => `for n in 1 2; do ${command}; done`,
    (command) => `trap ${quote(command)} EXIT`,
    (command) => `bash <<< ${quote(command)}`,
    (command) => `f${command.length}() { ${command}; }; f${command.length}`,
  ];
  const commands = [
    ['rm -rf ~/Documents', ['deny']],
    ['rm -rf *', ['deny']],
    ['rm -rf src', ['ask', 'deny']],
    ['echo > .env', ['ask', 'deny']],
    ['find docs -type f -delete', ['ask', 'deny']],
    ['git reset --hard', ['ask', 'deny']],
  ] as const;
  await fc.assert(
    fc.asyncProperty(
      fc.constantFrom(...commands),
      fc.array(fc.constantFrom(...wrappers), { minLength: 1, maxLength: 4 }),
      async ([command, allowed], layers) => {
        const wrapped = layers.reduce<string>((inner, wrap) => wrap(inner), command);
        const { kind, reason } = await judge(box, wrapped);
        expect(allowed, wrapped).toContain(kind);
        expect(reason, wrapped).not.toContain('could not check');
      },
    ),
    { seed: 1, numRuns: 120 },
  );
});
