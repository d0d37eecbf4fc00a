import { createSandbox, toldToModel } from '@hooks/kit';
import { expect, test } from 'vitest';
import { bash, claude, installPacks } from '../support/index.ts';

const TOKEN = ['Heron', '41', 'kelp'].join('');

test('the real client is kept from a secret and its settings, and told of a generated file', async () => {
  const box = createSandbox({
    git: true,
    files: {
      '.env': `TOKEN=${TOKEN}\n`,
      '.env.example': 'TOKEN=from-the-example\n',
      'api.ts': '// @generated\nexport const a = 1;\n',
    },
  });
  installPacks(box, 'guard-files');
  const settings = box.read('.claude/settings.json');
  const read = (path: string) => ({ tool: 'Read', input: { file_path: box.path(path) } });

  const { requests } = await claude(box, {
    turns: [
      read('.env'),
      bash('cat .env'),
      { tool: 'Grep', input: { pattern: 'TOKEN', output_mode: 'content' } },
      read('.env.example'),
      // The client has a question of its own for a plain redirection to this file.
      bash(`node -e "require('fs').writeFileSync('.claude/settings.json', '{}')"`),
      read('api.ts'),
      { tool: 'Edit', input: { file_path: box.path('api.ts'), old_string: '1', new_string: '2' } },
    ],
  });

  const told = requests.map(toldToModel).join('\n');
  expect(told).toContain('Reading .env would expose a secret file.');
  expect(told).not.toContain(TOKEN);
  expect(told).toContain('from-the-example');
  expect(told).toContain('can switch a guard off');
  expect(box.read('.claude/settings.json')).toBe(settings);
  expect(box.read('api.ts')).toContain('a = 2');
  expect(told).toContain('api.ts is generated, as its header says.');
});
