import { createSandbox, runEvent } from '@hooks/kit';
import { expect, test } from 'vitest';
import { problemsOf } from '../src/check.ts';
import pack from '../src/index.ts';

const box = createSandbox({
  git: true,
  files: {
    'package.json': '{"scripts":{"setup":"npm i"}}',
    'src/cart.ts': 'console.log("old");\r\nconsole.info("cart");\r\n',
    'src/gen/api.ts': '',
    'noisy.txt': 'console.log(1)\n',
    'a.ipynb': '{"cells":[{"id":"one","source":["console.log(1)\\n"]}]}',
  },
});
box.git('config', 'alias.up', 'push');
box.git('worktree', 'add', '-q', '../other');

const fire = (rules, tool_name, tool_input, place = box) =>
  runEvent(pack, 'PreToolUse', { tool_name, tool_input }, { box: place, options: { rules } });
const kindsOf = async (rule, tool, input) =>
  (await fire([{ reason: 'No.', ...rule }], tool, input)).map(({ kind }) => kind).join();

test.for([
  ['npm install|i|add', 'npm i', true],
  ['npm install|i|add', 'cd web && sudo /usr/bin/npm --prefix app -s install x', true],
  ['npm install|i|add', 'bash -c "npm run setup"', true],
  ['npm install|i|add', 'npm -s run install; pnpm install; npm view x install', false],
  ['npm install|i|add', 'echo npm install; git commit -m "npm i" # npm add', false],
  ['npm install lodash', 'npm install react -D lodash', true],
  ['git push', 'git -C . -c a.b=c push', true],
  ['git push', 'git up', true],
  ['git push', 'git stash push; git --no-pager log push', false],
  ['git push --force', 'git push origin -uf main', true],
  ['git push --force', 'git push --force-with-lease', false],
  ['gh pr merge', 'gh pr list --search merge', false],
  ['gh pr merge', 'gh pr --repo a/b merge 1', true],
  ['terraform|tofu apply', 'tofu -chdir=infra apply', true],
  ['kubectl delete -n prod*', 'kubectl delete pod a -n=production', true],
  ['deploy.sh --env=prod', './bin/deploy.sh web --env prod', true],
  ['./deploy.sh --env prod', './deploy.sh --env dev', false],
  ['rm -rf *.db', 'rm -f -r notes ./shop.db', true],
  ['rm -rf', 'rm -f notes', false],
] as const)('%s on %s: %s', async ([command, given, matches]) => {
  expect(await kindsOf({ command }, 'Bash', { command: given })).toBe(matches ? 'deny' : '');
});

const edit = (old_string, new_string) => ({
  file_path: box.path('src/cart.ts'),
  old_string,
  new_string,
});
const write = (path, content) => ({ file_path: box.path(path), content });

test.for([
  ['Write', write('src/new.ts', 'console.log(1)'), true],
  ['Write', write('../other/src/new.ts', 'console.log(1)'), true],
  ['Write', write('test/new.ts', 'console.log(1)'), false],
  ['Write', write('src/cart.ts', '// Top\nconsole.log("old");\n'), false],
  ['Edit', edit('info', 'log'), true],
  ['Edit', edit('log("old")', 'log("new")'), false],
  ['Edit', edit('console.log("old");\n', ''), false],
  ['Bash', { command: 'echo "console.log(2)" >> src/cart.ts' }, true],
  ['Bash', { command: "cd src && cat > b.ts <<'EOF'\nconsole.log(2)\nEOF" }, true],
  ['Bash', { command: 'cp noisy.txt src/b.ts' }, true],
  ['Bash', { command: "sed -i 's/console.info/console.log/' src/cart.ts" }, true],
  ['Bash', { command: "sed -i 's/console\\.log/logger.info/' src/cart.ts" }, false],
  [
    'Bash',
    { command: 'echo "// end" >> src/cart.ts; grep console.log src/cart.ts > found' },
    false,
  ],
  ['Bash', { command: 'mv src/cart.ts src/basket.ts' }, false],
  [
    'NotebookEdit',
    { notebook_path: box.path('a.ipynb'), cell_id: 'one', new_source: 'console.log(2)' },
    false,
  ],
  [
    'NotebookEdit',
    {
      notebook_path: box.path('a.ipynb'),
      cell_id: 'one',
      edit_mode: 'insert',
      new_source: 'console.log(2)',
    },
    true,
  ],
] as const)('adds: %s %j: %s', async ([tool, input, matches]) => {
  const rule = { path: ['src/**/*.ts', '*.ipynb'], adds: 'console\\.log', verdict: 'tell' };
  expect(await kindsOf(rule, tool, input)).toBe(matches ? 'tellModel' : '');
});

