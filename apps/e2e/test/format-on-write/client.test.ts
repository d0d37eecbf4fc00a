import { toldToModel } from '@hooks/kit';
import { expect, test } from 'vitest';
import { bash, claude, installPacks } from '../support/index.ts';
import { project } from './support.ts';

const pause = () => new Promise((resolve) => setTimeout(resolve, 300));

test('an edit is formatted, the next edit succeeds, and Stop formats only what the agent made', async () => {
  const box = project(
    { '.prettierrc': '{}', 'cart.ts': 'export const total = 0;\n' },
    { prettier: 'prettier' },
    true,
  );
  installPacks(box, 'format-on-write');
  box.write({ 'before.ts': 'mine( )' });
  const file_path = box.path('cart.ts');
  const edit = (old_string: string, new_string: string) => ({
    tool: 'Edit',
    input: { file_path, old_string, new_string },
  });

  const { requests } = await claude(box, {
    turns: [
      { tool: 'Read', input: { file_path } },
      edit('0;', "sum( 'a',1 )"),
      edit('sum("a", 1);', 'sum("b",2)'),
      { tool: 'Write', input: { file_path: box.path('bad.ts'), content: 'ok();\nconst = 1;\n' } },
      bash('echo "made( )" > generated.ts'),
      async () => {
        await pause();
        box.write({ 'during.ts': 'mine( )' });
        return 'Done.';
      },
    ],
  });

  expect(box.read('cart.ts')).toBe('export const total = sum("b", 2);\n');
  expect(toldToModel(requests[4]!)).toContain(
    'bad.ts:2 was not formatted because of a syntax error',
  );
  expect(box.read('generated.ts')).toBe('made();\n');
  expect([box.read('before.ts'), box.read('during.ts')]).toEqual(['mine( )', 'mine( )']);
  expect(requests).toHaveLength(6);
});

test('with no formatter, a clean file stays clean and a styled one keeps its style', async () => {
  const files = {
    'clean.js': 'a("x");\n',
    'windows.js': 'a("x");\r\nc();\r\n',
    'styled.js': "a('x')\n",
  };
  const box = project(files, {}, true);
  installPacks(box, 'format-on-write');
  const turns = Object.keys(files).flatMap((name) => [
    { tool: 'Read', input: { file_path: box.path(name) } },
    { tool: 'Edit', input: { file_path: box.path(name), old_string: 'a(', new_string: 'b( 1,' } },
  ]);
  await claude(box, { turns });
  expect(Object.keys(files).map(box.read)).toEqual([
    'b(1, "x");\n',
    'b(1, "x");\r\nc();\r\n',
    "b( 1,'x')\n",
  ]);
});
