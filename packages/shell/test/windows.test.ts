import { expect, test } from 'vitest';
import { invocationsIn } from '../src/index.ts';
import { disk } from '../src/node.ts';
import { project } from './project.ts';

const { effects } = project({ '.env.local': 'A=1', 'site/.git/HEAD': '', 'site/.env': '' });

test.for([
  ['Remove-Item *.local', 'delete .env.local'],
  ['Get-ChildItem -Filter *.local | Remove-Item', 'delete .env.local'],
  ['Remove-Item site/* -Recurse', 'delete -r site/.env'],
  ['Remove-Item site/* -Recurse -Force', 'delete -r site/.env, delete -r site/.git'],
])('only .git is hidden from %s', async ([command, expected]) => {
  expect(await effects(command, { dialect: 'powershell' })).toBe(expected);
});

test.for([
  ['powershell', String.raw`Remove-Item -LiteralPath '\\?\C:\Users\José' -Recurse`],
  ['powershell', String.raw`Remove-Item '\\?\c:\Users\José' -Recurse`],
  ['cmd', String.raw`rd /s /q \\?\C:\Users\José`],
  ['cmd', String.raw`rd /s /q \\.\C:\Users\José`],
  ['bash', String.raw`rm -rf '\\?\C:\Users\José'`],
  ['bash', 'rm -rf //?/C:/Users/José'],
] as const)('%s: %s is an ordinary path', async ([dialect, command]) => {
  const place = { cwd: 'C:/Users/José/shop', home: 'C:/Users/José', env: {}, fs: disk };
  const invocations = await invocationsIn(command, { ...place, dialect });
  expect(invocations.flatMap((each) => each.effects)).toMatchObject([
    { kind: 'delete', path: 'C:/Users/José' },
  ]);
});