test.for([
  [{ path: 'src/gen/' }, 'Write', write('src/gen/api.ts', ''), 'deny'],
  [{ path: 'src/gen/' }, 'Bash', { command: 'date | tee src/gen/x' }, 'deny'],
  [{ path: 'src/gen/*.ts' }, 'Bash', { command: 'rm -r src' }, 'deny'],
  [{ path: 'src/gen/' }, 'Bash', { command: 'cat src/gen/api.ts; cp src/gen/api.ts a' }, ''],
  [{ path: 'src/gen/' }, 'Read', { file_path: box.path('src/gen/api.ts') }, ''],
  [
    { path: 'src/gen/', tool: 'Read|Grep' },
    'Read',
    { file_path: box.path('src/gen/api.ts') },
    'deny',
  ],
  [{ path: '*.ts', command: 'sed' }, 'Bash', { command: 'sed -n p src/cart.ts; touch a.ts' }, ''],
  [{ tool: 'mcp__slack__*', verdict: 'ask' }, 'mcp__slack__post', {}, 'ask'],
  [{ tool: 'mcp__slack__*' }, 'mcp__github__slack', {}, ''],
  [{ command: 'git push' }, 'PowerShell', { command: 'git.exe push' }, 'deny'],
  [{ command: 'git push' }, 'mcp__notes__add', { command: 'git push' }, ''],
] as const)('%j on %s %j: %s', async ([rule, tool, input, kinds]) => {
  expect(await kindsOf(rule, tool, input)).toBe(kinds);
});

test('rules add up across the option files, and the gravest wins', async () => {
  const file = (rule) => JSON.stringify({ 'guard-rules': { rules: [rule] } });
  const own = createSandbox({
    files: {
      '.claude/hook-packs.json': file({ command: 'git push', reason: 'Team.' }),
      '.claude/hook-packs.local.json': file({ command: 'git', verdict: 'ask', reason: 'Mine.' }),
    },
  });
  const judge = (command) =>
    runEvent(pack, 'PreToolUse', { tool_name: 'Bash', tool_input: { command } }, { box: own });
  expect(await judge('git push')).toMatchObject([
    { kind: 'deny', text: expect.stringContaining('Team.') },
  ]);
  expect(await judge('git log')).toMatchObject([
    { kind: 'ask', text: expect.stringContaining('Mine.') },
  ]);
});

const FAULTY = [
  { adds: '(', reason: 'Bad.' },
  { adds: '^(a+)+$', reason: 'Slow.' },
  { command: 'npm i | add', reason: 'Spaces.' },
];

test('a bad or runaway pattern is named once, and takes no other rule with it', async () => {
  const own = createSandbox();
  const input = { file_path: own.path('a'), content: `${'a'.repeat(60)}!` };
  const judge = () => fire([...FAULTY, { adds: '!', reason: 'Calm.' }], 'Write', input, own);
  const [first, ...warnings] = await judge();
  expect(first?.text).toMatch(/^Calm\./);
  expect(warnings.map(({ text }) => text).join()).toMatch(/adding \(".*npm i \| add.*\(a\+\)\+\$/s);
  expect(await judge()).toEqual([first]);
});

test('the doctor hears of faulty patterns and of examples that fail', async () => {
  const rules = [
    ...FAULTY,
    { command: 'npm i', examples: { match: ['sudo npm i', 'npm add'], pass: ['echo npm i'] } },
    { path: '*.sql', examples: { match: ['db/a.sql'], pass: ['b.sql'] } },
    { path: '*.ts', adds: 'TODO', examples: { match: ['// TODO'], pass: ['done'] } },
    { tool: 'Web*', examples: { match: ['WebFetch'], pass: ['Read'] } },
  ];
  expect(await problemsOf(rules, { projectDir: box.project, env: box.env })).toEqual([
    expect.stringContaining('Invalid regular expression'),
    expect.stringContaining('takes too long'),
    expect.stringContaining('needs a word on each side'),
    'the rule for "npm i" does not match its example "npm add"',
    'the rule for "*.sql" wrongly matches its example "b.sql"',
  ]);
});
