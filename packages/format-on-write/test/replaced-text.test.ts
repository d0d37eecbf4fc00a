import { runEvent } from '@hooks/kit';
import { expect, test } from 'vitest';
import pack from '../src/index.ts';
import { bareProject, CLEAN, MESSY, packDir } from './support.ts';

const EDIT = { old_string: 'b();', new_string: 'c( )' };

test.for([
  ['Write', 'new.ts', MESSY, CLEAN],
  ['Write', 'clean.ts', MESSY, CLEAN],
  ['Write', 'messy.ts', MESSY, MESSY],
  ['Edit', 'clean.ts', 'a();\nc( )\n', 'a();\nc();\n'],
  ['Edit', 'messy.ts', 'a( )\nc( )\n', 'a( )\nc( )\n'],
] as const)(
  '%s of %s, with no earlier text in the response',
  async ([tool, path, content, expected]) => {
    const box = bareProject({ 'clean.ts': 'a();\nb();\n', 'messy.ts': 'a( )\nb();\n' }, true);
    box.write({ [path]: content });
    const tool_input = { file_path: box.path(path), ...(tool === 'Edit' ? EDIT : { content }) };
    await runEvent(
      pack,
      'PostToolUse',
      { tool_name: tool, tool_input, tool_response: {} },
      { box, packDir },
    );
    expect(box.read(path)).toBe(expected);
  },
);

test('an edited file that has gone is passed over in silence', async () => {
  const box = bareProject();
  const call = { tool_name: 'Edit', tool_input: { file_path: box.path('gone.ts'), ...EDIT } };
  expect(await runEvent(pack, 'PostToolUse', call, { box, packDir })).toEqual([]);
});
